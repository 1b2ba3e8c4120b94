"""All that a handler can reach."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar

from oddtrick.app.drives.name_lists.workbook import Workbook, read_workbook
from oddtrick.app.drives.store import DriveStore
from oddtrick.app.protocols import DriveLog, Expert, NewLock, Presence, TableLog
from oddtrick.app.tables.service import TableService
from oddtrick.notation.reading import Deals, deals_in

T = TypeVar("T")


class Services:
    def __init__(
        self,
        table_log: TableLog,
        drive_log: DriveLog,
        expert: Expert,
        presence: Presence,
        *,
        seeds: Callable[[], int | None] = lambda: None,
        new_lock: NewLock = nullcontext,
        on_work_owed: Callable[[], None] = lambda: None,
        database_file: str | None = None,
    ) -> None:
        """`seeds` gives one for each shuffle; None leaves it to the system."""
        self.clock, self.expert = table_log.clock, expert
        self.database_file = database_file  # for the privacy page to name
        self.tables = TableService(table_log, expert, presence, seeds, new_lock, on_work_owed)
        self.drives = DriveStore(drive_log, new_lock)

    def read_deal_file(self, data: bytes, use: Callable[[Deals], T]) -> T:
        """A home may do this in another process, so `use` and its answer must pickle."""
        return use(deals_in(data))

    def read_workbook(self, data: bytes) -> Workbook:
        """A home may do this in another process too."""
        return read_workbook(data)

    def tick(self) -> bool:
        """Do some of the work that is owed: timers, and the expert's moves. True if more may be."""
        self.tables.timer.tick()
        return self.tables.expert_turns.tick()
