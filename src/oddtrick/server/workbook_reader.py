"""Reading a spreadsheet in a process of its own.

A file of 5 KB with one stray cell can ask for 3 GB, and would take the server with it.
"""

import os
import sys
from contextlib import suppress

from oddtrick.app.drives.name_lists.workbook import (
    TOO_LARGE_TO_READ,
    UnreadableWorkbook,
    Workbook,
    read_workbook,
)
from oddtrick.server.worker import Worker, WorkerFailure

MEMORY_MB, READING_SECONDS = 400, 15


def read_workbook_in_process(data: bytes) -> Workbook:
    worker = Worker()
    try:
        return worker.call(_read_within_limit, data, seconds=READING_SECONDS)
    except WorkerFailure:
        raise UnreadableWorkbook(TOO_LARGE_TO_READ) from None
    finally:
        worker.kill()


def _read_within_limit(data: bytes) -> Workbook:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # or an abort is dumped on the host's terminal
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS may refuse it
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB * 2**20,) * 2)
    return read_workbook(data)
