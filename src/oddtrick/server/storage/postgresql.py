"""A database in PostgreSQL, which any number of servers can share."""

import logging
from typing import Any

import sqlalchemy as sa

from oddtrick.server.storage.faults import UnusableDatabase, try_writing
from oddtrick.server.storage.outages import first_line
from oddtrick.server.storage.upgrading import (
    VERSION_QUERY,
    VERSION_TABLE,
    NotOurs,
    require_ours,
    upgrade,
)

CONNECTIONS = 10  # for each server, and one more to listen on
PATIENCE_SECONDS = 5
STALL_SECONDS = 10  # a server that stalls or vanishes in mid-move keeps that table locked no longer
_UPGRADE_LOCK = int.from_bytes(b"oddtrick")
# Without these, a database that vanished with no goodbye would be waited for for hours.
_DRIVER_DEFAULTS = {
    "connect_timeout": str(PATIENCE_SECONDS),
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
    "application_name": "oddtrick",
}


def open_postgresql(url: sa.URL) -> sa.Engine:
    """The database must exist. If it is empty, it is given Oddtrick's tables."""
    if "@" in f"{url.host}{url.database}":  # the rest of a password, which must not be shown
        raise UnusableDatabase("In the password of a database's URL, write @ as %40.")
    name = url.set(query={}).render_as_string(hide_password=True)
    try:
        engine = _engine(url)
        try:
            _bring_up_to_date(engine, name)
        except BaseException:
            engine.dispose()
            raise
    except ImportError as error:
        raise UnusableDatabase(
            "PostgreSQL needs its driver. Install Oddtrick with the extra: oddtrick[postgresql]."
        ) from error
    except (NotOurs, sa.exc.DBAPIError, sa.exc.ArgumentError) as error:
        raise UnusableDatabase(
            f"Cannot use the database {name}: {first_line(error)}. It has been left untouched."
        ) from error
    return engine


def _bring_up_to_date(engine: sa.Engine, name: str) -> None:
    with engine.begin() as connection:
        # Servers that start together take it in turns.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
        names = sa.inspect(connection).get_table_names()
        revision = VERSION_TABLE in names and connection.scalar(sa.text(VERSION_QUERY))
        require_ours(name, names, revision or "")
        upgrade(connection)
        try_writing(connection)


def _engine(url: sa.URL) -> sa.Engine:
    # It would add a warning of its own to each failed write.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg", query=_DRIVER_DEFAULTS | dict(url.query)),
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=PATIENCE_SECONDS,
        isolation_level="READ COMMITTED",  # so that the loser of a race finds it lost
        hide_parameters=True,  # or an error in the log would show the cards
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.execute(f"SET idle_in_transaction_session_timeout = '{STALL_SECONDS}s'")
        connection.commit()

    return engine
