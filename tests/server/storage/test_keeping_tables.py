import pytest

from oddtrick.app.protocols import DAY
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.old_databases import restore
from tests.support.party import Clock
from tests.support.seated import Seated


def stored_tables(log):
    with log.db.reading() as db:
        return set(db.exec_driver_sql("SELECT table_id FROM table_events").scalars())


@pytest.mark.parametrize(
    ("kept_days", "idle_days", "left"),
    [
        (None, 29, {"played", "unplayed"}),
        (None, 31, {"played"}),
        (None, 10_000, {"played"}),
        (365, 364, {"played"}),
        (365, 366, set()),
        (7, 8, set()),
    ],
)
def test_a_table_that_was_played_at_outlasts_one_that_was_not(engine, kept_days, idle_days, left):
    log = SqlTableLog(engine, clock := Clock(), kept_days)
    for table in ("played", "unplayed"):
        log.append(table, 0, [{}, {}], checkpoint=True)
    log.append("played", 2, [{}])
    clock.now += idle_days * DAY
    log.forget_idle_tables()
    assert stored_tables(log) == left


def test_opening_a_table_starts_its_time_again(client, engine):
    opened, left_alone = Seated.at_new_table(client), Seated.at_new_table(client)
    opened.move(), left_alone.move()
    now = SqlTableLog(engine).clock()
    log = SqlTableLog(engine, lambda: now + 300 * DAY)
    ServerServices(log).tables.access(opened.id, opened.token)
    log.record_openings()
    for days, left in ((664, {opened.id}), (666, set())):
        log = SqlTableLog(engine, lambda days=days: now + days * DAY, kept_days=365)
        log.forget_idle_tables()
        assert stored_tables(log) == left


def test_tables_from_before_openings_were_noted_get_their_full_time(database):
    people = restore("database-2", database)
    engine = open_database(database)
    now = SqlTableLog(engine).clock()
    log = SqlTableLog(engine, lambda: now + 364 * DAY, kept_days=365)
    log.forget_idle_tables()
    assert stored_tables(log) == {person["id"] for person in people}
    engine.dispose()
