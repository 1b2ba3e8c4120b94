"""The logs of tables and drives, in a worker's copy of the browser's database."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import convert

from oddtrick.app.drives.live_drive import TRIAL, ListedDrive
from oddtrick.app.protocols import DAY, KEPT_DAYS, Event
from oddtrick.browser.mirror import Head, Mirror


class _Logs:
    prefix: str  # of their names in the database

    def __init__(self, mirror: Mirror, clock: Callable[[], float] = time.time) -> None:
        self._mirror, self.clock = mirror, clock

    def _where(self, test: Callable[[Head], object]) -> dict[str, Head]:
        """By id, from the one that changed longest ago."""
        found = [
            (log.removeprefix(self.prefix), head)
            for log, head in self._mirror.heads.items()
            if log.startswith(self.prefix) and test(head)
        ]
        return dict(sorted(found, key=lambda each: each[1].changed_at))


class BrowserTableLog(_Logs):
    """Every table is kept for good: one person makes too few to matter."""

    prefix = "table/"
    kept_days = unplayed_days = None

    def read(self, table_id: str, first: int = 0) -> list[tuple[int, Event]]:
        log = self.prefix + table_id
        if (head := self._mirror.heads.get(log)) is None:
            return []
        first = max(first, head.checkpoint)
        return list(enumerate(self._mirror.events(log, first, head.version), first))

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
        log = self.prefix + table_id
        old = self._mirror.heads.get(log, Head(0, 0))
        code_taken = code and self._where(lambda head: head.code == code).keys() - {table_id}
        if old.version != after or code_taken:
            return False
        head = Head(
            version=after + len(events),
            changed_at=self.clock(),
            checkpoint=after + 1 if checkpoint else old.checkpoint,
            bot_to_move=bot_to_move,
            deadline=deadline,
            code=code or old.code,
        )
        self._mirror.write(log, head, events)
        return True

    def note_opening(self, table_id: str) -> None:
        pass

    def table_with_code(self, code: str) -> str | None:
        since = self.clock() - DAY
        return next(iter(self._where(lambda h: h.code == code and h.changed_at > since)), None)

    def with_bot_to_move(self) -> Sequence[str]:
        return list(self._where(lambda head: head.bot_to_move))

    def overdue(self) -> Sequence[str]:
        return list(self._where(lambda head: head.deadline and head.deadline <= self.clock()))

    def claim(self, table_id: str, seconds: float) -> bool:
        """Two tabs may think of the same move. Only one can store it."""
        return self._mirror.heads[self.prefix + table_id].bot_to_move

    def release(self, table_id: str) -> None:
        pass


class BrowserDriveLog(_Logs):
    prefix = "drive/"

    def version(self, drive_id: str) -> int | None:
        head = self._mirror.heads.get(self.prefix + drive_id)
        return head.version if head else None

    def read(self, drive_id: str, first: int, last: int) -> list[Event]:
        return self._mirror.events(self.prefix + drive_id, first, last)

    def append(
        self,
        drive_id: str,
        after: int,
        events: Sequence[Event],
        summary: Mapping[str, Any],
        lasting: bool,
    ) -> bool:
        if (self.version(drive_id) or 0) != after:
            return False
        head = Head(after + len(events), self.clock(), summary=dict(summary), lasting=lasting)
        self._mirror.write(self.prefix + drive_id, head, events)
        return True

    def latest(self, most: int) -> list[ListedDrive]:
        rows = [
            {"id": drive_id, "changed_at": int(head.changed_at)} | (head.summary or {})
            for drive_id, head in reversed(self._where(lambda _: True).items())
        ]
        return convert(rows[:most], list[ListedDrive])

    def forget_idle_drives(self) -> None:
        """Rehearsals and deleted drives. A trial lasts as long as its tables."""
        since = self.clock() - KEPT_DAYS * DAY
        for drive_id, head in self._where(lambda h: not h.lasting and h.changed_at < since).items():
            if head.summary and (head.summary["discarded"] or head.summary["purpose"] != TRIAL):
                self._mirror.write(self.prefix + drive_id, None)
