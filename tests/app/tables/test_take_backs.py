from functools import partial

import pytest

from oddtrick.app.errors import Conflict, TooMany
from oddtrick.app.tables import quotas
from oddtrick.app.tables.take_backs import pending_request
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.services import ServerServices
from tests.support.party import Party
from tests.support.racing import winners_of


def ask(party, seat):
    return pending_request(party.services.tables.take_back(party[seat]).table)


def answer(party, seat, request, agrees=True):
    return party.services.tables.consent(party[seat], request.number, agrees)


@pytest.mark.parametrize(
    ("game", "people", "opening", "asker", "opponents"),
    [
        ("classic", "SNEW", [None], "S", ("E", "W")),
        ("bid", "SNE", ["pass"], "S", ("E",)),
        ("german", "SN", [None], "S", ("N",)),
        ("knockout", ("P1", "P2", "P3"), [None], "P1", ("P2", "P3")),
        ("solo", "SNEW", ["prop", "cop", "pass", "pass"], "S", ("N", "E", "W")),
        ("solo", "SNEW", ["prop", "cop", "pass", "pass", None], "S", ("N", "E")),
    ],
)
def test_a_move_is_taken_back_once_every_opponent_agrees(
    services, game, people, opening, asker, opponents
):
    party = Party(services, people, game)
    for move in opening:
        party.move(move)
    played, undone = party.table.game, party.table.last_move_of(asker).before
    request = ask(party, asker)
    assert request.awaiting == opponents
    for seat in opponents:
        assert party.table.game == played
        answer(party, seat, request)
    assert (party.table.game, pending_request(party.table)) == (undone, None)


def test_someone_who_is_knocked_out_has_no_say(services):
    party = Party(services, [f"P{n}" for n in range(1, 8)], "knockout")
    party.finish_deal(), services.tables.next_deal(party["P1"])
    asker = party.move()
    still_in = {seat for seat, cards in party.table.game.counters["cards"].items() if cards}
    assert set(ask(party, asker).awaiting) == still_in - {asker}
    assert len(still_in) < 7


def test_someone_for_whom_the_computer_plays_is_not_asked(services):
    party = Party(services, "SW")
    dealt = party.table.game
    party.move(), party.seat("S", "W", "steady")
    assert (ask(party, "S"), party.table.game) == (None, dealt)


def test_a_request_waits_a_moment_for_someone_away_and_a_minute_for_someone_here(
    timed_services, clock
):
    party = Party(timed_services)
    dealt = party.table.game
    party.move(), ask(party, "S"), timed_services.tables.note_visit(party["E"])

    def awaited_after(seconds):
        clock.now += seconds
        timed_services.tables.timer.tick()
        return (request := pending_request(party.table)) and request.awaiting

    assert [awaited_after(s) for s in (4, 1, 54, 1)] == [("E", "W"), ("E",), ("E",), None]
    assert (party.table.game, timed_services.log.overdue()) == (dealt, [])
    assert party.remarks("W")[1:3] == [
        "You did not answer, which counts as a yes.",
        "Чен did not answer, which counts as a yes.",
    ]


def test_nobody_loses_their_say_to_a_restart(timed_services, clock):
    party = Party(timed_services, "SW")
    party.move(), ask(party, "S")
    clock.now += 1000
    restarted = ServerServices(timed_services.log)
    restarted.tables.timer.tick()
    assert pending_request(party.table).awaiting == ("W",)
    clock.now += 5
    restarted.tables.timer.tick()
    assert party.table.moves == ()


def test_only_the_asker_can_withdraw_a_request_and_may_ask_again(services):
    party = Party(services, "SW")
    party.move()
    played, request = party.table.game, ask(party, "S")
    with pytest.raises(OddtrickError, match="Only the player who made"):
        services.tables.withdraw(party["W"], request.number)
    services.tables.withdraw(party["S"], request.number)
    assert (pending_request(party.table), party.table.game) == (None, played)
    assert party.remarks("W")[-1] == "Ann withdraws the request for a take-back."
    with pytest.raises(Conflict, match="no longer open"):
        answer(party, "W", request)
    again = ask(party, "S")
    with pytest.raises(Conflict, match="no longer open"):
        services.tables.withdraw(party["S"], request.number)
    assert pending_request(ServerServices(services.log).tables.shared_table(party.id)) == again


