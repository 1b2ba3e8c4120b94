"""The stored events of every whist drive. An event is durable once `append` returns."""

from collections.abc import Callable, Mapping
from typing import Any

import sqlalchemy as sa

from oddtrick.app.protocols import DAY, Event
from oddtrick.server.storage.schema import drive_events, drives
from oddtrick.server.storage.transactions import Transactions

# Every open page asks this each few seconds, and building a statement takes longer than running it.
_VERSION = sa.select(drives.c.version).where(drives.c.id == sa.bindparam("drive"))


class SqlDriveLog:
    def __init__(self, db: Transactions, clock: Callable[[], float]) -> None:
        self._db, self.clock = db, clock

    def version(self, drive_id: str) -> int | None:
        with self._db.reading() as db:
            version: int | None = db.scalar(_VERSION, {"drive": drive_id})
        return version

    def read(self, drive_id: str, first: int, last: int) -> list[Event]:
        version = drive_events.c.version
        query = sa.select(drive_events.c.event).order_by(version)
        query = query.where(drive_events.c.drive_id == drive_id, version.between(first, last))
        with self._db.reading() as db:
            return list(db.scalars(query))

    def append(
        self, drive_id: str, version: int, event: Event, summary: Mapping[str, Any], lasting: bool
    ) -> bool:
        row = {
            "version": version,
            "changed_at": int(self.clock()),
            "lasting": lasting,
            "summary": summary,
        }
        unchanged = (drives.c.id == drive_id) & (drives.c.version == version - 1)
        with self._db.writing() as db:
            if version == 1:
                db.execute(drives.insert(), row | {"id": drive_id})
            elif not db.execute(drives.update().where(unchanged), row).rowcount:
                return False
            added = {"drive_id": drive_id, "version": version, "event": event}
            db.execute(drive_events.insert(), added)
        return True

    def latest(self, most: int) -> list[dict[str, Any]]:
        query = sa.select(drives).order_by(drives.c.changed_at.desc(), drives.c.id).limit(most)
        with self._db.reading() as db:
            return [{"id": r.id, "changed_at": r.changed_at} | r.summary for r in db.execute(query)]

    def idle(self, days: int) -> list[dict[str, Any]]:
        """Of those that are not lasting: each summary, with `id`, `version` and its `start`."""
        first = (drive_events.c.drive_id == drives.c.id) & (drive_events.c.version == 1)
        query = sa.select(drives, drive_events.c.event).join(drive_events, first)
        query = query.where(~drives.c.lasting, drives.c.changed_at < int(self.clock() - days * DAY))
        with self._db.reading() as db:
            rows = db.execute(query)
            return [{"id": r.id, "version": r.version, "start": r.event} | r.summary for r in rows]

    def forget(self, drive_id: str, version: int) -> None:
        """Unless it has changed since `version`."""
        with self._db.writing() as db:
            db.execute(drives.delete().where(drives.c.id == drive_id, drives.c.version == version))
