"""Scores as they come in, from the organiser and from the tables' phones."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from oddtrick.app.drives.live_drive import Change, LiveDrive
from oddtrick.app.drives.new_drive import DriveWrite
from oddtrick.app.drives.store import event_for
from oddtrick.app.drives.wording import format_score
from oddtrick.app.errors import Conflict
from oddtrick.app.protocols import Event
from oddtrick.drive.scoring import overruled, parse_score, require_tricks, with_entry_held
from oddtrick.drive.settings import TRICKS
from oddtrick.drive.state import Drive

Tricks: TypeAlias = Annotated[int, Meta(description=f"a whole number from 0 to {TRICKS}")]


class DriveScore(DriveWrite):
    ns_tricks: Tricks | UnsetType = UNSET
    ew_tricks: Tricks | UnsetType = UNSET
    seen: Tricks | UnsetType | None = UNSET


def require_in_play(drive: Drive, number: int) -> None:
    """A table's phone scores no other hand."""
    if number != drive.number or drive.finished:
        now = "The drive has finished" if drive.finished else f"This is now hand {drive.number}"
        raise Conflict(f"{now}, so that score was not taken. Give it to the organiser.")
    if drive.at_interval:
        raise Conflict(
            f"It is the interval, and hand {drive.number} has not begun, so that score was not "
            "taken. If play has begun, ask the organiser to end the interval."
        )


def score_event(
    live: LiveDrive, number: int, table: int, score: DriveScore, *, from_table: bool
) -> Event | None:
    """The organiser replaces a score, unless `seen` shows that they had not seen it."""
    live.require_changeable()
    drive = live.drive
    drive.checked_table(drive.checked_hand(number), table)
    ns, ew = (None if count is UNSET else count for count in (score.ns_tricks, score.ew_tricks))
    tricks, old = parse_score(ns, ew), drive.hand(number).scores.get(table)
    if from_table and old is not None and tricks != old and table in drive.hand(number).ruled:
        raise Conflict(
            f"The organiser has ruled that the score is {format_score(old)}. That is final."
        )
    seen = old if score.seen is UNSET else score.seen
    require_tricks(seen)
    replaces = seen == old and not from_table
    changed = (overruled if replaces else with_entry_held)(drive, number, table, tricks)
    words = format_score(tricks)
    if old is not None and not replaces:
        words = f"a different entry, {words}, is held beside {format_score(old)}"
    elif old is not None:
        words = f"kept at {words}" if old == tricks else f"{format_score(old)} changed to {words}"
    event = event_for(live, Change(changed, f"Hand {number}, table {table}: {words}."))
    return event | {"table": table} if event and from_table else event
