import pytest

from oddtrick.drive import paper
from oddtrick.drive.score_cards import score_cards
from oddtrick.drive.scoring import scored
from oddtrick.rules.errors import OddtrickError
from tests.support.drive_states import played, room_of

FIRST_HALF = (18, 8, 13, 10.5, 15.5)  # 5 sat out the first hand, and 4 the second


@pytest.fixture
def drive():
    return played(room_of(5, hands=4, paper=True))


def check(drive, totals):
    for player, total in enumerate(totals):
        drive = paper.with_half_total(drive, player, 0, total)
    return paper.check(drive, score_cards(drive), 0)


def test_the_cards_are_checked_against_26_a_table_and_the_byes(drive):
    assert check(drive, FIRST_HALF) == (2 * 26 + 2 * 6.5, 65, [], [])
    assert check(drive, (19, *FIRST_HALF[1:]))[:2] == (65, 66)
    assert check(drive, FIRST_HALF[:3]).missing == [3, 4]


def test_a_card_that_forgot_its_bye_is_doubted(drive):
    assert check(drive, (*FIRST_HALF[:4], 9)).doubtful == [4]


@pytest.mark.parametrize(
    ("player", "half", "total", "reason"),
    [
        (0, 0, 27, "between 0 and 26, not 27"),
        (4, 0, 6, "between 6½ and 19½, not 6"),
        (0, 0, 7.25, "whole number, or ends in a half"),
        (0, 0, float("nan"), "whole number, or ends in a half"),
        (0, 1, 7, "second half is not over"),
    ],
)
def test_an_impossible_total_is_refused(drive, player, half, total, reason):
    with pytest.raises(OddtrickError, match=reason):
        paper.with_half_total(drive, player, half, total)


def test_the_two_ways_of_scoring_do_not_mix(drive):
    with pytest.raises(OddtrickError, match="scored on paper"):
        scored(drive, 2, 1, 7)
    with pytest.raises(OddtrickError, match="come from its tables' scores"):
        paper.with_half_total(room_of(4, hands=1), 0, 0, 7)
