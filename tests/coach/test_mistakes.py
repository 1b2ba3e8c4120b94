import pytest

import oddtrick
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.rules.registry import GAMES
from tests.support.club_positions import south_after
from tests.support.positions import positions, south_to_play
from tests.support.words import JARGON


@pytest.mark.parametrize(
    ("hand", "table", "card", "kind", "better"),
    [
        ("S3 D2", "H5 H9 H2", "S3", "needless_trump", "♦2"),
        ("S3 D2", "HA H2", "S3", "needless_trump", "♦2"),
        ("S9 D2", "H5 S7 H2", "S9", "needless_trump", "♦2"),
        ("HK H3", "H5 H2 HT", "H3", "missed_trick", "♥K"),
        ("S3 D2", "H5 H2 HT", "D2", "missed_trick", "♠3"),
        ("HK H7 H3", "HA H2", "HK", "wasted_card", "♥3"),
        ("HK H7 H3", "H5 HA H2", "HK", "wasted_card", "♥3"),
        ("S3 D2 C4", "H5 H2 SK", "S3", "wasted_card", "saved your trump"),
        ("HK H8 H3", "H5 H9", "H3", "third_hand_low", "♥K"),
        ("HA H8 H3", "H5 H2", "H3", "third_hand_low", "♥A"),
        ("S3 D2 C4", "H5 HK", "D2", "missed_ruff", "♠3"),
        ("HA H8 H3", "HK", "H3", "held_back_winner", "♥A"),
        ("HA H8 H2", "H5 H3 H6", "HA", "won_too_dearly", "♥8"),
    ],
)
def test_a_mistake_is_named_with_the_better_card(hand, table, card, kind, better):
    view = south_to_play(hand, table).view("S")
    mistake = oddtrick.mistake(view, card)
    assert mistake.kind == kind == oddtrick.mistake(view, card, "club").kind
    assert better in mistake.text
    assert not JARGON.search(mistake.text)


@pytest.mark.parametrize(
    ("hand", "table", "card", "why"),
    [
        ("S9 S3", "H5 H9 H2", "S9", "nothing but trumps"),
        ("S9 S3 D2", "HK H2", "S9", "partner's king may yet lose"),
        ("S9 S3 D2", "S4 SA S2", "S9", "following to trumps is not trumping"),
        ("HA H4 D8 D5 D2", "", "HA", "cashing a top card"),
        ("S4 D8 D5 D2", "", "S4", "a trump lead"),
        ("H9 H4 D8 S5 S4 S2", "", "H4", "no long side suit"),
        ("H9 H4 H2 D8 D5 D3 D2", "", "H4", "three cards are not short"),
        ("HA HK H3", "H5 H2 HT", "HA", "it wins, if dearly"),
        ("HK H8 H3", "H5", "H3", "second hand plays low"),
        ("S3 H9 D8 D5 D2", "", "H9", "a singleton, with a trump to ruff with"),
        ("H4 H3", "H5 H2 HT", "H4", "nothing would have won"),
        ("H3 S2", "H5 H2 HT", "H3", "forced"),
    ],
)
def test_other_cards_are_not_faulted(hand, table, card, why):
    assert oddtrick.mistake(south_to_play(hand, table).view("S"), card) is None, why


@pytest.mark.parametrize(
    ("hand", "moves", "card", "kind"),
    [
        (".94.KQJ85.876432", "", "H4", "short_suit_lead"),
        ("432.K4.KQJ85.876", "", "HK", "short_suit_lead"),
        ("432.94.KQJ85.876", "", "H9", None),
        (".A94.KQJ85.87643", "H2 H5 HA H6", "H9", None),
        ("432..AJ854.87643", "H5 HA H2", "DA", "wasted_card"),
        ("432..AKQ54.87643", "H5 HA H2", "DA", None),
    ],
)
def test_short_suits_and_discards_in_a_whole_deal(hand, moves, card, kind):
    game = south_after(hand, moves, leader={0: "S", 3: "W", 4: "N"}[len(moves.split())])
    assert getattr(oddtrick.mistake(game.view("S"), card), "kind", None) == kind


def test_a_small_card_led_for_partners_ruff_is_not_faulted():
    game = south_after("762.983.J64.AKQ2", "CA C3 C4 C5 CK C6 C7 C8 CQ C9 D2 CT")
    assert oddtrick.mistake(game.view("S"), "C2") is None


def test_a_singleton_led_from_four_trumps_is_not_faulted():
    game = south_after("KQ95.AT73.AK97.7", "HA H2 H4 H5 DA D2 D3 D4")
    assert oddtrick.mistake(game.view("S"), "C7") is None


@pytest.mark.parametrize("name", GAMES)
def test_neither_hints_move_nor_its_equal_is_ever_faulted(name):
    equals = faults = 0
    for seed in range(3):
        for game in positions(oddtrick.new_game(name, seed=seed), seed, steady=0.5):
            if game.deal_over:
                continue
            view = game.view(game.turn)
            hinted = {oddtrick.hint(view, level=level).move for level in ("club", "steady")}
            for run in equal_moves(view):
                found = [oddtrick.mistake(view, move) for move in run]
                if hinted & set(run):
                    assert not any(found)
                    equals += len(run) > 1
                faults += any(found)
                assert {each.better for each in found if each} <= {oddtrick.hint(view).move}
    assert equals
    assert faults


def test_an_illegal_card_is_refused_not_judged():
    with pytest.raises(oddtrick.IllegalMove, match="follow suit"):
        oddtrick.mistake(south_to_play("HK D3", "H5").view("S"), "D3")
