"""A database in a SQLite file."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from oddtrick.storage.errors import UnusableDatabase
from oddtrick.storage.upgrading import VERSION_QUERY, VERSION_TABLE, NotOurs, require_ours, upgrade

BUSY_SECONDS = 10
_WAY_OUT = "Move it elsewhere to start afresh, or choose another file with --db."


def open_sqlite(path: Path) -> sa.Engine:
    """A missing file is created."""
    path = path.expanduser().absolute()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            _inspect(path)
        engine = _engine(path)
        with engine.connect().execution_options(immediate=True) as connection, connection.begin():
            upgrade(connection)
    except (NotOurs, OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
        cause = getattr(error, "orig", error)
        raise UnusableDatabase(
            f"Cannot use the database {path}: {cause}. It has been left untouched. {_WAY_OUT}"
        ) from error
    return engine


def _inspect(path: Path) -> None:
    """Refuse a file that is damaged, newer or another program's, without writing to it."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as reader:
        if reader.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise NotOurs("it is damaged")
        names = {name for (name,) in reader.execute("SELECT name FROM sqlite_master")}
        row = VERSION_TABLE in names and reader.execute(VERSION_QUERY).fetchone()
    require_ours(str(path), names, str(row[0]) if row else "")


def _engine(path: Path) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": BUSY_SECONDS},
        hide_parameters=True,  # or an error in the log would show the cards
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        # The driver's own transactions leave out schema changes, so `begin` below replaces them.
        connection.isolation_level = None
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "fullfsync=ON",  # or a Mac's disk may still hold the write when the battery dies
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A transaction that reads before it writes must take the write lock at once.
        immediate = connection.get_execution_options().get("immediate")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if immediate else "BEGIN")

    return engine
