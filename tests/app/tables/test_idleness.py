"""Nobody holds a shared table up for good by leaving their page open."""

import pytest

from oddtrick.app.errors import NotAllowed
from oddtrick.rules.errors import OddtrickError
from tests.support.party import Party


def all_here(party):
    for seat in party.tokens:
        party.services.tables.note_visit(party[seat])
    return party


def idle(party):
    return [seat["seat"] for seat in party.told()["company"]["seats"] if seat["idle"]]


@pytest.mark.parametrize(("moves", "sleeper", "by"), [(0, "S", "N"), (1, "W", "N"), (1, "W", "S")])
def test_after_a_fair_wait_anyone_can_have_a_bot_stand_in(
    timed_services, clock, moves, sleeper, by
):
    party = all_here(Party(timed_services))
    for _ in range(moves):
        party.move()
    clock.now += 63
    timed_services.tables.hint(party[sleeper])  # which wins no time
    with pytest.raises(OddtrickError, match=r"is here|Only the host"):
        party.seat(by, sleeper, "club")
    clock.now += 1
    assert idle(party) == [sleeper]
    with pytest.raises(OddtrickError, match=r"is here|Only the host"):
        party.seat(by, "E", "club")
    assert party.seat(by, sleeper, "club").turn != sleeper
    assert idle(party) == []
    assert party.seat(sleeper, sleeper, "me").players[sleeper].mover == "person"


def test_an_idle_host_does_not_keep_the_table_waiting_for_a_guest_who_is_away(
    timed_services, clock
):
    party = Party(timed_services, "SWN")
    party.move(), timed_services.tables.note_visit(party["S"])
    clock.now += 64
    assert party.seat("N", "W", "club").turn == "N"


def test_the_time_spent_on_a_request_for_a_take_back_is_not_held_against_anyone(
    timed_services, clock
):
    party = all_here(Party(timed_services, "SW"))
    party.move()
    clock.now += 60
    timed_services.tables.take_back(party["S"])
    clock.now += 60
    assert idle(party) == []


def test_with_a_timer_someone_is_idle_once_it_has_made_two_moves_running(timed_services, clock):
    party = all_here(Party(timed_services, "SN", timer=600))
    for _ in range(2):
        clock.now += 603
        assert idle(party) == []
        clock.now += 1
        timed_services.tables.timer.tick()
        while party.table.turn != "S":
            party.move()
    assert idle(party) == ["S"]
    party.move()
    while party.table.turn != "S":
        party.move()
    assert idle(party) == []


@pytest.mark.parametrize(("between_deals", "wait"), [(False, 300), (True, 60)])
def test_a_guest_can_fill_an_open_seat_that_an_idle_host_does_not(
    timed_services, clock, between_deals, wait
):
    party = all_here(Party(timed_services, "SN", late="" if between_deals else "E"))
    if between_deals:
        party.finish_deal(), party.seat("S", "E", "open")
    clock.now += wait - 1
    with pytest.raises(NotAllowed):
        party.seat("N", "E", "club")
    clock.now += 1
    assert not party.seat("N", "E", "club").waiting
