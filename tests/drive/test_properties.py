"""What holds for every movement and size of room, whoever comes and goes."""

import json
from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from oddtrick.drive import corrections, people
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.patches import BLANK, difference, patched
from oddtrick.drive.progress import taken_back
from oddtrick.drive.scoring import scored
from oddtrick.rules.errors import OddtrickError
from tests.support.drive_states import any_scores, joined_by, played, room_of, totals, with_scores

every_movement = pytest.mark.parametrize("movement", MOVEMENTS)


def sizes(movement, most):
    return range(4, most + 1, 2 if movement == "fixed_pairs" else 1)


def assert_each_is_in_one_place(drive, everyone):
    seating = drive.current.seating
    seated = [player for table in seating.tables for player in table.players]
    assert sorted([*seated, *seating.sitting_out]) == list(everyone)
    assert len(seated) == len(everyone) // 4 * 4
    for players, roles, _ in seating.tables:
        assert {roles[0::2], roles[1::2]} <= {"AB", "BA"}
        if drive.settings.in_pairs:
            assert (players[0] // 2, players[1] // 2) == (players[2] // 2, players[3] // 2)


def assert_the_room_balances(drive):
    """26 a table, and 6½ for each hand sat out, or missed by someone who came later."""
    last_seen = {p: n for n, hand in enumerate(drive.hands) for p in hand.seating.present}
    last_seen |= dict.fromkeys(drive.active, drive.number)
    byes = sum(
        player in hand.seating.sitting_out or (player not in hand.seating.present and number < last)
        for number, hand in enumerate(drive.hands)
        for player, last in last_seen.items()
    )
    tables = sum(len(hand.scores) for hand in drive.hands)
    assert sum(totals(drive).values()) == 26 * tables + 6.5 * byes


def assert_sit_outs_are_even(hands, players):
    counts = Counter(player for hand in hands for player in hand.seating.sitting_out)
    assert max(counts[p] for p in players) - min(counts[p] for p in players) <= 1


@pytest.mark.long
@every_movement
def test_every_size_of_room_moves_soundly(movement):
    random = Random(1)
    for count in sizes(movement, 400):
        drive = room_of(count, movement=movement)
        drive = played(drive, *any_scores(drive, random))
        assert_each_is_in_one_place(drive, range(count))
        assert_sit_outs_are_even(drive.hands, range(count))
        assert sum(totals(drive).values()) == 26 * (count // 4) + 6.5 * 2 * (count % 4)


@every_movement
def test_sit_outs_never_differ_by_more_than_one_in_a_long_evening(movement):
    random = Random(2)
    for count in (*sizes(movement, 19), 58, 398):
        drive = room_of(count, movement=movement, hands=60, hands_per_round=random.choice((1, 4)))
        while not drive.finished:
            assert_each_is_in_one_place(drive, range(count))
            assert_sit_outs_are_even(drive.hands, range(count))
            drive = played(drive, *any_scores(drive, random))
        assert_the_room_balances(drive)


def disturbed(drive, random):
    """Someone arrives, leaves, comes back, is replaced or is pinned, or the change is refused."""
    player, tables = random.randrange(len(drive.players)), len(drive.current.seating.tables)
    change = random.choice(
        [
            lambda: joined_by(drive, random.choice((1, 2, 2, 6))),
            lambda: people.with_presence(drive, player, False),
            lambda: people.with_presence(drive, player, False),
            lambda: people.with_presence(drive, player, True),
            lambda: people.replaced(drive, player, "Deputy"),
            lambda: people.pinned(drive, player, random.choice((None, 1, tables))),
        ]
    )
    with suppress(OddtrickError):
        people.require_room(changed := change())
        return changed
    return drive


def busy_evening(movement, seed, *, at_once=False):
    """Each state of it, as a new hand is called."""
    random = Random(seed)
    drive = room_of(random.choice(sizes(movement, 22)), movement=movement, hands=16)
    while not drive.finished:
        yield drive
        if drive.number < drive.settings.hands:
            for _ in range(random.choice((0, 0, 1, 3))):
                drive = disturbed(drive, random)
        if at_once and random.random() < 0.5:
            yield (drive := people.seated_now(drive, range(len(drive.players))))
        drive = played(drive, *any_scores(drive, random))


@every_movement
@pytest.mark.parametrize("at_once", [False, True])
def test_people_come_and_go_and_the_room_stays_sound(movement, at_once):
    for seed in range(25):
        for drive in busy_evening(movement, seed, at_once=at_once):
            assert_each_is_in_one_place(drive, drive.active)
            seating = drive.current.seating
            for player, table in people.pins_of(drive).items():
                if player in seating.places and table <= len(seating.tables):
                    assert seating.places[player].table == table
        assert_the_room_balances(drive)


@every_movement
def test_any_two_sit_out_evenly_for_as_long_as_both_have_been_here(movement):
    for seed in range(25):
        here_since = {}
        for drive in busy_evening(movement, seed):
            here_since = {player: here_since.get(player, drive.number) for player in drive.active}
            for both in combinations(drive.active, 2):
                assert_sit_outs_are_even(drive.hands[max(map(here_since.get, both)) - 1 :], both)


@every_movement
def test_a_reversed_score_put_right_later_leaves_what_the_right_score_would_have(movement):
    for seed in range(25):
        random = Random(seed)
        right = room_of(random.choice(sizes(movement, 30)), movement=movement)
        right = people.pinned(right, random.randrange(4), random.choice((None, 1)))
        first, *others = any_scores(right, random)
        wrong, right = played(right, 13 - first, *others), played(right, first, *others)
        for _ in range(random.randint(0, 4)):
            scores = any_scores(right, random)
            wrong, right = played(wrong, *scores), played(right, *scores)

        corrected = scored(wrong, 1, 1, first)
        assert list(corrections.questions(corrected)) == [(1, 1)]
        assert corrections.with_movers_corrected(corrected, 1, 1, right.winners(1, 1)) == right


@every_movement
def test_a_move_taken_back_and_made_again_is_the_same(movement):
    for seed in range(5):
        for drive in busy_evening(movement, seed):
            if drive.number > 1:
                back = taken_back(drive)
                assert back.number == drive.number - 1
                assert played(back, *back.current.scores.values()) == drive


@every_movement
def test_the_stored_differences_rebuild_every_state(movement):
    for seed in range(5):
        stored = BLANK
        for drive in busy_evening(movement, seed, at_once=True):
            back = taken_back(drive) if drive.number > 1 else drive
            for state in (with_scores(drive, 3), back, drive):
                stored = patched(stored, json.loads(json.dumps(difference(stored, state))))
                assert stored == state
