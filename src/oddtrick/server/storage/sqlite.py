"""A database in a SQLite file."""

import errno
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from oddtrick.server.storage.faults import (
    DiskFull,
    ReadOnly,
    UnusableDatabase,
    try_writing,
    write_fault,
)
from oddtrick.server.storage.upgrading import (
    VERSION_QUERY,
    VERSION_TABLE,
    NotOurs,
    require_ours,
    upgrade,
)

BUSY_SECONDS = 10
QUIET_SECONDS = 1
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_DURABLY = (
    "synchronous=FULL",
    "fullfsync=ON",  # or a Mac's disk may still hold the write when the battery dies
)


def open_sqlite(path: Path) -> sa.Engine:
    """`path` is absolute. A missing file is created."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Asked first, as SQLite would leave read-only files beside it, in the way of a later start.
        if not all(os.access(part, os.W_OK) for part in (path.parent, path) if part.exists()):
            raise OSError(errno.EACCES, "Permission denied")
        if path.exists():
            _inspect(path)
        engine = _engine(path)
        with engine.connect().execution_options(immediate=True) as connection, connection.begin():
            upgrade(connection)
            try_writing(connection)
    except (NotOurs, OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
        cause, remedy = _cause_and_remedy(error, path)
        raise UnusableDatabase(
            f"Cannot use the database {path}: {cause}. It has been left untouched. "
            f"{remedy}, or choose another file with --db."
        ) from error
    return engine


def checkpoint(path: Path) -> None:
    """Copy the write-ahead log into the file, waiting for nobody. A quiet log is emptied too."""
    try:
        log = Path(f"{path}-wal").stat()
    except FileNotFoundError:
        return
    if log.st_size:
        # Emptying it erases what was deleted, but would slow a server that is busy writing.
        mode = "TRUNCATE" if abs(time.time() - log.st_mtime) > QUIET_SECONDS else "PASSIVE"
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=0)) as db:
            for pragma in (*_DURABLY, f"wal_checkpoint({mode})"):
                db.execute(f"PRAGMA {pragma}")


def _cause_and_remedy(error: Exception, path: Path) -> tuple[object, str]:
    cause = getattr(error, "orig", error)
    match write_fault(error, path):
        case DiskFull():
            return "the disk is full", "Free some space and start again"
        case ReadOnly():
            return "it or its folder is read-only", "Allow writing to both"
    if isinstance(cause, NotOurs) or getattr(cause, "sqlite_errorname", "").startswith(_DAMAGE):
        return cause, "Move it elsewhere to start afresh"
    return cause, "Check that the disk has room and that no other program has it open"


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
        for pragma in ("journal_mode=WAL", *_DURABLY, "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A transaction that reads before it writes must take the write lock at once.
        immediate = connection.get_execution_options().get("immediate")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if immediate else "BEGIN")

    return engine