def test_partners_against_bots_need_ask_nobody(services):
    party = Party(services, "SN")
    dealt = party.table.game
    party.move()
    assert (ask(party, "S"), party.table.game) == (None, dealt)


def test_each_reader_is_told_truly_who_asked_answered_and_took_back(services):
    party = Party(services, "SW")
    since = party.table.version
    party.move(), answer(party, "W", ask(party, "S"))
    assert party.remarks("S", since) == [
        "You ask to take back your last move.",
        "Björn agrees to the take-back.",
        "You took back your last move. Play goes on from there.",
    ]
    assert party.remarks("W", since) == [
        "Ann asks to take back their last move.",
        "You agree to the take-back.",
        "Ann took back their last move. Play goes on from there.",
    ]
    party.move(), answer(party, "W", ask(party, "S"), agrees=False)
    assert [party.remarks(seat)[-1] for seat in ("S", "W", None)] == [
        "Björn says no, so your move stands.",
        "You say no, so Ann's move stands.",
        "Björn says no, so Ann's move stands.",
    ]


def test_one_refusal_is_final_for_that_move(services):
    party = Party(services)
    party.move()
    request = ask(party, "S")
    answer(party, "W", request, agrees=False)
    with pytest.raises(Conflict, match="no longer open"):
        answer(party, "E", request)
    with pytest.raises(OddtrickError, match="the answer was no"):
        ask(party, "S")
    assert not party.told("S")["can_take_back"]


def test_only_an_opponent_answers_and_only_once_and_a_move_ends_the_request(services):
    party = Party(services)
    party.move()
    request = ask(party, "S")
    answer(party, "E", request)
    for seat in "SNE":
        with pytest.raises(OddtrickError, match="not waiting for your answer"):
            answer(party, seat, request)
    party.move()
    with pytest.raises(Conflict, match="no longer open"):
        answer(party, "W", request)


def test_racing_consents_take_back_one_move(services):
    party = Party(services)
    for _ in range(8):
        party.move()
    undone, request = party.table.last_move_of("S").before, ask(party, "S")
    agree = [
        partial(ServerServices(services.log).tables.consent, party[s], request.number, True)
        for s in "EW"
    ]
    assert all(winners_of(*agree))
    assert (party.table.game, len(party.table.steps_by("S", "take_back"))) == (undone, 1)


def test_of_a_racing_yes_no_and_move_exactly_one_wins(services):
    party = Party(services, "SW")
    party.move()
    request, west = ask(party, "S"), party["W"]
    replies = [
        partial(ServerServices(services.log).tables.consent, west, request.number, a)
        for a in (True, False)
    ]
    move = partial(ServerServices(services.log).tables.move, west, west.table.game.legal_moves[0])
    (winner,) = filter(None, winners_of(*replies, move))
    assert party.table == winner.table


def test_nothing_is_taken_back_where_that_is_off(services):
    party = Party(services, "SN", take_backs=False)
    party.move()
    assert not party.told("S")["can_take_back"]
    with pytest.raises(OddtrickError, match="Take-backs are off"):
        ask(party, "S")


@pytest.mark.parametrize("other", "NW")
def test_nobody_can_hold_a_deal_up_by_taking_back_without_end(services, other):
    party = Party(services, ("S", other))
    for _ in range(quotas.TAKE_BACKS_PER_SEAT):
        party.move()
        if request := ask(party, "S"):
            answer(party, other, request)
    party.move()
    assert not party.told("S", None)["can_take_back"]
    with pytest.raises(TooMany, match="10 take-backs in one deal"):
        ask(party, "S")
