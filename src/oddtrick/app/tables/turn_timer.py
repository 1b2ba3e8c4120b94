"""Moving for a person whose time has run out, and agreeing to a take-back for one who has gone.

The deadline is stored, so any server can do it.
"""

from contextlib import suppress

from oddtrick.app.errors import DamagedTable, MovedOn, NoSuchTable
from oddtrick.app.levels import STEADY
from oddtrick.app.protocols import Event, Presence, TableLog
from oddtrick.app.tables.bot_moves import bot_move
from oddtrick.app.tables.expert_turns import ExpertTurns
from oddtrick.app.tables.store import TableStore
from oddtrick.app.tables.table import TIMER, Table
from oddtrick.app.tables.take_backs import pending_request, timeout_events


class TurnTimer:
    def __init__(
        self, log: TableLog, tables: TableStore, expert_turns: ExpertTurns, presence: Presence
    ) -> None:
        self._presence = presence
        self._log, self._tables, self._expert_turns = log, tables, expert_turns
        self._serving_since: float | None = log.clock()

    def tick(self) -> None:
        # It stays unset if the database fails, because nobody can move meanwhile.
        since, self._serving_since = self._serving_since, None
        overdue = self._log.overdue()
        self._serving_since = since = self._log.clock() if since is None else since
        for table_id in overdue:
            with suppress(MovedOn, DamagedTable, NoSuchTable):
                table = self._tables.load(table_id)
                if events := self._answers(table, since) or self._late_move(table, since):
                    self._expert_turns.wake_expert_for(self._tables.save(table, events))

    def _answers(self, table: Table, serving_since: float) -> list[Event]:
        if (request := pending_request(table)) is None:
            return []
        waited = self._log.clock() - max(request.asked_at, serving_since)
        return timeout_events(table, request, self._presence.present(table), waited)

    def _late_move(self, table: Table, serving_since: float) -> list[Event]:
        if table.deadline is None:
            return []
        # Nobody loses a turn to a restart: they have their time again.
        if max(table.deadline, serving_since + table.allows.timer) > self._log.clock():
            return []
        return [bot_move(table, STEADY) | {"by": TIMER}]
