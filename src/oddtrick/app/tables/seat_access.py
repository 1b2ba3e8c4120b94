"""A person's place at a table, and what they may do from it just now."""

from typing import NamedTuple

from oddtrick.app.errors import MovedOn
from oddtrick.app.tables.quotas import check_hint
from oddtrick.app.tables.table import Step, Table
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat

STOOD_IN_FOR = "A computer player has your seat. Take it back first."


class SeatAccess(NamedTuple):
    """A table, as reached from one seat."""

    table: Table
    seat: Seat

    @property
    def token_hash(self) -> str:
        return self.table.players[self.seat].token_hash

    @property
    def own_moves(self) -> list[Step]:
        """Those that the person chose in this deal, including any taken back."""
        return [step for step in self.table.steps_by(self.seat, "move") if self.did(step)]

    def held_at(self, step: Step) -> bool:
        """Whether the person had this seat at the time."""
        return step.players[self.seat].token_hash == self.token_hash

    def did(self, step: Step) -> bool:
        """Whether it was the person's own act. Whose act a change of seat was is not stored."""
        event = step.event
        by_seat = event.get("seat") == self.seat and event["kind"] != "seat"
        return by_seat and "by" not in event and self.held_at(step)


def require_version(place: SeatAccess, version: object) -> None:
    if type(version) is not int:
        raise OddtrickError("Send version, the whole number that the table last gave you.")
    if version != place.table.version:
        raise MovedOn


def require_full_table(table: Table) -> None:
    if table.waiting:
        raise OddtrickError("Play starts once every seat is taken.")


def refuse_in_a_drive(table: Table, reason: str) -> None:
    if table.drive:
        raise OddtrickError(f"This is one hand of a whist drive, so {reason}.")


def require_turn(place: SeatAccess) -> None:
    table, seat = place
    require_full_table(table)
    if table.turn != seat:
        raise OddtrickError("It is not your turn." if table.turn else "The deal is over.")
    if table.players[seat].stand_in:
        raise OddtrickError(STOOD_IN_FOR)


def require_hints(place: SeatAccess) -> None:
    if not place.table.allows.hints:
        raise OddtrickError("Hints are off at this table.")
    require_turn(place)
    check_hint(*place)
