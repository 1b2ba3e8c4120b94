"""Making the expert's moves. The database is their queue, so a restart loses none."""

from collections.abc import Callable
from contextlib import suppress

from oddtrick.app.errors import BUSY, DamagedTable, ExpertBusy, ExpertStopped, MovedOn, NoSuchTable
from oddtrick.app.levels import EXPERT
from oddtrick.app.protocols import Expert, TableLog
from oddtrick.app.tables.bot_moves import bot_move
from oddtrick.app.tables.store import TableStore
from oddtrick.app.tables.table import Table

MOST_TABLES_WAITING = 100
CLAIM_SECONDS = 3  # then another server may take the move up, in case this one has died


class ExpertTurns:
    """The tables that wait get one move each, in turn."""

    def __init__(
        self, log: TableLog, tables: TableStore, expert: Expert, on_move_owed: Callable[[], None]
    ) -> None:
        self._log, self._tables, self._expert = log, tables, expert
        self._on_move_owed = on_move_owed

    def require_queue_space(self, table: Table) -> None:
        waiting = self._log.with_bot_to_move() if table.seats_expert else ()
        if len(waiting) >= MOST_TABLES_WAITING and table.id not in waiting:
            raise ExpertBusy(BUSY)

    def wake_expert_for(self, table: Table) -> None:
        """Get the expert ready if it sits here, and have it move if it is its turn."""
        if table.seats_expert:
            self._expert.prepare()
        if table.kind_to_move == EXPERT:
            self._on_move_owed()

    def tick(self) -> bool:
        """One move at each table that waits. False if there were none."""
        idle = True
        for table_id in self._log.with_bot_to_move():
            if self._log.claim(table_id, CLAIM_SECONDS):
                idle = False
                try:
                    self._move(table_id)
                except ExpertStopped:
                    self._log.release(table_id)
                    raise
        return not idle

    def _move(self, table_id: str) -> None:
        # A move lands only on the version that it was chosen for, so it is never made twice.
        with suppress(MovedOn, DamagedTable, NoSuchTable):
            table = self._tables.load(table_id)
            if table.kind_to_move == EXPERT:
                self._on_move_owed()  # the next seat may be the expert's too
                self._tables.save(table, [bot_move(table, EXPERT, self._expert.advise)])
