"""The services as a server gives them: with a database, threads and the expert's process."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from oddtrick.app.drives.name_lists.workbook import Workbook
from oddtrick.app.errors import StorageFailure
from oddtrick.app.services import Services
from oddtrick.notation.reading import Deals
from oddtrick.server.expert import RemoteExpert
from oddtrick.server.file_reader import FileReader, read_workbook_in_process
from oddtrick.server.periodic import Periodic
from oddtrick.server.presence import SharedPresence
from oddtrick.server.storage.drive_log import SqlDriveLog
from oddtrick.server.storage.table_log import SqlTableLog

T = TypeVar("T")

TIMER_SECONDS = 0.5
EXPERT_SECONDS = 1  # for moves that another server has left undone
CHECKPOINT_SECONDS = 1
OPENINGS_SECONDS = 60
SWEEP_SECONDS = 60 * 60


class ServerServices(Services):
    """The database orders events, so several of these can share one safely."""

    expert: RemoteExpert

    def __init__(
        self,
        log: SqlTableLog,
        seeds: Callable[[], int | None] = lambda: None,
        expert: RemoteExpert | None = None,
    ) -> None:
        self.log, self.drive_log = log, SqlDriveLog(log.db, log.clock)
        self.presence = SharedPresence(log, lambda table_id: self.tables.load(table_id))
        self.file_reader = FileReader()
        # It has a thread of its own, so that a long think holds up no timer.
        self._expert_moves = Periodic("Making the expert's moves", self._move, EXPERT_SECONDS)
        super().__init__(
            log,
            self.drive_log,
            expert or RemoteExpert(),
            self.presence,
            seeds=seeds,
            new_lock=threading.Lock,
            on_work_owed=self._expert_moves.wake,
            database_file=str(log.db.file) if log.db.file else None,
        )

    def read_deal_file(self, data: bytes, use: Callable[[Deals], T]) -> T:
        return self.file_reader.read(data, use)

    def read_workbook(self, data: bytes) -> Workbook:
        return read_workbook_in_process(data)

    @contextmanager
    def running(self) -> Iterator[None]:
        """While this lasts the expert moves, timers run, and the database is kept in order."""
        jobs = (
            self._expert_moves,
            Periodic("Running the turn timer", self.tables.timer.tick, TIMER_SECONDS),
            *self.presence.jobs,
            Periodic("Updating the database's file", self.log.db.checkpoint, CHECKPOINT_SECONDS),
            Periodic("Noting which tables were opened", self.log.record_openings, OPENINGS_SECONDS),
            Periodic("Clearing away idle tables and drives", self._sweep, SWEEP_SECONDS),
        )
        for job in jobs:
            job.start()
        try:
            yield
        finally:
            for job in jobs:
                job.stop()
            self.expert.stop()
            self.file_reader.stop()
            for job in jobs:
                job.join()
            for last_job in (self.log.record_openings, self.log.db.checkpoint):
                with suppress(StorageFailure):  # which is logged where it is raised
                    last_job()

    def _move(self) -> None:
        # Each move calls for another round, so an idle one comes as soon as the last is made.
        if not self.tables.expert_turns.tick():
            self.expert.note_no_table_waits()

    def _sweep(self) -> None:
        self.log.forget_idle_tables()
        self.drive_log.forget_idle_drives(self.log)
