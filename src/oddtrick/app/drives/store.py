"""Drives on their way into and out of the log. The latest used are kept in memory."""

import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import reduce

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import asdict

from oddtrick.app.drives.live_drive import (
    EVENT_FORMAT,
    REAL_DRIVE,
    Change,
    LiveDrive,
    Purpose,
)
from oddtrick.app.errors import Conflict, DamagedDrive, NoSuchDrive, StorageFailure, TooMany
from oddtrick.app.protocols import DriveLog, Event, Lock, NewLock
from oddtrick.drive.outlook import Outlook
from oddtrick.drive.patches import BLANK, difference
from oddtrick.rules.errors import OddtrickError

MOST_EVENTS = 20_000  # the largest drive has 6,000 scores
EVENTS_IN_MEMORY = 50_000  # at some 5 KB each in the largest room
LEAST_WEIGHT = 100
LOG_PAGE = 100
_DRIVE_ID = re.compile("[0-9a-f]{32}")


class DriveLogEntry(Struct):
    version: int
    at: float
    text: str
    table: int | None  # whose phone made it


def event_for(live: LiveDrive, change: Change) -> Event | None:
    patch = difference(live.drive, change.drive)
    return {"kind": "change", "text": change.text, "patch": patch} if patch else None


class DriveStore:
    """The database orders events, so several servers can share one drive safely."""

    def __init__(self, log: DriveLog, new_lock: NewLock = nullcontext) -> None:
        self.log = log
        self._recent = LRUCache[str, LiveDrive](EVENTS_IN_MEMORY, _weight)
        self._recent_lock, self._outlook_lock = new_lock(), new_lock()
        # A room's tables all finish together. In a queue, they need not each try again and again.
        self._queues = [new_lock() for _ in range(16)]

    def create(
        self, change: Change, purpose: Purpose = REAL_DRIVE, request: str | None = None, **more: str
    ) -> LiveDrive:
        """`request` becomes the id, so that the same one sent again finds its drive."""
        drive_id = request or secrets.token_hex(16)
        event = {
            "kind": "start",
            "text": change.text,
            "patch": difference(BLANK, change.drive),
            "secret": secrets.token_hex(32),
            "purpose": purpose,
            **more,
        }
        with self._queue(drive_id):
            event = self._stamped(event)
            live = LiveDrive.start(drive_id, event)
            if self.log.version(drive_id) or not self._append(live, [event]):
                return self.load(drive_id)
            return self._remember(live)

    def create_from(self, events: Sequence[Event]) -> LiveDrive:
        """A drive with another's history, but its own id and keys."""
        first = events[0] | {"secret": secrets.token_hex(32), "opened": round(self.log.clock(), 1)}
        blank = LiveDrive.start(secrets.token_hex(16), first)
        return self._store(reduce(LiveDrive.with_event, events[1:], blank), [first, *events[1:]])

    def extend(self, live: LiveDrive, events: Sequence[Event]) -> LiveDrive:
        """Add events that were made elsewhere, to just this version of the drive."""
        _require_room(live, len(events))
        return self._store(reduce(LiveDrive.with_event, events, live), events)

    def events(self, live: LiveDrive) -> list[Event]:
        return self.log.read(live.id, 1, live.version)

    def load(self, drive_id: str) -> LiveDrive:
        with self._recent_lock:
            known = self._recent.get(drive_id)
        version = self.log.version(drive_id) if _DRIVE_ID.fullmatch(drive_id) else None
        if version is None:
            raise NoSuchDrive("There is no such drive here. Check the link.")
        if known and known.version == version:
            return known
        try:
            return self._remember(self._read(drive_id, version, known))
        except StorageFailure:
            raise
        except (OddtrickError, LookupError, TypeError, ValueError, AttributeError) as error:
            raise DamagedDrive("This drive's stored record is damaged.") from error

    def record(
        self,
        drive_id: str,
        event_in: Callable[[LiveDrive], Event | None],
        request: str | None = None,
    ) -> LiveDrive:
        """Store the event, if there is one. If another lands first, it is worked out again.

        A `request` that has been carried out already changes nothing.
        """
        with self._queue(drive_id):
            while request not in (live := self.load(drive_id)).requests and (
                event := event_in(live)
            ):
                _require_room(live, 1)
                event = self._stamped(event | {"request": request} if request else event)
                if self._append(changed := live.with_event(event), [event]):
                    return self._remember(changed)
            return live

    def outlook(self, live: LiveDrive) -> Outlook:
        """After a change every phone in the room asks, and all wait for the first one's answer."""
        with self._outlook_lock:
            return live.outlook

    def log_page(self, live: LiveDrive, before: int | None) -> list[DriveLogEntry]:
        """From the latest."""
        last = live.version if before is None else max(0, min(before - 1, live.version))
        first = max(1, last - LOG_PAGE + 1)
        entries = [
            DriveLogEntry(version, e["at"], e["text"], e.get("table"))
            for version, e in enumerate(self.log.read(live.id, first, last), first)
        ]
        return entries[::-1]

    def _read(self, drive_id: str, version: int, known: LiveDrive | None) -> LiveDrive:
        # It can be behind what is known if the database was put back from an older copy.
        if known and known.version < version:
            return reduce(
                LiveDrive.with_event, self.log.read(drive_id, known.version + 1, version), known
            )
        first, *rest = self.log.read(drive_id, 1, version)
        return reduce(LiveDrive.with_event, rest, LiveDrive.start(drive_id, first))

    def _queue(self, drive_id: str) -> Lock:
        return self._queues[hash(drive_id) % len(self._queues)]

    def _stamped(self, event: Event) -> Event:
        return event | {"at": round(self.log.clock(), 1), "format": EVENT_FORMAT}

    def _append(self, live: LiveDrive, events: Sequence[Event]) -> bool:
        """`live` is the drive as they leave it."""
        after = live.version - len(events)
        return self.log.append(live.id, after, events, asdict(live.summary()), live.is_lasting)

    def _store(self, live: LiveDrive, events: Sequence[Event]) -> LiveDrive:
        if not self._append(live, events):
            raise Conflict("The drive changed while the file was being read. Open it again.")
        return self._remember(live)

    def _remember(self, live: LiveDrive) -> LiveDrive:
        with self._recent_lock:
            self._recent[live.id] = live
        return live


def _require_room(live: LiveDrive, more: int) -> None:
    if live.version + more > MOST_EVENTS:
        raise TooMany(f"A drive can be changed {MOST_EVENTS:,} times at most.", None)


def _weight(live: LiveDrive) -> int:
    return max(LEAST_WEIGHT, live.version)
