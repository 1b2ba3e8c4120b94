import pytest

from oddtrick.drive.progress import moved_on, obstacle
from oddtrick.drive.scoring import parse_score, with_cut
from oddtrick.rules.errors import OddtrickError
from tests.support.drive_states import played, room_of, seats, totals, with_scores

WON_BY_1_AND_3_6_AND_8_9_AND_11 = (9, 4, 7)


def dealers(drive):
    return [table.players[table.dealer] + 1 for table in drive.current.seating.tables]


@pytest.mark.parametrize(
    ("movement", "expected"),
    [
        ("winners_up", [(4, 2, 9, 11), (5, 1, 3, 7), (12, 10, 6, 8)]),
        ("split_up_down", [(4, 2, 9, 8), (5, 1, 11, 7), (12, 10, 6, 3)]),
        ("losers_move", [(1, 10, 7, 3), (8, 6, 2, 12), (9, 5, 4, 11)]),
        ("semi_partner", [(1, 10, 3, 7), (2, 6, 12, 8), (9, 5, 11, 4)]),
    ],
)
def test_three_tables_move(movement, expected):
    drive = played(room_of(12, movement=movement), *WON_BY_1_AND_3_6_AND_8_9_AND_11)
    assert seats(drive) == expected


def test_fixed_pairs_are_listed_as_partners_and_the_winners_move_up_together():
    drive = room_of(12, movement="fixed_pairs")
    assert seats(drive) == [(1, 3, 2, 4), (5, 7, 6, 8), (9, 11, 10, 12)]
    assert seats(played(drive, 9, 4, 7)) == [(9, 3, 10, 4), (5, 1, 6, 2), (7, 11, 8, 12)]


def test_they_cut_for_the_first_deal_and_then_the_b_who_stayed_deals():
    drive = room_of(12)
    assert [table.dealer for table in drive.current.seating.tables] == [None] * 3
    assert dealers(played(drive, *WON_BY_1_AND_3_6_AND_8_9_AND_11)) == [4, 7, 12]


def test_with_one_table_the_winners_come_back_to_it_with_new_partners():
    assert seats(played(room_of(4), 9)) == [(4, 2, 1, 3)]


def test_with_two_tables_up_and_down_are_the_same_table():
    up, split = (room_of(8, movement=name) for name in ("winners_up", "split_up_down"))
    assert seats(played(up, 9, 4)) == seats(played(split, 9, 4))


def test_each_player_writes_all_the_tricks_of_their_side():
    assert totals(with_scores(room_of(4), 9)) == {1: 9, 2: 4, 3: 9, 4: 4}


def test_entries_of_nine_and_five_are_rejected():
    assert parse_score(9, 4) == parse_score(None, 4) == 9
    with pytest.raises(OddtrickError, match="9 and 5 make 14"):
        parse_score(9, 5)


def test_three_tables_take_1872_tricks_in_24_hands_and_hand_7_is_spades():
    drive = room_of(12)
    for hand in range(24):
        drive = played(drive, hand % 14, 5, 8)
    assert drive.finished
    assert sum(totals(drive).values()) == 1872 == 12 * 156
    assert [hand.trumps for hand in drive.hands[:7]] == list("HDSCHDS")


def test_in_a_round_of_four_nobody_moves_until_its_end_and_its_total_decides():
    drive = start = room_of(12, hands_per_round=4)
    for scores in [(13, 0, 13), (6, 7, 6), (6, 7, 6)]:
        drive = played(drive, *scores)
        assert seats(drive) == seats(start)
    assert seats(played(drive, 6, 7, 6)) == seats(played(room_of(12), 9, 4, 7))


def test_a_round_that_is_26_all_is_cut_for():
    drive = room_of(8, hands_per_round=4)
    for tricks in (6, 7, 6):
        drive = played(drive, tricks, 9)
    drive = with_scores(drive, 7, 9)
    assert obstacle(drive) == "The round is level at table 1. Cut, and enter who won the cut."
    assert seats(moved_on(with_cut(drive, 1, "EW"), None)) == seats(played(room_of(8), 4, 9))


def test_trumps_follow_any_list_or_are_drawn():
    def trumps(schedule):
        drive = room_of(4, trump_schedule=schedule)
        for _ in range(23):
            drive = played(drive, 7)
        return [hand.trumps for hand in drive.hands]

    assert trumps(["S", "NT", "h"]) == ["S", "NT", "H"] * 8
    assert set(trumps("drawn")) == set("SHDC")
