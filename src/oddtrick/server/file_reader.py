"""Reading deal files and spreadsheets in other processes, without holding up the tables."""

import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from oddtrick.app.drives.name_lists.workbook import (
    TOO_LARGE_TO_READ,
    UnreadableWorkbook,
    Workbook,
    read_workbook,
)
from oddtrick.app.errors import TooMany
from oddtrick.notation.reading import Deals, deals_in
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.worker import Worker, WorkerFailure

T = TypeVar("T")

SMALL_FILE_BYTES = 64 * 1024  # read in less time than a process takes to start
READING_SECONDS = 300  # this only ends a worker that has hung
KEPT_SECONDS = 600
WORKBOOK_MB, WORKBOOK_SECONDS = 400, 15

logger = logging.getLogger(__name__)


class FileReader:
    """A large file gets a process, since a thread would take turns with every table's requests.

    The process keeps the last file for a while, so that its other pages come quickly.
    """

    def __init__(self) -> None:
        self.worker: Worker | None = None
        self._reading = threading.Lock()
        self._expiry: threading.Timer | None = None

    def read(self, data: bytes, use: Callable[[Deals], T]) -> T:
        if len(data) <= SMALL_FILE_BYTES:
            return use(deals_in(data))
        if not self._reading.acquire(blocking=False):  # one at a time bounds the memory
            raise TooMany("Another large file is being read. Yours will follow.")
        try:
            self._cancel_expiry()
            if not (self.worker and self.worker.is_alive):
                self.worker = Worker()
            answer: T = self.worker.call(_use_cached, data, use, seconds=READING_SECONDS)
            return answer
        except WorkerFailure as error:
            logger.error("A file was not read. %s", error)
            raise OddtrickError("The file could not be read to its end. Split it.") from None
        finally:
            self._expiry = threading.Timer(KEPT_SECONDS, self.stop)
            self._expiry.daemon = True
            self._expiry.start()
            self._reading.release()

    def stop(self) -> None:
        """End the process, and any reading that it is doing."""
        self._cancel_expiry()
        if self.worker:
            self.worker.kill()

    def _cancel_expiry(self) -> None:
        if self._expiry:
            self._expiry.cancel()


_cached_deals = lru_cache(maxsize=1)(deals_in)


def _use_cached(data: bytes, use: Callable[[Deals], T]) -> T:
    return use(_cached_deals(data))


def read_workbook_in_process(data: bytes) -> Workbook:
    """A file of 5 KB with one stray cell can ask for 3 GB, and would take the server with it."""
    worker = Worker()
    try:
        return worker.call(_read_within_limit, data, seconds=WORKBOOK_SECONDS)
    except WorkerFailure:
        raise UnreadableWorkbook(TOO_LARGE_TO_READ) from None
    finally:
        worker.kill()


def _read_within_limit(data: bytes) -> Workbook:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # or an abort is dumped on the host's terminal
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS may refuse it
            resource.setrlimit(resource.RLIMIT_DATA, (WORKBOOK_MB * 2**20,) * 2)
    return read_workbook(data)
