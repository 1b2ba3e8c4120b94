"""Servers and PostgreSQL die in the middle of many games."""

import itertools
import re
from contextlib import nullcontext

import pytest
import sqlalchemy as sa

from oddtrick.app.tables.store import TableStore
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.schema import table_events
from oddtrick.server.storage.table_log import SqlTableLog
from tests.faults.crowd import Crowd
from tests.support.stand_in import eventually

pytestmark = pytest.mark.timeout(400)


def check_nothing_was_lost_or_doubled(crowd, database):
    engine = open_database(database)
    store = TableStore(SqlTableLog(engine), lambda table: None, nullcontext)
    for me in crowd.people:
        with engine.connect() as db:
            query = sa.select(table_events.c.version, table_events.c.event)
            events = dict(db.execute(query.where(table_events.c.table_id == me.id)).all())
        table = store.load(me.id)  # which checks each move against the rules
        assert sorted(events) == list(range(1, table.version + 1))
        assert list(table.game.winners) == me.last_state["winners"] != []

        mine = {(v, e["move"]) for v, e in events.items() if "move" in e and e["seat"] == me.seat}
        assert len(dict(me.acknowledged)) == len(me.acknowledged)
        assert set(me.acknowledged) <= mine <= set(me.acknowledged) | me.unanswered

        assert len(set(me.pushed)) == len(me.pushed)
        versions = [0, *(version for version, _ in me.pushed)]
        assert versions == sorted(versions)
        assert versions[-1] == table.version
        for before, after in itertools.pairwise(versions):
            # A stream holds only the current deal, so it may skip to the start of the next.
            assert after <= before + 1 or events[after]["kind"] == "deal"
    assert any(me.setbacks for me in crowd.people)
    engine.dispose()


def test_no_move_is_lost_or_doubled_when_a_server_on_sqlite_is_killed(start_workers, tmp_path):
    database = str(tmp_path / "whist.db")
    (worker,) = start_workers(1, database)
    crowd = Crowd([worker])
    with crowd.playing():
        for _ in range(2):
            crowd.await_moves(60)
            worker.kill()
            worker.start_again()
    check_nothing_was_lost_or_doubled(crowd, database)
    assert worker.log == ""


def test_no_move_is_lost_or_doubled_when_each_of_two_workers_is_killed(start_workers, database):
    first, second = workers = start_workers(2, database)
    crowd = Crowd(workers)
    with crowd.playing():
        crowd.await_moves(60)
        first.kill()
        first.start_again()
        crowd.await_moves(20)
        second.kill()
        crowd.await_moves(20)
        crowd.workers = [first]  # as a proxy gives up on it
    check_nothing_was_lost_or_doubled(crowd, database)
    assert first.log == second.log == ""


def test_no_move_is_lost_or_doubled_when_postgresql_restarts(start_workers, own_postgresql):
    database = own_postgresql.new_database()
    workers = start_workers(2, database)
    crowd = Crowd(workers)
    with crowd.playing():
        for mode in ("immediate", "fast"):
            crowd.await_moves(60)
            own_postgresql.stop(mode)
            wanted = sum(me.setbacks for me in crowd.people) + 20
            eventually(lambda n=wanted: sum(me.setbacks for me in crowd.people) >= n)
            own_postgresql.start()
    check_nothing_was_lost_or_doubled(crowd, database)
    for worker in workers:
        lines = worker.log.splitlines()
        assert 2 <= len(lines) <= 4, worker.log
        assert all(line.startswith("The database ") for line in lines), worker.log
        assert own_postgresql.password not in worker.log
        assert not re.search(r"[0-9a-f]{32}|\b[SHDC][2-9TJQKA]\b", worker.log)
