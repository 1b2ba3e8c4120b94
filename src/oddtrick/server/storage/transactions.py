"""Reading and writing, with a database's faults logged and turned into one error."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa

from oddtrick.app.errors import StorageFailure
from oddtrick.server.storage.faults import try_writing, write_fault
from oddtrick.server.storage.outages import NOT_ANSWERING, Outages, first_line
from oddtrick.server.storage.sqlite import checkpoint


class Transactions:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_postgresql = engine.dialect.name == "postgresql"
        self.file = None if self.is_postgresql else Path(engine.url.database or "")
        # SQLite has one writer at a time, and sleeps while it waits: a queue is quicker.
        self._writer: AbstractContextManager[object] = (
            nullcontext() if self.is_postgresql else threading.Lock()
        )
        self._outages = Outages()
        self._faults = (sa.exc.DBAPIError, sa.exc.TimeoutError, engine.dialect.loaded_dbapi.Error)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """For one query. On PostgreSQL a transaction around it would take two more round trips."""
        return self.autocommitting() if self.is_postgresql else self._connected()

    @contextmanager
    def autocommitting(self) -> Iterator[sa.Connection]:
        """For PostgreSQL: each statement is all or nothing, and durable on return."""
        with self._connected() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """All or nothing, and durable on leaving."""
        with self._writer, self._connected() as connection, connection.begin():
            yield connection

    def require_writable(self) -> None:
        with self.writing() as db:
            try_writing(db)

    def checkpoint(self) -> None:
        """Leave all that has been written in SQLite's one file, where a copy will find it."""
        if self.file:
            with self._reporting():
                checkpoint(self.file)

    @contextmanager
    def _connected(self) -> Iterator[sa.Connection]:
        with self._reporting():
            with self._outages.connecting():
                connection = self.engine.connect()
            with connection:
                yield connection

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except self._faults as error:
            self._outages.report(error)
            raise write_fault(error, self.file) or StorageFailure(self._sentence(error)) from error

    def _sentence(self, error: Exception) -> str:
        """PostgreSQL's own words are for the log alone: they name hosts, users and files."""
        if not isinstance(error, sa.exc.DBAPIError):
            return NOT_ANSWERING
        if not self.is_postgresql:
            return f"The database failed: {first_line(error)}. Nothing changed."
        # A commit that was cut off may have landed.
        answered = getattr(error.orig, "sqlstate", None) and not error.connection_invalidated
        return "The database failed. Nothing changed." if answered else NOT_ANSWERING
