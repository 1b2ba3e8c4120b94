"""Tables on their way into and out of the log. The latest used are kept in memory."""

import re
import secrets
from collections.abc import Callable, Sequence
from functools import reduce

from cachetools import LRUCache

from oddtrick.app.errors import DamagedTable, MovedOn, NoSuchTable, StorageFailure
from oddtrick.app.levels import EXPERT
from oddtrick.app.protocols import Event, NewLock, TableLog
from oddtrick.app.tables.bot_moves import quick_move
from oddtrick.app.tables.table import Table
from oddtrick.app.tables.take_backs import pending_request
from oddtrick.rules.errors import OddtrickError

# A table holds its whole match, at some 20 KB a deal. The current one holds every position.
DEALS_IN_MEMORY = 10_000
CURRENT_DEAL_WEIGHT = 5
_TABLE_ID = re.compile("[0-9a-f]{32}")


class TableStore:
    """The database orders events, so several stores can share one safely."""

    def __init__(
        self, log: TableLog, on_change: Callable[[Table], None], new_lock: NewLock
    ) -> None:
        self._log, self._on_change = log, on_change
        self._recent = LRUCache[str, Table](DEALS_IN_MEMORY, _weight)
        self._recent_lock = new_lock()

    def create(self, event: Event, table_id: str | None = None) -> Table:
        """Raises `MovedOn` if another table has that id, or the event's short code."""
        event, table_id = self._stamped(event), table_id or secrets.token_hex(16)
        return self._write(Table.start(table_id, 1, event), [event], quick_move)

    def save(
        self,
        table: Table,
        events: Sequence[Event],
        reply: Callable[[Table], Event | None] = quick_move,
    ) -> Table:
        """Store events with the quick bots' replies, so that no crash parts them."""
        stamped = list(map(self._stamped, events))
        return self._write(reduce(Table.after, stamped, table), stamped, reply)

    def remembered(self, table_id: str) -> Table | None:
        """As this home last saw it, without asking the log."""
        with self._recent_lock:
            return self._recent.get(table_id)

    def load(self, table_id: str) -> Table:
        known = self.remembered(table_id)
        try:
            table = self._caught_up(table_id, known) if _TABLE_ID.fullmatch(table_id) else None
        except StorageFailure:
            raise
        except (OddtrickError, LookupError, TypeError, ValueError, AttributeError) as error:
            raise DamagedTable("This table's stored record is damaged. Start a new one.") from error
        if table is None:
            raise NoSuchTable("There is no such table here.")
        return table if table is known else self._remember(table)

    def _caught_up(self, table_id: str, known: Table | None) -> Table | None:
        events = self._log.read(table_id, known.version if known else 0)
        if not events:  # it is gone, or the database was put back from an older copy
            return known and self._caught_up(table_id, None)
        (version, first), *rest = events
        table = (
            known if known and known.version == version else Table.start(table_id, version, first)
        )
        return reduce(Table.after, (event for _, event in rest), table)

    def _stamped(self, event: Event) -> Event:
        return event if event["kind"] == "hint" else event | {"at": round(self._log.clock(), 1)}

    def _write(
        self, table: Table, events: list[Event], reply: Callable[[Table], Event | None]
    ) -> Table:
        """`table` already shows the events."""
        after = table.version - len(events)
        while event := reply(table):
            events.append(event)
            table = table.after(event)
        new_code = not after or any(e["kind"] == "seat" and "code" in e for e in events)
        request = pending_request(table)
        deadlines = filter(None, (table.deadline, request and request.first_due))
        if not self._log.append(
            table.id,
            after,
            events,
            checkpoint=events[0]["kind"] == "game",
            bot_to_move=table.kind_to_move == EXPERT,
            deadline=min(deadlines, default=None),
            code=table.short_code if new_code else None,
        ):
            raise MovedOn
        return self._remember(table)

    def _remember(self, table: Table) -> Table:
        with self._recent_lock:
            self._recent[table.id] = table
        self._on_change(table)
        return table


def _weight(table: Table) -> int:
    return CURRENT_DEAL_WEIGHT + len(table.earlier_levels)
