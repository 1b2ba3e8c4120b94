import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from oddtrick.app.errors import StorageFailure
from oddtrick.server.storage import postgresql as opening
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.faults import UnusableDatabase
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.postgresql import USER, free_port
from tests.support.stand_in import eventually


def refusal_of(url):
    with pytest.raises(UnusableDatabase) as refusal:
        open_database(url)
    assert "\n" not in str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("UPDATE alembic_version SET version_num = 'oddtrick_99'", "a newer Oddtrick"),
        ("UPDATE alembic_version SET version_num = '1975ea83b712'", "not one that Oddtrick made"),
        ("DROP TABLE alembic_version", "not one that Oddtrick made"),
        ("DROP TABLE table_events", "damaged"),
    ],
)
def test_an_unusable_database_is_left_untouched_with_a_message(postgresql, damage, message):
    url = postgresql.new_schema()
    open_database(url).dispose()
    postgresql.execute(damage, url)
    listing = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema ORDER BY 1"
    before = postgresql.execute(listing, url)
    refusal = refusal_of(url)
    assert message in refusal
    assert f"{USER}:***@127.0.0.1:{postgresql.port}/postgres" in refusal
    assert postgresql.password not in refusal
    assert postgresql.execute(listing, url) == before


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://{user}:hunter2@{server}/postgres", "password authentication failed"),
        ("postgres://{user}@{server}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://{user}:{password}@{server}/nowhere", 'database "nowhere" does not exist'),
        ("postgresql://{user}:hunter2@127.0.0.1:{closed}/whist", "Connection refused"),
        ("postgresql://{user}:hunter2@{server}/postgres?colour=red", "colour"),
        ("postgresql://{user}:hunter2@127.0.0.1/postgres?port=any", "port"),
        ("postgresql://{user}:my@hunter2@{server}/postgres", "write @ as %40"),
        ("postgresql://{user}:my@hunter2/x@{server}/postgres", "write @ as %40"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(postgresql, url, message):
    server, password = f"127.0.0.1:{postgresql.port}", postgresql.password
    refusal = refusal_of(
        url.format(user=USER, password=password, server=server, closed=free_port())
    )
    assert message in refusal
    assert "hunter2" not in refusal
    assert password not in refusal


def test_a_missing_driver_is_named_with_the_way_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "oddtrick[postgresql]" in refusal_of("postgresql://127.0.0.1/whist")


def test_the_password_can_stay_off_the_command_line(postgresql, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", postgresql.password)
    url = postgresql.new_schema().replace(f":{postgresql.password}", "")
    open_database(url).dispose()
    assert postgresql.execute("SELECT count(*) FROM tables", url) == [(0,)]


def test_a_server_waits_for_another_to_finish_making_the_tables(postgresql):
    url = postgresql.new_schema()
    other = open_database(postgresql.new_schema())
    waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with ThreadPoolExecutor(1) as thread, other.begin() as db:
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(opening._UPGRADE_LOCK)))
        opened = thread.submit(open_database, url)
        eventually(lambda: postgresql.execute(waiting))
        assert postgresql.execute("SELECT to_regclass('tables')", url) == [(None,)]
    assert SqlTableLog(opened.result()).versions(["any"]) == {}
    for engine in (other, opened.result()):
        engine.dispose()


def test_a_name_in_any_script_survives_a_database_in_another_encoding(postgresql):
    engine = open_database(postgresql.new_database("ENCODING 'LATIN1' TEMPLATE template0"))
    log, event = SqlTableLog(engine), {"name": "Zoë 李 🂡"}
    log.append("table", 0, [event], checkpoint=True)
    log.append("table", 1, [event])
    assert log.read("table") == [(1, event), (2, event)]
    engine.dispose()


def test_a_server_that_stalls_in_mid_move_loses_its_hold_on_the_table(postgresql, monkeypatch):
    url = postgresql.new_schema()
    log = SqlTableLog(open_database(url))
    monkeypatch.setattr(opening, "STALL_SECONDS", 1)
    stalled = SqlTableLog(opening._engine(sa.make_url(url)))
    log.append("table", 0, [{}], checkpoint=True)

    def stall():
        with stalled.db.writing() as db:
            db.exec_driver_sql("UPDATE tables SET version = 9")
            assert log.append("table", 1, [{}])

    with pytest.raises(StorageFailure):
        stall()
    assert log.versions(["table"]) == {"table": 2}
    for engine in (stalled.db.engine, log.db.engine):
        engine.dispose()
