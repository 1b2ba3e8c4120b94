"""What `club` adds at bid whist."""

import pytest

from tests.support.bid_positions import auction, ending
from tests.support.club_positions import club_says

CLOSE, FAIR, POOR = "KQ987.A98.K9.98", "KQ98.A98.K98.98", "987.987.987.987"


@pytest.mark.parametrize(
    ("hand", "calls", "options", "expected"),
    [
        (CLOSE, "3up 3down", {}, "4up BID"),  # partner's uptown bid is news of high cards
        (CLOSE, "3down", {}, "4up COMPETE"),
        (CLOSE, "3down", {"losing_score": -4}, "pass SET_WOULD_LOSE"),
        (CLOSE, "3down", {"losing_score": -4, "target_score": 3}, "4up BID_TO_SAVE_GAME"),
        (
            CLOSE,
            "3down",
            {"set_scores_for_defenders": True, "target_score": 4},
            "pass SET_WOULD_LOSE",
        ),
        (FAIR, "3down", {}, "pass TOO_WEAK"),
        (FAIR, "3down", {"target_score": 3}, "4up LAST_DITCH"),
        (POOR, "3down", {"target_score": 3}, "pass TOO_WEAK"),
    ],
)
def test_it_bids_with_partner_and_the_score_in_mind(hand, calls, options, expected):
    assert club_says(auction(hand, calls, **options)) == expected


def test_its_first_discard_is_from_a_suit_that_it_does_not_want_led():
    text = "2.AKQJT.. ..A2.6543 A..KQ9.AK K..JT8.QJ"
    assert club_says(ending(text, "4nt uptown", "HA")) == "C3 GIVE_SIGNAL"
    assert club_says(ending(text, "4nt uptown", "HA C3 SA SK HK")) == "D2 CANNOT_WIN"


@pytest.mark.parametrize(("thrown", "expected"), [("D2", "C9 HEED_SIGNAL"), ("C2", "D5 LONG_SUIT")])
def test_it_leaves_the_suit_of_partners_first_discard(thrown, expected):
    text = ".A.975.9 .2.AK.AK ..32.432 .3.Q8.QJ"
    assert club_says(ending(text, "4nt uptown", f"HA H2 {thrown} H3")) == expected


def test_it_remembers_that_only_the_bidder_can_hold_the_kitty():
    text = ".2..32 .K3..4 .54..5 .76..6"
    assert club_says(ending(text, moves="C2 H2", kitty=".A..")) == "HK SURE_CARD"
