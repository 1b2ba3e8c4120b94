"""Opening the database: check it, and only then bring it up to date."""

import os
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from oddtrick.server.storage.faults import UnusableDatabase
from oddtrick.server.storage.postgresql import open_postgresql
from oddtrick.server.storage.sqlite import open_sqlite


def default_path() -> Path:
    return platformdirs.user_data_path("oddtrick", appauthor=False) / "oddtrick.sqlite3"


def open_database(location: str | Path) -> sa.Engine:
    """An engine for a PostgreSQL URL, or for a SQLite file given by its path or its URL."""
    found = locate(location)
    return open_sqlite(found) if isinstance(found, Path) else open_postgresql(found)


def locate(location: str | Path) -> Path | sa.URL:
    """Each way of naming one file gives the same path."""
    # A mistyped URL must not become a file, with the password in its name.
    if "://" not in str(location) and not str(location).startswith(("postgresql:", "postgres:")):
        return _real(location)
    try:
        url = sa.make_url(str(location))
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url
    if url and url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return _real(url.database or "")
    raise UnusableDatabase(
        "--db takes a SQLite file, by its path or as sqlite:///whist.db, "
        "or a PostgreSQL database, as postgresql://user@host/name."
    )


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(Path(path).expanduser()))
