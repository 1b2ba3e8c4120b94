"""What `club` adds at bid whist."""

import pytest

import oddtrick
from tests.support.bid_positions import auction, ending
from tests.support.club_positions import club_says
from tests.support.positions import cards, play

CLOSE, FAIR, POOR = "KQ987.AK8.98.98", "KQ98.A98.J98.98", "987.987.987.987"
STRONG, NT = "AKQJ987.AK.98.+BJ", "4nt uptown"


@pytest.mark.parametrize(
    ("hand", "calls", "options", "expected"),
    [
        (FAIR, "", {}, "3up ENOUGH"),
        (CLOSE, "", {}, "4up SHUT_OUT"),
        (STRONG, "", {}, "5up SHUT_OUT"),
        (STRONG, "pass pass pass", {}, "3up ENOUGH"),
        (STRONG, "pass pass pass", {"score_bid_only": True}, "5up IN_FULL"),
        (STRONG, "3down pass", {}, "pass LEAVE_TO_PARTNER"),
        ("AK9.AK9.K98.Q98", "", {}, "4nt SHUT_OUT"),
        ("KQ324.AK8.98.98", "", {}, "4down SHUT_OUT"),  # it counts less, but outranks uptown
        ("KQ324.AK8.98.98", "", {"downtown_outranks_uptown": False}, "4up SHUT_OUT"),
        (CLOSE, "3down", {}, "4up WORTH_THE_RISK"),
        (CLOSE, "3down", {"losing_score": -4}, "pass SET_WOULD_LOSE"),
        (CLOSE, "3down", {"losing_score": -4, "target_score": 3}, "4up SAVE_THE_GAME"),
        ("AK987.AQ8.98.98", "4down", {}, "pass TOO_FEW"),
        ("AK987.AQ8.98.98", "4down", {"target_score": 4}, "5up SAVE_THE_GAME"),
        (POOR, "3down", {"target_score": 3}, "pass TOO_FEW"),
        (POOR, "pass pass pass", {}, "3up FORCED"),
    ],
)
def test_it_bids_on_the_books_that_it_expects_and_by_the_score(hand, calls, options, expected):
    assert club_says(auction(hand, calls, **options)) == expected


def test_it_takes_no_risk_if_a_set_would_give_the_other_side_the_game():
    scores = {"N": 0, "S": 0, "E": 3, "W": 3}
    game = auction(CLOSE, "3down", scores=scores, set_scores_for_defenders=True)
    assert club_says(game) == "pass SET_WOULD_LOSE"


def after_the_kitty(text, bid, moves=""):
    """South is the bidder, in spades, and puts the kitty of low cards straight back."""
    kitty = ".32.32.32"
    return ending(text, f"{bid} trumps:S", " ".join([*cards(kitty), moves]), "S", kitty)


@pytest.mark.parametrize("level", ["steady", "club"])
def test_the_bidder_forces_out_the_big_joker_with_a_strong_trump(level):
    text = "82.765.A65.A854 T96.JT4.T94.T9+BJ AKQ754.A9.K8.6+LJ J3.KQ8.QJ7.KQJ7"
    assert oddtrick.hint(after_the_kitty(text, "4up").view("S"), level=level).move == "LJ"


@pytest.mark.parametrize("level", ["steady", "club"])
def test_the_bidder_draws_with_the_last_trump_when_the_rest_are_winners(level):
    text = "JT98.76.T98.987 765.54.7654.654 AK.AK.AKQJ.AK+BJ+LJ Q432.QJT98..QJT"
    game = after_the_kitty(text, "6up", "BJ S2 S8 S5 LJ S3 S9 S6 SA S4 ST S7")
    assert oddtrick.hint(game.view("S"), level=level).move == "SK"


@pytest.mark.parametrize("level", ["steady", "club"])
def test_the_bidders_suit_is_returned_before_an_ace_is_cashed(level):
    game = ending(".J2.A3. .3..AKQ .AKQ5.. .4.KQJ.", NT, "H5 H4 HJ H3", bidder="S")
    assert oddtrick.hint(game.view("N"), level=level).move == "H2"


def test_two_small_cards_that_touch_are_no_reason_to_pass_over_a_signal():
    text = "32.KQ76.64.AK76 654.T54.KJ9.J54 AKQJT.9.875.9+BJ+LJ 987.AJ8.AQT.QT8"
    game = after_the_kitty(text, "4up", "BJ S7 S2 S4 LJ S8 S3 S5 SA S9 D4 S6")
    assert club_says(game) == "H9 HEED_SIGNAL"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("AK2.KQ4.A32.A32", "HK KNOCK_OUT"), ("AKQJ32.KQ43.A2.", "SA TOP_CARD")],
)
def test_in_no_trump_it_gives_up_the_lead_only_if_it_can_get_back_in(hand, expected):
    game = play(auction(hand, "pass pass pass"), "4nt uptown")
    game = play(game, " ".join(game.view("S").details.kitty))
    assert club_says(game) == expected


def test_its_first_discard_is_from_a_suit_that_it_does_not_want_led():
    text = "2.AKQJT.. ..A2.6543 A..KQ9.AK K..JT8.QJ"
    assert club_says(ending(text, "4nt uptown", "HA")) == "C3 GIVE_SIGNAL"
    assert club_says(ending(text, "4nt uptown", "HA C3 SA SK HK")) == "C4 FROM_LENGTH"


@pytest.mark.parametrize(("thrown", "expected"), [("D2", "C9 HEED_SIGNAL"), ("C2", "D5 LONG_SUIT")])
def test_it_leaves_the_suit_of_partners_first_discard(thrown, expected):
    text = ".A.975.9 .2.AK.AK ..32.432 .3.Q8.QJ"
    assert club_says(ending(text, "4nt uptown", f"HA H2 {thrown} H3")) == expected


def test_it_remembers_that_only_the_bidder_can_hold_the_kitty():
    text = ".2..32 .K3..4 .54..5 .76..6"
    assert club_says(ending(text, moves="C2 H2", kitty=".A..")) == "HK SURE_CARD"
