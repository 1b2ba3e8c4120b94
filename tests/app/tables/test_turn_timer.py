import pytest

import oddtrick
from oddtrick.app.errors import MovedOn
from oddtrick.app.tables.table import SHOWING_SECONDS
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.services import ServerServices
from tests.support.party import Party

TIMER = 20
ALLOWED = TIMER + SHOWING_SECONDS


@pytest.fixture
def wait(timed_services, clock):
    def wait(seconds, services=timed_services):
        clock.now += seconds
        services.tables.timer.tick()

    return wait


def timed_moves(party):
    return [step.event["seat"] for step in party.table.moves if step.event.get("by") == "timer"]


def test_steady_moves_for_someone_whose_time_is_up_and_says_so(timed_services, wait):
    party = Party(timed_services, "SN", timer=TIMER)
    late, steady = party["S"], oddtrick.hint(party.table.game.view("S"), level="steady").move
    wait(ALLOWED - 1)
    assert (timed_moves(party), party.told("N")["company"]["seconds_left"]) == ([], 1)
    wait(1)
    assert (timed_moves(party), party.table.moves[0].event["move"]) == (["S"], steady)
    assert party.told("N")["company"]["seconds_left"] == ALLOWED
    assert party.remarks("S")[-1] == "Time ran out, so the computer moved for you."
    assert party.remarks("N")[-1] == "Time ran out, so the computer moved for Ann."
    assert not any(frame["mine"] for frame in party.told("S")["frames"])
    with pytest.raises(MovedOn):
        timed_services.tables.move(late, steady)
    with pytest.raises(OddtrickError, match="was made for you"):
        timed_services.tables.take_back(party["S"])


def test_the_timer_runs_only_while_a_person_is_to_move(timed_services, wait):
    party = Party(timed_services, "S", late="N", timer=TIMER)
    wait(1000)
    party.join("N")
    wait(ALLOWED - 1)
    assert timed_moves(party) == []
    while party.table.turn:
        wait(ALLOWED)
    assert (len(timed_moves(party)), timed_services.log.overdue()) == (26, [])


def test_hints_requests_and_changes_of_seat_win_no_time(timed_services, wait):
    party = Party(timed_services, "SWN", timer=TIMER)
    party.move()
    wait(ALLOWED - 1)
    timed_services.tables.hint(party["W"]), timed_services.tables.take_back(party["S"])
    party.seat("S", "E", "club"), party.seat("N", "N", "club"), party.seat("N", "N", "me")
    wait(1)
    assert timed_moves(party) == ["W"]


def test_whoever_follows_a_stand_in_s_move_has_their_full_time(timed_services, wait):
    party = Party(timed_services, "SW", timer=TIMER)
    wait(ALLOWED - 1)
    party.seat("S", "S", "steady")
    assert party.told("W")["company"]["seconds_left"] == ALLOWED


def test_nobody_loses_a_turn_to_a_restart(timed_services, clock, wait):
    party = Party(timed_services, "SN", timer=TIMER)
    clock.now += 1000
    restarted = ServerServices(timed_services.log)
    wait(TIMER - 1, restarted)
    assert timed_moves(party) == []
    wait(1, restarted), wait(0)
    assert timed_moves(party) == ["S"]
