"""Writes that share a transaction, and so one wait for the disk.

SQLite has one writer at a time. With a sync of 3 ms for each, it could never take 340 moves a
second. Here the writes that arrive during one sync all go into the next.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import sqlalchemy as sa

from oddtrick.server.storage.transactions import Transactions

Write: TypeAlias = Callable[[sa.Connection], bool]


@dataclass
class _Entry:
    write: Write
    tried: bool = False
    result: bool | None = None  # None until it is durable


class Batches:
    def __init__(self, db: Transactions) -> None:
        self._db = db
        self._waiting: list[_Entry] = []
        self._under_way = False
        self._change = threading.Condition()

    def commit(self, write: Write) -> bool:
        """The write's own result, once it is durable. It must not end the transaction itself."""
        entry = _Entry(write)
        with self._change:
            self._waiting.append(entry)
            self._change.wait_for(lambda: entry.tried or not self._under_way)
            batch = [] if entry.tried else self._waiting
            if batch:
                self._waiting, self._under_way = [], True
        if batch:
            self._lead(batch)
        if entry.result is None:  # the batch failed, perhaps through another table's fault
            with self._db.writing() as db:
                return write(db)
        return entry.result

    def _lead(self, batch: list[_Entry]) -> None:
        try:
            with self._db.writing() as db:
                results = [entry.write(db) for entry in batch]
            for entry, result in zip(batch, results, strict=True):
                entry.result = result
        except Exception:
            if len(batch) == 1:
                raise
        finally:
            with self._change:
                for entry in batch:
                    entry.tried = True
                self._under_way = False
                self._change.notify_all()
