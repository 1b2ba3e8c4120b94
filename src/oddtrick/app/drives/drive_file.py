"""A drive saved to a file. It is JSON, and must stay readable for good:

    kind       "oddtrick-drive"
    format     1. It goes up whenever an event gains a kind or a field
    checksum   of the events, so that damage or a well-meant edit is noticed
    events     the drive's log, an event to a line

It holds no id, secret or key, so it gives no power over the drive that it was saved from. Anyone
can write a checksum, so every state that Undo could reach is checked too.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Literal, TypeAlias

import msgspec

from oddtrick.app.decoding import parse_json
from oddtrick.app.drives.event_shapes import ChangeShape, RedoShape, StartShape, UndoShape
from oddtrick.app.drives.live_drive import TRIAL, LiveDrive
from oddtrick.app.drives.store import MOST_EVENTS, DriveStore
from oddtrick.app.errors import Conflict
from oddtrick.app.protocols import Event
from oddtrick.drive.consistency import require_consistent
from oddtrick.drive.patches import BLANK
from oddtrick.notation.text import label
from oddtrick.rules.errors import OddtrickError

FileAge: TypeAlias = Literal["older", "same", "newer"]  # beside the drive that is here

KIND = "oddtrick-drive"
FILE_FORMAT = 1
LARGEST_FILE_MB = 10  # 400 players and 60 hands take under 2
LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2**20
TOO_LARGE = f"That file is larger than {LARGEST_FILE_MB} MB, which is more than any saved drive."
# Undo keeps a copy of each list that an event changes, so a short file could fill the memory.
MOST_LISTS_CHANGED = 2 * MOST_EVENTS
_LEFT_BEHIND = ("secret", "request", "opened")
_USE_ANOTHER = "Open another copy, or save the drive again."


def file_of(drives: DriveStore, live: LiveDrive) -> bytes:
    """In ASCII, which no editor's choice of encoding can spoil."""
    if live.purpose == TRIAL:
        raise OddtrickError(
            "A trial drive cannot be saved to a file: its cards are not part of it."
        )
    events = parse_json(json.dumps(_portable(drives.events(live))).encode())
    head = json.dumps({"kind": KIND, "format": FILE_FORMAT, "checksum": checksum(events)})
    lines = ",\n".join(json.dumps(event, separators=(",", ":")) for event in events)
    content = f'{head[:-1]}, "events": [\n{lines}\n]}}\n'.encode()
    if len(content) > LARGEST_FILE_BYTES or _lists_changed(events) > MOST_LISTS_CHANGED:
        raise OddtrickError("This drive has been changed too often to fit in a file.")
    return content


def events_in(data: bytes) -> list[Event]:
    """They make a sound drive, once the first is given a secret."""
    if len(data) > LARGEST_FILE_BYTES:
        raise OddtrickError(TOO_LARGE)
    file = parse_json(data)
    if file is None and KIND.encode() in data[:100]:
        raise _damaged("It has been cut short, or is no longer JSON.")
    if not isinstance(file, dict) or file.get("kind") != KIND:
        raise OddtrickError(
            f"That file is {'not a saved drive' if data.strip() else 'empty'}. Choose one that was "
            "made by “Save to a file”, on the organiser's page. Its name ends in .drive.json."
        )
    version, events = file.get("format"), file.get("events")
    if isinstance(version, int) and version > FILE_FORMAT:
        raise OddtrickError("That drive was saved by a newer Oddtrick. Update this one to open it.")
    if version != FILE_FORMAT or not isinstance(events, list) or not events:
        raise _damaged("Its format or its events are missing.")
    if len(events) > MOST_EVENTS:
        raise _damaged(f"It has more than {MOST_EVENTS:,} events.")
    with suppress(RecursionError):  # such an event has the wrong shape too
        if file.get("checksum") != checksum(events):
            raise _damaged("It has been changed since it was saved.")
    for number, event in enumerate(events, 1):
        _require_shape(number, event)
    if _lists_changed(events) > MOST_LISTS_CHANGED:
        raise _damaged("It has more changes than a drive can.")
    _require_consistent(events)
    return events


def catch_up(drives: DriveStore, live: LiveDrive, events: Sequence[Event]) -> FileAge:
    """Add what the file has and the drive lacks, if the drive has nothing that the file lacks."""
    ours = _portable(drives.events(live))
    shared = min(len(ours), len(events))
    if ours[0] != events[0]:
        raise Conflict("That file is of another drive.")
    if ours[:shared] != events[:shared]:
        raise Conflict("The drive and the file each have changes that the other has not.")
    if len(events) == shared:
        return "same" if len(ours) == shared else "older"
    drives.extend(live, events[shared:])
    return "newer"


def checksum(events: Sequence[Event]) -> str:
    return hashlib.sha256(json.dumps(events, sort_keys=True).encode()).hexdigest()


def _portable(events: Iterable[Event]) -> list[Event]:
    return [
        {name: value for name, value in event.items() if name not in _LEFT_BEHIND}
        for event in events
        if event["kind"] != "key"
    ]


def _lists_changed(events: Sequence[Event]) -> int:
    hands = (hand for event in events for hand in event.get("patch", {}).get("hands", {}).values())
    return sum(max(1, sum(isinstance(part, dict) for part in hand.values())) for hand in hands)


def _require_shape(number: int, event: Any) -> None:
    shape: Any = StartShape if number == 1 else ChangeShape | UndoShape | RedoShape
    try:
        msgspec.convert(event, shape, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _damaged(f"Event {number} cannot be read ({label(str(error))}).") from None


def _require_consistent(events: Sequence[Event]) -> None:
    live: LiveDrive | None = None
    for number, event in enumerate(events, 1):
        before = live.drive if live else BLANK
        try:
            live = live.with_event(event) if live else LiveDrive.start("", event | {"secret": ""})
            if "patch" in event:
                require_consistent(live.drive, before)
        except OddtrickError as error:
            raise _damaged(f"At event {number}: {error}") from None
        except (LookupError, ValueError):
            raise _damaged(f"Event {number} names a player or a hand that is not there.") from None


def _damaged(cause: str) -> OddtrickError:
    return OddtrickError(f"That saved drive is damaged. {cause} {_USE_ANOTHER}")
