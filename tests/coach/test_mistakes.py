import pytest

import oddtrick
from tests.support.positions import hands, play, positions, south_to_play
from tests.support.words import JARGON


@pytest.mark.parametrize(
    ("hand", "table", "card", "kind", "better"),
    [
        ("S3 D2", "H5 H9 H2", "S3", "needless_trump", "♦2"),
        ("S3 D2", "HA H2", "S3", "needless_trump", "♦2"),
        ("S9 D2", "H5 S7 H2", "S9", "needless_trump", "♦2"),
        ("H9 H4 D8 D5 D2", "", "H4", "short_suit_lead", "♦8"),
        ("HK H3", "H5 H2 HT", "H3", "missed_trick", "♥K"),
        ("S3 D2", "H5 H2 HT", "D2", "missed_trick", "♠3"),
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
        ("HK H3", "H5 H2", "H3", "not last"),
        ("H4 H3", "H5 H2 HT", "H4", "nothing would have won"),
        ("H3 S2", "H5 H2 HT", "H3", "forced"),
    ],
)
def test_other_cards_are_not_faulted(hand, table, card, why):
    assert oddtrick.mistake(south_to_play(hand, table).view("S"), card) is None, why


def test_returning_partners_suit_is_no_short_suit_lead():
    dealt = hands(".32..432 .K5..765 .A4.432. .Q6..T98")
    by_partner = play(oddtrick.from_deal("classic", dealt, dealer="W", trumps="S"), "H2 H5 HA H6")
    by_east = play(oddtrick.from_deal("classic", dealt, dealer="N", trumps="S"), "H5 HA H6 H2")
    assert oddtrick.mistake(by_partner.view("S"), "H4") is None
    assert oddtrick.mistake(by_east.view("S"), "H4").kind == "short_suit_lead"


def test_a_card_equivalent_to_hints_is_never_faulted():
    checked = 0
    for seed in range(30):
        for game in positions(oddtrick.new_game(seed=seed), seed):
            if game.deal_over:
                continue
            view = game.view(game.turn)
            hinted = oddtrick.hint(view, level="steady").move
            live = [*view.trick, *(c for s in "NESW" if s != view.seat for c in game.view(s).hand)]
            for card in view.order.of_suit(view.legal_moves, hinted[0]):
                low, high = sorted(map(view.order.rank, (card, hinted)))
                if not any(c[0] == card[0] and low < view.order.rank(c) < high for c in live):
                    assert oddtrick.mistake(view, card) is None
                    checked += card != hinted
    assert checked > 200


def test_an_illegal_card_is_refused_not_judged():
    with pytest.raises(oddtrick.IllegalMove, match="follow suit"):
        oddtrick.mistake(south_to_play("HK D3", "H5").view("S"), "D3")
