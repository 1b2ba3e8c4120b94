"""The stored events of every table. Appending is all or nothing, and durable on return."""

import time
from collections.abc import Callable, Collection, Sequence

import sqlalchemy as sa

from oddtrick.app.protocols import DAY, KEPT_DAYS, Event
from oddtrick.server.storage.appending import Appending
from oddtrick.server.storage.schema import table_events, tables, visits
from oddtrick.server.storage.transactions import Transactions

# It runs at most requests, and building a statement takes longer than running it.
_READ = (
    sa.select(table_events.c.version, table_events.c.event)
    .join(tables)
    .where(
        tables.c.id == sa.bindparam("table"),
        table_events.c.version >= tables.c.checkpoint,
        table_events.c.version >= sa.bindparam("first"),
    )
    .order_by(table_events.c.version)
)


class SqlTableLog:
    def __init__(
        self,
        engine: sa.Engine,
        clock: Callable[[], float] = time.time,
        kept_days: int | None = None,
    ) -> None:
        """A table that was played at is kept `kept_days` from its last opening, or for good."""
        self.db = Transactions(engine)
        self.clock = clock
        self.kept_days = kept_days
        self.unplayed_days = min(KEPT_DAYS, kept_days or KEPT_DAYS)
        self._appending = Appending(self.db)
        self._opened: set[str] = set()

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids))
        with self.db.reading() as db:
            return {row.id: row.version for row in db.execute(query)}

    def read(self, table_id: str, first: int = 0) -> list[tuple[int, Event]]:
        with self.db.reading() as db:
            rows = db.execute(_READ, {"table": table_id, "first": first})
            events = [(version, event) for version, event in rows]
        if events:
            self.note_opening(table_id)
        return events

    def note_opening(self, table_id: str) -> None:
        self._opened.add(table_id)

    def table_with_code(self, code: str) -> str | None:
        query = sa.select(tables.c.id, tables.c.changed_at, tables.c.opened_at)
        with self.db.reading() as db:
            found = db.execute(query.where(tables.c.code == code)).first()
        if found is None:
            return None
        table_id: str = found.id
        used_today = max(found.changed_at, found.opened_at) > self.clock() - DAY
        return table_id if used_today or table_id in self._opened else None

    def with_bot_to_move(self) -> Sequence[str]:
        return self._ids(tables.c.bot_to_move)

    def overdue(self) -> Sequence[str]:
        return self._ids(tables.c.deadline <= self.clock())

    def claim(self, table_id: str, seconds: float) -> bool:
        now = self.clock()
        free = (tables.c.id == table_id) & tables.c.bot_to_move & (tables.c.claimed_until <= now)
        with self.db.writing() as db:
            claimed = db.execute(tables.update().where(free), {"claimed_until": now + seconds})
        return claimed.rowcount == 1

    def release(self, table_id: str) -> None:
        with self.db.writing() as db:
            db.execute(tables.update().where(tables.c.id == table_id), {"claimed_until": 0})

    def append(
        self,
        table_id: str,
        after: int,
        events: Sequence[Event],
        *,
        checkpoint: bool = False,
        bot_to_move: bool = False,
        deadline: float | None = None,
        code: str | None = None,
    ) -> bool:
        row = {
            "id": table_id,
            "version": after + len(events),
            "checkpoint": after + 1 if checkpoint else None,
            "changed_at": int(self.clock()),
            "bot_to_move": bot_to_move,
            "deadline": deadline,
            "code": code,
        }
        if after:
            return self._appending.append(row, events)
        rows = [
            {"table_id": table_id, "version": number, "event": event}
            for number, event in enumerate(events, 1)
        ]
        with self.db.writing() as db:
            try:
                db.execute(tables.insert(), row)
            except sa.exc.IntegrityError:  # another table has the code
                db.rollback()
                return False
            db.execute(table_events.insert(), rows)
        return True

    def record_openings(self) -> None:
        """Apart from `read`, so that reading waits for no disk, and works on a full one."""
        if opened := list(self._opened):
            stamp = tables.update().where(tables.c.id == sa.bindparam("table"))
            with self.db.writing() as db:
                # In order, or two servers could each hold a row that the other waits for.
                rows = [{"table": i, "opened_at": int(self.clock())} for i in sorted(opened)]
                db.execute(stamp, rows)
            self._opened.difference_update(opened)

    def forget_idle_tables(self) -> None:
        self.record_openings()
        now = self.clock()

        def idle_for(days: int) -> sa.ColumnElement[bool]:
            since = int(now - days * DAY)
            return (tables.c.changed_at < since) & (tables.c.opened_at < since)

        with self.db.writing() as db:
            db.execute(tables.delete().where(idle_for(self.unplayed_days), ~tables.c.played))
            if self.kept_days:
                db.execute(tables.delete().where(idle_for(self.kept_days)))
            db.execute(visits.delete().where(visits.c.until < now))

    def _ids(self, *conditions: sa.ColumnElement[bool]) -> list[str]:
        with self.db.reading() as db:
            found = db.execute(sa.select(tables.c.changed_at, tables.c.id).where(*conditions))
            # Asked to sort, SQLite would walk the index of every table's last change.
            return [table_id for _, table_id in sorted(found)]
