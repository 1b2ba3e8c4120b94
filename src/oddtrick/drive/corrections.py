"""Making the record match where people really sat.

A score belongs to a table's side, not to its players. So once people are in the right seats, the
right people are credited.
"""

from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.drive.arranging import after_movement, arranged, changing_places, with_replacements
from oddtrick.drive.scoring import with_entry
from oddtrick.drive.seating import Seating, Side
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError


class CorrectionQuestion(NamedTuple):
    """A corrected score no longer says that the side which moved on as winners had won."""

    hand: int
    table: int


def questions(drive: Drive) -> Iterator[CorrectionQuestion]:
    for number, hand in enumerate(drive.hands, 1):
        for table, side in hand.went.items():
            if table not in hand.confirmed and drive.winners(number, table) != side:
                yield CorrectionQuestion(number, table)


def with_movers_corrected(drive: Drive, number: int, table: int, winners: Side) -> Drive:
    """Record which side moved as that table's winners, and re-seat every later hand to match."""
    hand = drive.hand(number)
    if table not in hand.went:
        raise OddtrickError(f"Nobody has moved on from table {table} after hand {number}.")
    despite_the_score = drive.winners(number, table) != winners
    corrected = drive.with_hand(
        number,
        went=with_entry(hand.went, table, winners),
        confirmed=with_entry(hand.confirmed, table, despite_the_score or None),
    )
    return _with_later_hands_reseated(drive, corrected, number)


def swapped(drive: Drive, number: int, one: int, other: int) -> Drive:
    """Two players change places in a hand, and go on from their new ones."""
    if one == other:
        raise OddtrickError("Choose two different players.")
    seating = drive.hand(number).seating
    for player in (one, other):
        if player not in seating.present:
            raise OddtrickError(f"{drive.names([player])} is not in hand {number}.")
    changes = changing_places(drive.settings, one, other)
    seating = seating.substituted(dict(changes) | {new: old for old, new in changes})
    return _with_later_hands_reseated(drive, drive.with_hand(number, seating=seating), number)


def _with_later_hands_reseated(recorded: Drive, corrected: Drive, changed: int) -> Drive:
    for number in range(changed + 1, recorded.number + 1):
        as_recorded = recorded.hand(number).seating
        seating = _with_named_seats_kept(
            as_recorded, _seating_by_rule(recorded, number), _seating_by_rule(corrected, number)
        )
        if seating == as_recorded:
            break
        corrected = corrected.with_hand(number, seating=seating)
    return corrected


def _seating_by_rule(drive: Drive, number: int) -> Seating:
    """The seats that follow from the hand before. Sit-outs were called by name, so they stand."""
    before, hand = drive.hand(number - 1), drive.hand(number)
    present, sitting_out = hand.seating.present, hand.seating.sitting_out
    seating = after_movement(drive.settings, before.seating, before.went)
    seating = with_replacements(drive, seating, present)
    return arranged(drive.settings, before.seating, seating, present, sitting_out, hand.pins)


def _with_named_seats_kept(
    recorded: Seating, by_old_rule: Seating, by_new_rule: Seating
) -> Seating:
    """Anyone whom the organiser sent to a seat by name went there, whatever the movement said."""
    seating = by_new_rule
    for player, place in recorded.places.items():
        if place != by_old_rule.places[player]:
            occupant = seating.table(place.table).players[place.seat]
            seating = seating.substituted({player: occupant, occupant: player})
    return seating
