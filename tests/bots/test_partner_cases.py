"""What players complain of in a computer partner, in every game where it can happen."""

from collections import Counter

import pytest

import oddtrick
from tests.support.bid_positions import ending
from tests.support.positions import hands, play

NT = "4nt uptown"


def classic(text, moves, leader, trumps="NT"):
    dealer = "NESW"["NESW".index(leader) - 1]
    return play(oddtrick.from_deal("classic", hands(text), dealer=dealer, trumps=trumps), moves)


def bid(text, moves, leader, trumps="NT"):
    return ending(text, NT if trumps == "NT" else f"4up trumps:{trumps}", moves, bidder=leader)


def minnesota(text, moves, leader):
    """A high deal. The player on the leader's left grands, and so needs a black card."""
    game = oddtrick.from_deal("minnesota", hands(text), dealer=leader)
    for _ in range(4):
        game = game.play(min(game.legal_moves, key=lambda card: card[0] not in "SC"))
    return play(game, moves)


def solo(text, moves, leader, trumps="S", bids=None):
    """Unless there are other `bids`, North and South are prop and cop."""
    dealer = "NESW"["NESW".index(leader) - 1]
    game = oddtrick.from_deal("solo", hands(text), dealer=dealer, trumps=trumps)
    usual = "prop pass cop pass" if leader in "NS" else "pass prop pass cop"
    return play(game, f"{bids or usual} {moves}")


@pytest.fixture(params=["club", "expert"])
def move(request):
    return lambda game: oddtrick.bot(request.param).advise(game.view(game.turn)).move


@pytest.mark.parametrize("game", [classic, bid, minnesota, solo])
def test_it_returns_partners_suit(move, game):
    assert move(game(".J2.3.3 .3..AKQ .AKQ5.. .4.AK.2", "H5 H4 HJ H3", "S")) == "H2"


def test_it_returns_the_bidders_trump(move):
    text = "A6.A98.JT.KJ2 K5.KQJ.987.98 Q234.T7.65.76 J7.654.432.54"
    assert move(ending(text, "4down trumps:S", "SQ SJ SA SK", bidder="S")) == "S6"


@pytest.mark.parametrize("game", [classic, bid, solo])
def test_it_returns_a_trump_in_any_partnership(move, game):
    text = "A6.A98.JT.KJ2 K5.KQJ.987.98 Q234.T7.65.76 J7.654.432.54"
    assert move(game(text, "S2 S7 SA S5", "S", "S")) == "S6"


@pytest.mark.parametrize(
    ("text", "moves", "expected"),
    [
        ("...9+BJ ...AK ..23. .23..", "", "C9"),
        (".23.. A...+LJ ..23. ...23", "H2", "LJ"),
        (".23.. .4..+LJ ..23. ...23", "H2", "H4"),
    ],
)
def test_jokers_in_no_trump(move, text, moves, expected):
    assert move(ending(text, NT, moves)) == expected


@pytest.mark.parametrize("game", [classic, bid, solo])
def test_it_does_not_draw_its_own_partners_trumps(move, game):
    assert move(game("AQ.2.. .A.A.2 K2..2. .K.K.3", "SQ C2 S2 C3", "N", "S")) == "H2"


@pytest.mark.parametrize("game", [classic, bid, solo])
def test_it_keeps_its_last_trump_while_it_has_side_losers(move, game):
    assert move(game("A.32.. K.AK.. .54..4 .76..3", "", "N", "S"))[0] == "H"


@pytest.mark.parametrize("game", [classic, bid, minnesota])
def test_it_opens_its_strong_suit_in_no_trump(move, game):
    assert move(game("2.KJ74.32. A.AQ.AK.AK 43.32.54.2 K.65.QJ.QJ", "", "N"))[0] == "H"


@pytest.mark.parametrize("game", [classic, bid, minnesota])
def test_in_no_trump_it_leaves_a_suit_that_partner_has_shown_out_of(move, game):
    assert move(game("..Q54.4 2..AK2. ...AK32 .432.3.", "DQ D2 C2 D3", "N")) == "C4"


@pytest.mark.parametrize("game", [classic, bid, solo])
def test_it_takes_its_ace_and_returns_the_nine(move, game):
    start = game("..A94. .2.76. 2..K3. .3.Q5.", "D3 D5", "S", "S")
    assert move(start) == "DA"
    assert move(play(start, "DA D6")) == "D9"


def test_last_to_play_against_a_misere_it_sheds_its_high_card(move):
    game = solo("..96. ..74. ..83. ..J5.", "D6 D7 D8", "N", bids="misere pass pass pass")
    assert move(game) == "DJ"


@pytest.mark.parametrize("game", [classic, bid, minnesota])
def test_second_hand_wins_when_third_has_shown_out(move, game):
    start = game(".AK32..2 .Q74..43 2..5432. .J985..5", "HA H4 D2 H5 H3", "N")
    assert move(start) == "H7"


def test_it_bids_no_trump_only_with_three_suits_stopped_and_never_over_partner():
    club, kinds = oddtrick.bot("club"), Counter()
    for seed in range(300):
        game = oddtrick.new_game("bid", seed=seed)
        for _ in range(4):
            view = game.view(game.turn)
            call = club.advise(view).move
            kinds[call[1:]] += 1
            assert call == "pass" or view.details.bidder not in view.side_of(view.seat)
            if call.endswith("nt"):
                assert any(stops_three_suits(view.hand, best) for best in ("AKQ", "A23"))
            game = game.play(call)
    assert kinds["nt"] > 3


def stops_three_suits(hand, best):
    suits = [[card[1] for card in hand if card[0] == suit] for suit in "SHDC"]
    return sum(any(rank in ranks for rank in best[: len(ranks)]) for ranks in suits) >= 3
