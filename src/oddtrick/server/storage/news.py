"""Telling the other servers that a table has changed, through PostgreSQL's LISTEN and NOTIFY.

News is only a hint to look: it can be lost, and SQLite carries none.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import sqlalchemy as sa

from oddtrick.server.storage.transactions import Transactions

CHANNEL = "oddtrick"
GLANCE_SECONDS = 0.2  # how soon listening can stop


class News(NamedTuple):
    table_id: str
    version: int | None = None  # None if it is the people present who have changed


def announce_presence(db: sa.Connection, table_id: str) -> None:
    """It is sent if and when the transaction commits. `appending` sends the news of events."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, table_id))


def listen(db: Transactions, stopped: Callable[[], bool]) -> Iterator[News | None]:
    """News until `stopped`. None comes first: anything before it has been missed."""
    with db.reading() as connection:
        driver: Any = connection.connection.driver_connection
        connection.detach()  # a connection that listens must not go back to the pool
        try:
            driver.autocommit = True
            driver.execute(f"LISTEN {CHANNEL}")
            yield None
            while not stopped():
                for notice in driver.notifies(timeout=GLANCE_SECONDS):
                    table_id, _, version = notice.payload.partition(" ")
                    yield News(table_id, int(version) if version.isdecimal() else None)
        finally:
            connection.invalidate()  # or a lost one would be rolled back, with a traceback
            driver.close()
