from fractions import Fraction

import pytest

from oddtrick.drive import people
from oddtrick.drive.people import distinct_names
from oddtrick.drive.progress import start
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Entrant
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError
from tests.support.drive_states import (
    joined_by,
    played,
    room_of,
    seats,
    sitting_out,
    totals,
    with_scores,
)

SCORES = (9, 4, 7)  # which in a room of 12 seat (4, 2, 9, 11), (5, 1, 3, 7) and (12, 10, 6, 8)


def left(drive, *names):
    for name in names:
        drive = people.with_presence(drive, name - 1, False)
    return drive


def test_whoever_sat_out_takes_the_seat_of_whoever_now_does():
    drive = room_of(13)
    assert (sitting_out(drive), totals(drive)[13]) == ([13], 6.5)
    drive = played(drive, *SCORES)
    assert sitting_out(drive) == [12]
    assert seats(drive) == [(4, 2, 9, 11), (5, 1, 3, 7), (13, 10, 6, 8)]


def test_a_bye_can_score_the_players_own_average():
    drive = room_of(5, bye_score="own_average")
    for tricks in (9, 9, 8):
        drive = played(drive, tricks)
    taken = [hand.tricks_of(4) for hand in drive.hands[1:3]]
    assert totals(drive)[5] == Fraction(sum(taken) * 3, 2)


def test_fixed_pairs_sit_out_together_and_an_odd_number_is_refused():
    drive = room_of(10, movement="fixed_pairs")
    assert (sitting_out(drive), sorted(sitting_out(played(drive, 9, 4)))) == ([9, 10], [7, 8])
    with pytest.raises(OddtrickError, match="needs a partner, and 9 has none"):
        room_of(9, movement="fixed_pairs")


def test_a_latecomer_opens_a_table_that_nobody_else_moves_for_and_has_byes_for_hands_missed():
    drive = played(joined_by(room_of(15)), *SCORES)
    assert seats(drive)[:3] == seats(played(room_of(12), *SCORES))
    assert (sorted(seats(drive)[3]), totals(drive)[16]) == ([13, 14, 15, 16], 6.5)


def test_when_a_table_closes_only_its_own_players_get_up():
    drive = played(left(room_of(12), 1), *SCORES)
    assert seats(drive) == [(4, 2, 9, 11), (5, 6, 3, 7)]
    assert sorted(sitting_out(drive)) == [8, 10, 12]
    assert totals(played(drive, 7, 7))[1] == 9


def test_a_replacement_takes_the_very_seat_with_a_card_of_their_own():
    drive = played(people.replaced(room_of(12), 0, "Deputy"), *SCORES)
    assert seats(drive) == [(4, 2, 9, 11), (5, 13, 3, 7), (12, 10, 6, 8)]
    assert (totals(drive)[1], totals(drive)[13]) == (9, 6.5)


def test_a_pinned_winner_stays_and_whoever_would_have_had_the_place_moves_on():
    drive = played(people.pinned(room_of(12), 0, 1), *SCORES)
    assert seats(drive) == [(4, 2, 1, 11), (5, 9, 3, 7), (12, 10, 6, 8)]


def test_a_change_cannot_reach_a_table_that_has_played_the_hand():
    drive = with_scores(room_of(9), 7)
    assert seats(people.seated_now(left(drive, 6), [5])) == [(1, 2, 3, 4), (5, 9, 7, 8)]
    with pytest.raises(OddtrickError, match="table 1, which has already played"):
        people.seated_now(left(drive, 2), [1])


def test_a_change_made_now_leaves_those_for_the_next_hand_to_wait():
    drive = people.pinned(left(joined_by(room_of(8)), 1), 1, 2)
    drive = people.seated_now(drive, [8])
    assert (seats(drive), sitting_out(drive)) == (seats(room_of(8)), [9])
    with pytest.raises(OddtrickError, match="this would be 3"):
        people.seated_now(left(joined_by(room_of(4)), 1), [0])


def test_a_replacement_is_not_left_alone_in_a_prize_category_and_can_be_replaced_in_turn():
    drive = people.replaced(room_of(8).with_players([0], category="Ladies"), 0, "Deputy")
    assert people.replaced(drive, 8, "Other").players[9] == Entrant("Other", "Ladies", replaces=0)


@pytest.mark.parametrize("count", [3, 401])
def test_a_room_too_small_or_too_large_is_refused(count):
    with pytest.raises(OddtrickError, match=f"4 to 400 players, and this would be {count}"):
        room_of(count)


def test_two_of_one_name_are_told_apart():
    assert distinct_names(["Ann", "ann", "Ann (2)", "Bo"], ["Bo"]) == [
        "Ann",
        "ann (3)",
        "Ann (2)",
        "Bo (2)",
    ]
    assert distinct_names(["x" * 60] * 2)[1] == "x" * 56 + " (2)"  # so that it can be copied


def test_a_draw_keeps_couples_together_or_else_pairs_one_of_each_category():
    players = [Entrant(str(n), "Ladies" if n < 8 else "Gentlemen") for n in range(16)]
    firsts = set()
    for seed in range(9):
        mixed, couples = (
            start(Settings(), players, Chance(seed, "test"), draw=True, pairs=pairs)
            for pairs in (False, True)
        )
        for north, east, south, west in (t.players for t in mixed.current.seating.tables):
            assert max(north, east) < 8 <= min(south, west)
        for north, east, south, west in (t.players for t in couples.current.seating.tables):
            assert (south, west) == (north + 1, east + 1)
        firsts.add(seats(mixed)[0])
    assert len(firsts) == 9
