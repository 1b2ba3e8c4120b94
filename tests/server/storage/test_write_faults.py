"""A full or read-only disk is named, on starting and in mid-game. The disk is a real, tiny one."""

import subprocess
from contextlib import suppress

import pytest
import sqlalchemy as sa
from starlette.testclient import TestClient

from oddtrick.server.app import create_app
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.faults import UnusableDatabase
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.seated import Seated
from tests.support.stand_in import eventually


@pytest.fixture
def disk(tmp_path):
    try:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", tmp_path], check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("mounting a disk needs Linux and root")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def fill(disk):
    with suppress(OSError):
        (disk / "films").write_bytes(bytes(2_000_000))


def make_read_only(disk):
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)


@pytest.mark.parametrize("is_new", [False, True])
@pytest.mark.parametrize(
    ("fault", "cause"), [(fill, "disk is full"), (make_read_only, "read-only")]
)
def test_starting_names_the_cause_and_does_not_blame_the_database(disk, fault, cause, is_new):
    if not is_new:
        open_database(disk / "whist.db").dispose()
    fault(disk)
    with pytest.raises(UnusableDatabase, match=cause) as refusal:
        open_database(disk / "whist.db")
    assert "afresh" not in str(refusal.value)


def test_a_disk_that_fills_in_mid_game_is_named_and_play_goes_on_once_there_is_room(disk):
    engine = open_database(disk / "whist.db")
    with TestClient(create_app(ServerServices(SqlTableLog(engine))), "http://localhost") as client:
        me = Seated.at_new_table(client)
        before = me.state
        eventually(lambda: not (disk / "whist.db-wal").stat().st_size)
        fill(disk)
        health = client.get("/health")
        assert (health.status_code, health.json()) == (503, {"status": "disk full"})
        refusal = me.post("moves", move=before["legal_moves"][0])
        assert (refusal.status_code, "disk is full" in refusal.text) == (503, True)
        assert me.state == before
        (disk / "films").unlink()
        assert client.get("/health").json() == {"status": "ok"}
        assert me.move()["version"] > before["version"]
    engine.dispose()


def test_a_database_that_becomes_read_only_is_named(engine):
    forbid = {
        "sqlite": "PRAGMA query_only=ON",
        "postgresql": "SET default_transaction_read_only=on",
    }[engine.dialect.name]
    engine.dispose()
    sa.event.listen(engine, "connect", lambda db, _: (db.execute(forbid), db.commit()))
    client = TestClient(create_app(ServerServices(SqlTableLog(engine))), "http://localhost")
    health = client.get("/health")
    assert (health.status_code, health.json()) == (503, {"status": "read-only"})
    assert "read-only" in client.post("/api/tables").json()["detail"]
