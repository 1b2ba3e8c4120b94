"""What can go wrong with a database, and finding out whether it takes writes."""

import errno
import secrets
import shutil
import sqlite3
from pathlib import Path

import sqlalchemy as sa

from oddtrick.app.errors import StorageFailure
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.storage.schema import visits

LEAST_FREE_BYTES = 64 * 1024  # SQLite needs 32 KB merely to read
# As the system, SQLite and PostgreSQL each say it.
_FULL = ("ENOSPC", "EDQUOT", "SQLITE_FULL", "53100")
_READ_ONLY = ("EROFS", "EACCES", "SQLITE_READONLY", "25006", "42501")


class UnusableDatabase(OddtrickError):
    """The database cannot be used, and has been left as it was."""


class DiskFull(StorageFailure):
    def __init__(self) -> None:
        super().__init__("The server's disk is full, so that was not saved. Nothing changed.")


class ReadOnly(StorageFailure):
    def __init__(self) -> None:
        super().__init__("The database is read-only, so that was not saved. Nothing changed.")


def try_writing(db: sa.Connection) -> None:
    """In a transaction. It reaches the disk, and leaves nothing there."""
    server = secrets.token_hex(16)
    db.execute(visits.insert(), {"table_id": "", "server": server, "present": [], "until": 0})
    db.execute(visits.delete().where(visits.c.table_id == "", visits.c.server == server))


def write_fault(error: BaseException, file: Path | None = None) -> DiskFull | ReadOnly | None:
    """`file` is SQLite's, which reports some lack of space as any other failure of the disk."""
    cause = getattr(error, "orig", error)
    if isinstance(cause, OSError):
        code = errno.errorcode.get(cause.errno or 0, "")
    else:
        name = "sqlite_errorname" if isinstance(cause, sqlite3.Error) else "sqlstate"
        code = getattr(cause, name, None) or ""
    unexplained = code.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
    if code in _FULL or (unexplained and file and _is_full(file.parent)):
        return DiskFull()
    return ReadOnly() if code.startswith(_READ_ONLY) else None


def _is_full(folder: Path) -> bool:
    return folder.exists() and shutil.disk_usage(folder).free < LEAST_FREE_BYTES
