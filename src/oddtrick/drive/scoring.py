"""A table's score for a hand, and entries that disagree with it."""

from collections.abc import Mapping
from typing import TypeVar

from oddtrick.drive.seating import Side
from oddtrick.drive.settings import TRICKS
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError, quoted

T = TypeVar("T")


def parse_score(ns: int | None, ew: int | None) -> int:
    """North and South's tricks, from either side's or both."""
    require_tricks(ns, ew)
    if ns is None:
        if ew is None:
            raise OddtrickError(f"Send ns_tricks: North and South's tricks, from 0 to {TRICKS}.")
        return TRICKS - ew
    if ew is not None and ns + ew != TRICKS:
        raise OddtrickError(f"{ns} and {ew} make {ns + ew}, but a hand has {TRICKS} tricks.")
    return ns


def require_tricks(*counts: int | None) -> None:
    for count in counts:
        if count is not None and not 0 <= count <= TRICKS:
            raise OddtrickError(
                f"A side takes a whole number of tricks from 0 to {TRICKS}, not {quoted(count)}."
            )


def scored(drive: Drive, number: int, table: int, tricks: int | None) -> Drive:
    """Replace the score, which settles any dispute. None empties it, in the current hand only."""
    if drive.settings.paper:
        raise OddtrickError("This drive is scored on paper, so only the cards' totals are entered.")
    if tricks is None and (number < drive.number or drive.finished):
        raise OddtrickError("A past hand's score can be changed, but not emptied.")
    hand = drive.hand(number)
    changed = drive.with_hand(
        number,
        scores=with_entry(hand.scores, table, tricks),
        disputes=with_entry(hand.disputes, table, None),
        ruled=hand.ruled if tricks is not None else with_entry(hand.ruled, table, None),
    )
    last = drive.settings.round_of(number)[-1]
    if last <= drive.number and changed.winners(last, table) != drive.winners(last, table):
        confirmed = with_entry(drive.hand(last).confirmed, table, None)
        return changed.with_hand(last, confirmed=confirmed)
    return changed


def overruled(drive: Drive, number: int, table: int, tricks: int) -> Drive:
    """The organiser's entry. If it changes a score or settles a dispute, it is their ruling."""
    hand, changed = drive.hand(number), scored(drive, number, table, tricks)
    if hand.scores.get(table, tricks) == tricks and table not in hand.disputes:
        return changed
    return changed.with_hand(number, ruled=with_entry(hand.ruled, table, True))


def with_entry_held(drive: Drive, number: int, table: int, tricks: int) -> Drive:
    """An entry that replaces nothing: if it differs from the score, it is held beside it."""
    hand = drive.hand(number)
    if table not in hand.scores:
        return scored(drive, number, table, tricks)
    others = hand.disputes.get(table, ())
    if tricks in (hand.scores[table], *others):
        return drive
    return drive.with_hand(number, disputes=with_entry(hand.disputes, table, (*others, tricks)))


def is_level(drive: Drive, table: int) -> bool:
    """Whether the round now ending is tied at this table, so that a cut says who moves."""
    ns, ew = drive.round_tricks(drive.number, table)
    return ns == ew and table in drive.current.scores and drive.movement_follows(drive.number)


def with_cut(drive: Drive, table: int, winners: Side) -> Drive:
    if not is_level(drive, table):
        raise OddtrickError(f"Table {table} has no level round to cut for.")
    return drive.with_hand(drive.number, cuts=with_entry(drive.current.cuts, table, winners))


def with_entry(by_table: Mapping[int, T], table: int, value: T | None) -> Mapping[int, T]:
    if value is None:
        return {number: kept for number, kept in by_table.items() if number != table}
    return {**by_table, table: value}
