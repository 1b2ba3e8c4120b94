"""A worker's copy of the browser's database.

IndexedDB is asynchronous, and the application is not. So a request runs against this copy, and
its changes are stored before its answer is given. If it needs events that are not here, it is
interrupted, and runs again once they are.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from oddtrick.app.errors import StorageFailure
from oddtrick.app.protocols import Event


class Interruption(BaseException):
    """The request must be run again. No fallback in the application may take this for a fault."""


class Unread(Interruption):
    """The events of a log, from one version to another, have to be fetched."""


class Head(Struct, frozen=True, omit_defaults=True):
    """All that is known of a table or a drive without reading its events. It is stored as JSON."""

    version: int
    changed_at: float
    checkpoint: int = 1
    bot_to_move: bool = False
    deadline: float | None = None
    code: str | None = None
    summary: dict[str, Any] | None = None
    lasting: bool = True


class LogChange(Struct):
    log: str
    head: Head | None  # None once the log has been erased
    events: list[str] = []  # as JSON; the last has the head's version


class Mirror:
    """It has every log's head, and the events that have been asked for."""

    def __init__(self) -> None:
        self.fault = ""  # why the database cannot be read, if it cannot
        self.unsaved: list[LogChange] = []
        self._saved_heads: dict[str, Head | None] = {}  # of the logs in `unsaved`
        self._heads: dict[str, Head] = {}
        self._events: defaultdict[str, dict[int, Event]] = defaultdict(dict)

    @property
    def heads(self) -> dict[str, Head]:
        if self.fault:  # to say that a table is not there would make its page forget it
            raise StorageFailure(self.fault)
        return self._heads

    def events(self, log: str, first: int, last: int) -> list[Event]:
        versions, known = range(first, last + 1), self._events[log]
        if missing := [version for version in versions if version not in known]:
            raise Unread(log, missing[0], missing[-1])
        return [known[version] for version in versions]

    def write(self, log: str, head: Head | None, events: Sequence[Event] = ()) -> None:
        change = LogChange(log, head, [json.dumps(event) for event in events])
        self._saved_heads.setdefault(log, self.heads.get(log))
        self.unsaved.append(change)
        self.learn_head(log, head)
        if head:
            self.learn_events(log, head.version - len(events) + 1, change.events)

    def mark_saved(self) -> None:
        self.unsaved, self._saved_heads = [], {}

    def undo_unsaved(self) -> None:
        for log, head in self._saved_heads.items():
            kept = head.version if head else 0
            self._events[log] = {v: event for v, event in self._events[log].items() if v <= kept}
            self.learn_head(log, head)
        self.mark_saved()

    def learn_head(self, log: str, head: Head | None) -> None:
        if head:
            self._heads[log] = head
        else:
            self._heads.pop(log, None)
            self._events.pop(log, None)

    def learn_events(self, log: str, first: int, events: Sequence[str | None]) -> None:
        """One that is lost or damaged is left empty, for its table or drive to say so."""
        self._events[log].update(enumerate(map(_parsed, events), first))


def _parsed(event: str | None) -> Event:
    try:
        return dict(json.loads(event or ""))
    except (ValueError, TypeError):
        return {}
