"""The cards are on paper, which is the shortest way to give each player a chosen total."""

import pytest

from oddtrick.drive import paper, people
from oddtrick.drive.prizes import awards, tie_for, with_prize_cut
from oddtrick.drive.result import result_of
from oddtrick.drive.score_cards import score_cards, standings
from oddtrick.rules.errors import OddtrickError
from tests.support.drive_states import played, room_of

HALVES = [(13, 12), (12, 3), (4, 11), (7, 7), (6, 6), (5, 5), (4, 6), (1, 2)]
TIED = [(10, 10), (10, 10), (9, 3), (3, 9), (6, 6), (5, 5), (5, 5), (4, 4)]


def finished(halves, **settings):
    drive = played(played(room_of(len(halves), hands=2, paper=True, **settings)))
    for player, both in enumerate(halves):
        for half, total in enumerate(both):
            drive = paper.with_half_total(drive, player, half, total)
    return drive


def winners(drive, category=""):
    given = [award for award in awards(drive, score_cards(drive)) if award.category == category]
    return {award.prize: [player + 1 for player in award.winners] for award in given}


def cut(drive, prize, name):
    tie = tie_for(drive, awards(drive, score_cards(drive)), prize, "")
    return with_prize_cut(drive, tie, name - 1)


def test_nobody_wins_twice():
    assert winners(finished(HALVES)) == {
        "top": [1],
        "first_half": [2],
        "second_half": [3],
        "booby": [8],
    }


def test_only_the_chosen_prizes_are_given():
    drive = finished(HALVES, prizes=["booby", "top"])
    assert winners(drive) == {"top": [1], "booby": [8]}


def test_each_category_has_its_own_prizes():
    drive = finished(HALVES, prizes=["top", "booby"]).with_players([1, 3], category="Ladies")
    drive = drive.with_players([7], category="ladies")
    assert winners(drive, "Ladies") == {"top": [2], "booby": [8]}
    assert winners(drive)["top"] == [1]


def test_later_prizes_wait_for_a_cut_because_its_loser_may_win_one():
    drive = finished(TIED)
    assert winners(drive) == {"top": [], "first_half": [], "second_half": [], "booby": []}
    assert winners(cut(drive, "top", 2)) == {
        "top": [2],
        "first_half": [1],
        "second_half": [4],
        "booby": [8],
    }
    with pytest.raises(OddtrickError, match="3 is not one of those who tied"):
        cut(drive, "top", 3)


def test_a_correction_that_breaks_a_tie_sets_its_cut_aside():
    drive = paper.with_half_total(cut(finished(TIED), "top", 2), 0, 0, 11)
    assert winners(drive)["top"] == [1]


def test_a_tie_can_be_shared_and_shares_a_rank():
    drive = finished(TIED, tie_break="share")
    assert winners(drive) == {"top": [1, 2], "first_half": [3], "second_half": [4], "booby": [8]}
    assert [rank for rank, _ in standings(drive, score_cards(drive))] == [1, 1, 3, 3, 3, 6, 6, 8]


def test_a_fixed_pair_ranks_and_wins_as_one():
    drive = played(room_of(8, hands=1, movement="fixed_pairs", prizes=["top", "second"]), 9, 11)
    assert winners(drive) == {"top": [5], "second": [1]}
    assert [rank for rank, _ in standings(drive, score_cards(drive))] == [1, 1, 2, 2, 3, 3, 4, 4]


def test_going_home_early_does_not_win_the_booby_prize():
    drive = people.with_presence(room_of(5, hands=2, prizes=["booby"], tie_break="share"), 1, False)
    assert winners(played(played(drive, 13), 7)) == {"booby": [4]}


def test_there_are_no_prizes_until_the_drive_is_over_and_every_card_is_in():
    assert winners(played(room_of(4), 9)) == {}
    drive = paper.with_half_total(finished(HALVES), 3, 1, None)
    assert not result_of(drive, score_cards(drive)).awards
