import pytest

from oddtrick.drive.corrections import questions, swapped, with_movers_corrected
from oddtrick.drive.scoring import scored
from oddtrick.rules.errors import OddtrickError
from tests.support.drive_states import played, room_of, seats, sitting_out, totals


@pytest.fixture
def drive():
    """At hand 3."""
    return played(played(room_of(12), 9, 4, 7), 8, 8, 8)


def test_a_correction_that_keeps_the_winners_changes_four_totals_and_asks_nothing(drive):
    corrected = scored(drive, 1, 1, 11)
    gains = {player: total - totals(drive)[player] for player, total in totals(corrected).items()}
    assert {player: gain for player, gain in gains.items() if gain} == {1: 2, 2: -2, 3: 2, 4: -2}
    assert (seats(corrected), list(questions(corrected))) == (seats(drive), [])


def test_if_people_followed_the_wrong_score_the_seats_stand(drive):
    answered = with_movers_corrected(scored(drive, 1, 1, 4), 1, 1, "NS")
    assert (seats(answered), list(questions(answered))) == (seats(drive), [])
    assert totals(answered)[1] == totals(drive)[1] - 5


def test_if_the_real_winners_moved_later_hands_are_credited_to_those_who_sat_there(drive):
    answered = with_movers_corrected(scored(drive, 1, 1, 4), 1, 1, "EW")
    assert answered == played(played(room_of(12), 4, 4, 7), 8, 8, 8)
    assert seats(answered) != seats(drive)


def test_changing_the_score_back_asks_again(drive):
    answered = with_movers_corrected(scored(drive, 1, 1, 4), 1, 1, "EW")
    assert list(questions(scored(answered, 1, 1, 9))) == [(1, 1)]
    assert with_movers_corrected(scored(answered, 1, 1, 9), 1, 1, "NS") == drive


def test_two_who_swapped_in_a_past_hand_take_each_others_scores_and_seats_from_then(drive):
    changed = swapped(drive, 1, 0, 1)
    exchange = {1: 2, 2: 1}
    assert seats(changed) == [tuple(exchange.get(p, p) for p in table) for table in seats(drive)]
    assert (totals(changed)[1], totals(changed)[2]) == (totals(drive)[2], totals(drive)[1])


def test_someone_sent_to_a_seat_by_name_keeps_it_through_a_correction(drive):
    drive = swapped(drive, 3, 0, 11)
    answered = with_movers_corrected(scored(drive, 1, 1, 4), 1, 1, "EW")
    for player in (0, 11):
        assert answered.current.seating.places[player] == drive.current.seating.places[player]
    assert sorted(answered.current.seating.places) == list(range(12))


def test_a_player_can_swap_with_one_who_sits_out_and_a_fixed_pair_swaps_whole():
    changed = swapped(room_of(5), 1, 0, 4)
    assert (seats(changed), sitting_out(changed)) == ([(5, 2, 3, 4)], [1])
    pairs = swapped(room_of(8, movement="fixed_pairs"), 1, 0, 7)
    assert seats(pairs) == [(8, 3, 7, 4), (5, 2, 6, 1)]


def test_nobody_is_asked_about_a_hand_that_is_still_being_played(drive):
    with pytest.raises(OddtrickError, match="Nobody has moved on from table 1 after hand 3"):
        with_movers_corrected(drive, 3, 1, "NS")
