"""The stored events of every whist drive. An event is durable once `append` returns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from msgspec import convert

from oddtrick.app.drives.live_drive import TRIAL, ListedDrive
from oddtrick.app.drives.trial import table_id_of
from oddtrick.app.protocols import DAY, KEPT_DAYS, Event
from oddtrick.server.storage.schema import drive_events, drives
from oddtrick.server.storage.table_log import SqlTableLog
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
        self,
        drive_id: str,
        after: int,
        events: Sequence[Event],
        summary: Mapping[str, Any],
        lasting: bool,
    ) -> bool:
        row = {
            "version": after + len(events),
            "changed_at": int(self.clock()),
            "lasting": lasting,
            "summary": summary,
        }
        unchanged = (drives.c.id == drive_id) & (drives.c.version == after)
        with self._db.writing() as db:
            if after == 0:
                try:
                    db.execute(drives.insert(), row | {"id": drive_id})
                except sa.exc.IntegrityError:  # another server was sent the same request
                    db.rollback()
                    return False
            elif not db.execute(drives.update().where(unchanged), row).rowcount:
                return False
            added = [
                {"drive_id": drive_id, "version": version, "event": event}
                for version, event in enumerate(events, after + 1)
            ]
            db.execute(drive_events.insert(), added)
        return True

    def latest(self, most: int) -> list[ListedDrive]:
        query = sa.select(drives).order_by(drives.c.changed_at.desc(), drives.c.id).limit(most)
        with self._db.reading() as db:
            rows = [{"id": r.id, "changed_at": r.changed_at} | r.summary for r in db.execute(query)]
        return convert(rows, list[ListedDrive])

    def forget_idle_drives(self, tables: SqlTableLog) -> None:
        """Rehearsals, trials and deleted drives. A real drive is kept for good."""
        kept_since, trials_since = (
            int(self.clock() - days * DAY) for days in (KEPT_DAYS, tables.unplayed_days)
        )
        first = (drive_events.c.drive_id == drives.c.id) & (drive_events.c.version == 1)
        query = sa.select(drives, drive_events.c.event).join(drive_events, first)
        query = query.where(~drives.c.lasting, drives.c.changed_at < max(kept_since, trials_since))
        with self._db.reading() as db:
            idle = db.execute(query).all()
        for row in idle:
            if row.summary["purpose"] == TRIAL and not row.summary["discarded"]:
                # It lasts as long as the table of this hand or the last.
                hands = (row.summary["hand"] - 1, row.summary["hand"])
                expired = not tables.versions([table_id_of(row.event["secret"], n) for n in hands])
            else:
                expired = row.changed_at < kept_since
            if expired:
                unchanged = (drives.c.id == row.id) & (drives.c.version == row.version)
                with self._db.writing() as db:
                    db.execute(drives.delete().where(unchanged))
