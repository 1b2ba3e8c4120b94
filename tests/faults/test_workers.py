"""Two servers on one PostgreSQL, where any request may go to either."""

import itertools
from concurrent.futures import ThreadPoolExecutor

from oddtrick.server.storage.outages import NOT_ANSWERING
from tests.support.seated import Seated

# Then only a notification can tell one server what happened at the other.
NO_CHECKS = {"CHECK_SECONDS": "3600"}


def table_across(first, second):
    """A host at one server, and a guest at the other."""
    host = Seated.at_new_table(first.client, game="german", seats={"S": "me", "N": "open"})
    return host, Seated(second.client, host.id, host.join("N", "Zoë").json()["token"])


def move_in_turn(*people):
    return next(me for me in people if me.state["legal_moves"]).move()["version"]


def await_away(messages, seats):
    def away(message):
        return {seat["seat"] for seat in message["company"]["seats"] if seat["away"]}

    assert any(away(message) == seats for message in messages)


def test_a_move_at_one_worker_is_pushed_by_the_other(start_workers, database):
    first, second = start_workers(2, database, **NO_CHECKS)  # together, on an empty database
    host, guest = table_across(first, second)
    guest.client = first.client
    with second.streaming(guest) as messages:
        next(messages)
        for _ in range(10):
            version = move_in_turn(host, guest)
            assert any(message["version"] == version for message in messages)
    assert first.log == second.log == ""


def test_of_moves_and_claims_that_race_between_workers_one_wins(start_workers, database):
    workers = start_workers(2, database)

    def race(path, bodies, headers=None):
        def send(worker, body):
            return worker.client.post(f"/api/tables/{host.id}/{path}", json=body, headers=headers)

        with ThreadPoolExecutor(len(bodies)) as threads:
            answers = list(threads.map(send, itertools.cycle(workers), bodies))
        assert sorted(a.status_code for a in answers) == [200] + [409] * (len(bodies) - 1)
        return next(answer.json() for answer in answers if answer.status_code == 200)

    host = Seated.at_new_table(workers[0].client, game="german", seats={"S": "me", "N": "open"})
    joined = race("join", [{"seat": "N", "name": name} for name in "ABCDEF"])
    guest = Seated(workers[1].client, host.id, joined["token"])
    for _ in range(10):
        me = host if host.state["legal_moves"] else guest
        state = me.state
        bodies = [{"version": state["version"], "move": m} for m in state["legal_moves"][:3] * 2]
        assert race("moves", bodies, me.headers) == me.state


def test_who_is_away_is_known_at_every_worker(start_workers, database):
    first, second = start_workers(2, database, **NO_CHECKS)
    host, guest = table_across(first, second)
    with first.streaming(host) as messages:
        await_away(messages, {"N"})
        with second.streaming(guest) as theirs:
            await_away(theirs, set())
            await_away(messages, set())
        await_away(messages, {"N"})


def test_the_people_at_a_dead_worker_are_soon_away(start_workers, database):
    first, second = start_workers(2, database, CHECK_SECONDS="0.5", LEASE_SECONDS="3")
    host, guest = table_across(first, second)
    with first.streaming(host) as messages, second.streaming(guest):
        await_away(messages, set())
        second.kill()
        await_away(messages, {"N"})


def test_an_outage_is_said_plainly_and_pushing_goes_on_after_it(start_workers, own_postgresql):
    first, second = start_workers(2, own_postgresql.new_database(), **NO_CHECKS)
    host, guest = table_across(first, second)
    guest.client = first.client
    move = {"version": host.state["version"], "move": "SA"}
    with second.streaming(guest) as messages:
        next(messages)
        own_postgresql.stop()
        for _ in range(20):
            for answer in (
                first.client.post("/api/tables"),
                first.client.post(f"/api/tables/{host.id}/moves", json=move, headers=host.headers),
                first.client.post("/api/codes", json={"code": "12345678"}),
            ):
                assert (answer.status_code, answer.json()) == (503, {"detail": NOT_ANSWERING})
        assert first.client.get("/health").status_code == 503
        assert first.client.get("/guide").status_code == 200
        own_postgresql.start()
        first.await_health()
        for _ in range(5):
            version = move_in_turn(host, guest)
            assert any(message["version"] == version for message in messages)
    failed, recovered = first.log.splitlines()
    assert failed.startswith("The database failed: ")
    assert recovered == "The database is answering again."
