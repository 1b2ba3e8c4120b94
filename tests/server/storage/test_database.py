import sqlite3
from contextlib import closing

import pytest

from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.faults import UnusableDatabase


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:6000])


def scribbled_on(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 4096 + whole[12288:])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(b"a shopping list" * 99), "not a database"),
        (cut_short, "malformed|damaged"),
        (scribbled_on, "malformed|damaged"),
        (lambda p: run_sql(p, "UPDATE alembic_version SET version_num='oddtrick_99'"), "newer"),
        (lambda p: run_sql(p, "DROP TABLE alembic_version"), "not one that Oddtrick made"),
        (lambda p: run_sql(p, "DROP TABLE table_events"), "damaged"),
    ],
)
def test_an_unusable_file_is_left_untouched_with_a_message(tmp_path, damage, message):
    path = tmp_path / "whist.db"
    open_database(path).dispose()
    damage(path)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=message) as refusal:
        open_database(path)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_url_or_an_awkward_path_names_the_file(tmp_path):
    open_database(f"sqlite:///{tmp_path}/new/a.db").dispose()
    for _ in range(2):
        open_database(tmp_path / "Zoë 100% #1.db").dispose()
    assert {path.name for path in tmp_path.rglob("*.db")} == {"a.db", "Zoë 100% #1.db"}


@pytest.mark.parametrize(
    "location", ["mysql://me:secret@host/db", "postgresql:/me:secret@host/db", "sqlite://", "://"]
)
def test_another_kind_of_database_is_refused(location):
    with pytest.raises(UnusableDatabase, match="SQLite file") as refusal:
        open_database(location)
    assert "secret" not in str(refusal.value)
