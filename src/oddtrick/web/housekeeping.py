"""Keeping the database in order while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from oddtrick.halls.expiry import forget_idle_drives
from oddtrick.storage.drive_log import DriveLog
from oddtrick.storage.errors import StorageFailure
from oddtrick.storage.table_log import TableLog
from oddtrick.tables.routine import Routine

CHECKPOINT_SECONDS = 1
OPENINGS_SECONDS = 60
SWEEP_SECONDS = 60 * 60


@contextmanager
def housekeeping(tables: TableLog, drives: DriveLog) -> Iterator[None]:
    def sweep() -> None:
        tables.forget_idle_tables()
        forget_idle_drives(drives, tables)

    routines = (
        Routine("Updating the database's file", tables.db.checkpoint, CHECKPOINT_SECONDS),
        Routine("Noting which tables were opened", tables.record_openings, OPENINGS_SECONDS),
        Routine("Clearing away idle tables and drives", sweep, SWEEP_SECONDS),
    )
    for routine in routines:
        routine.start()
    try:
        yield
    finally:
        for routine in routines:
            routine.stop()
            routine.join()
        for last_job in (tables.record_openings, tables.db.checkpoint):
            with suppress(StorageFailure):  # which is logged where it is raised
                last_job()
