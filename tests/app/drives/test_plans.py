import pytest

from oddtrick.app.drives.new_drive import NewDrive, NewDrivePlayer, new_drive, plan_of
from tests.support.drives import numbered


def places(plan):
    return {player.name: (player.table, player.seat) for player in plan.players}


@pytest.mark.parametrize("pairs", [False, True])
def test_a_plan_has_the_seats_that_the_drive_will_have(pairs):
    order = NewDrive(["Ann", NewDrivePlayer("ann", pin=2), *numbered(9)], pairs=pairs)
    plan, drive = plan_of(order), new_drive(order).drive
    assert (plan.table_count, plan.sit_outs, plan.interval) == (2, 3, 12)
    assert places(plan)["ann (2)"][0] == 2
    for number, table in enumerate(drive.current.seating.tables, 1):
        for seat, player in zip("NESW", table.players, strict=True):
            assert places(plan)[drive.players[player].name] == (number, seat)


def test_seats_that_are_still_to_be_drawn_are_not_told():
    assert set(places(plan_of(NewDrive(numbered(8), draw=True))).values()) == {(None, None)}


def test_those_who_came_as_a_pair_begin_together_though_only_one_is_pinned():
    players = [NewDrivePlayer("Ann", pin=2), "Bob", *numbered(7)]
    seats = places(plan_of(NewDrive(players, pairs=True)))
    assert {seats["Ann"], seats["Bob"]} in ({(2, "N"), (2, "S")}, {(2, "E"), (2, "W")})
