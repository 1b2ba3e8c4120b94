"""Scores as they come in, from the organiser and from the tables' phones."""

from collections.abc import Mapping
from typing import Any

from oddtrick.drive.evening import Drive
from oddtrick.drive.scoring import offered, parse_score, parse_tricks, scored
from oddtrick.drive.settings import TRICKS
from oddtrick.halls.hall import Change, Hall
from oddtrick.halls.store import event_for
from oddtrick.storage.table_log import Event
from oddtrick.tables.errors import Conflict, NotAllowed

SCORE_FIELDS = ("ns_tricks", "ew_tricks", "seen")


def require_own_hand(drive: Drive, own_table: int, number: object, table: object) -> None:
    if table != own_table:
        raise NotAllowed(f"This code is for table {own_table}, and can score no other.")
    if number != drive.number or drive.finished:
        now = "The drive has finished" if drive.finished else f"This is now hand {drive.number}"
        raise Conflict(f"{now}, so that score was not taken. Give it to the organiser.")


def score_event(
    hall: Hall, hand: object, table: object, given: Mapping[str, Any], *, from_table: bool
) -> Event | None:
    """The organiser replaces a score, unless `seen` shows that they had not seen it."""
    hall.require_changeable()
    drive = hall.drive
    number = drive.parse_hand(hand)
    table = drive.parse_table(number, table)
    tricks, old = parse_score(given), drive.hand(number).scores.get(table)
    seen = given.get("seen", old)
    replaces = (None if seen is None else parse_tricks(seen)) == old and not from_table
    changed = (scored if replaces else offered)(drive, number, table, tricks)
    if old is None:
        words = result(tricks)
    elif not replaces:
        words = f"a different entry, {result(tricks)}, is held beside {result(old)}"
    else:
        words = (
            f"kept at {result(old)}"
            if old == tricks
            else f"{result(old)} changed to {result(tricks)}"
        )
    event = event_for(hall, Change(changed, f"Hand {number}, table {table}: {words}."))
    return event | {"table": table} if event and from_table else event


def result(ns_tricks: int) -> str:
    return f"{ns_tricks}–{TRICKS - ns_tricks}"
