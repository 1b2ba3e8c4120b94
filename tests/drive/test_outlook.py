import random

import pytest

from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.outlook import next_seats, with_scored_hands_only
from oddtrick.drive.people import pinned, with_presence
from oddtrick.drive.progress import moved_on, start
from oddtrick.drive.scoring import is_level, scored, with_cut, with_entry_held
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Entrant
from oddtrick.rules.chance import Chance
from tests.support.drives import numbered

CHANCE = Chance(1, "test")


def room_of(count, **settings):
    players = [Entrant(name) for name in numbered(count)]
    return start(Settings(**settings), players, CHANCE, draw=False, pairs=False)


def test_a_scored_table_learns_where_it_goes_and_the_others_do_not():
    drive = scored(room_of(12), 1, 3, 9)
    assert next_seats(drive) == {8: (1, None), 10: (1, None), 9: (3, 1), 11: (3, 0)}
    assert next_seats(scored(drive, 1, 1, 9))[8] == (1, 2)


def test_a_disputed_score_sends_nobody_anywhere_and_does_not_count():
    drive = scored(room_of(4), 1, 1, 9)
    assert with_scored_hands_only(drive).number == 1
    disputed = with_entry_held(drive, 1, 1, 4)
    assert (next_seats(disputed), with_scored_hands_only(disputed).number) == ({}, 0)


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("hands_per_round", [1, 2])
def test_nobody_is_told_a_place_that_a_later_score_changes(movement, hands_per_round):
    dice = random.Random(7)
    drive = room_of(22, movement=movement, hands_per_round=hands_per_round)
    told_early = 0
    while drive.number < drive.settings.hands:
        player, tables = dice.randrange(22), len(drive.current.seating.tables)
        if drive.number % 5 == 0:
            drive = with_presence(drive, player, not drive.players[player].active)
        elif drive.number in (4, 9):
            drive = pinned(drive, player, dice.randint(1, tables))
        told = []
        for table in dice.sample(range(1, tables + 1), tables):
            told += next_seats(drive).items()
            drive = scored(drive, drive.number, table, dice.choice([5, 6, 7, 8]))
            if is_level(drive, table):
                told += next_seats(drive).items()
                drive = with_cut(drive, table, dice.choice(["NS", "EW"]))
        at_last, drive = next_seats(drive), moved_on(drive, CHANCE)
        seating = drive.current.seating
        truth = dict.fromkeys(seating.sitting_out, (None, None)) | dict(seating.places)
        assert at_last == truth
        assert all(place in (truth[who], (truth[who][0], None)) for who, place in told)
        told_early += len(set(told))
    assert told_early > 100
