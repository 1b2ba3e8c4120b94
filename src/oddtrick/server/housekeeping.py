"""Keeping the database in order while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from oddtrick.server.drive_expiry import forget_idle_drives
from oddtrick.server.periodic import Periodic
from oddtrick.server.storage.drive_log import DriveLog
from oddtrick.server.storage.errors import StorageFailure
from oddtrick.server.storage.table_log import TableLog

CHECKPOINT_SECONDS = 1
OPENINGS_SECONDS = 60
SWEEP_SECONDS = 60 * 60


@contextmanager
def housekeeping(tables: TableLog, drives: DriveLog) -> Iterator[None]:
    def sweep() -> None:
        tables.forget_idle_tables()
        forget_idle_drives(drives, tables)

    routines = (
        Periodic("Updating the database's file", tables.db.checkpoint, CHECKPOINT_SECONDS),
        Periodic("Noting which tables were opened", tables.record_openings, OPENINGS_SECONDS),
        Periodic("Clearing away idle tables and drives", sweep, SWEEP_SECONDS),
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
