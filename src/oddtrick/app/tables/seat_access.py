"""A table as reached from one seat, and what its person may do just now."""

from typing import NamedTuple

from oddtrick.app.errors import MovedOn
from oddtrick.app.tables.quotas import check_hint
from oddtrick.app.tables.table import Table, TableStep
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat

STOOD_IN_FOR = "A computer player has your seat. Take it back first."


class SeatAccess(NamedTuple):
    table: Table
    seat: Seat

    @property
    def token_hash(self) -> str:
        return self.table.players[self.seat].token_hash

    @property
    def own_moves(self) -> list[TableStep]:
        """Those that the person chose in this deal, including any taken back."""
        return [step for step in self.table.steps_by(self.seat, "move") if self.did(step)]

    def held_at(self, step: TableStep) -> bool:
        """Whether the person had this seat at the time."""
        return step.players[self.seat].token_hash == self.token_hash

    def did(self, step: TableStep) -> bool:
        """Whether it was the person's own act. Whose act a change of seat was is not stored."""
        event = step.event
        by_seat = event.get("seat") == self.seat and event["kind"] != "seat"
        return by_seat and "by" not in event and self.held_at(step)


def require_version(access: SeatAccess, version: int) -> SeatAccess:
    if version != access.table.version:
        raise MovedOn
    return access


def require_full_table(table: Table) -> None:
    if table.waiting:
        raise OddtrickError("Play starts once every seat is taken.")


def refuse_in_a_drive(table: Table, reason: str) -> None:
    if table.drive:
        raise OddtrickError(f"This is one hand of a whist drive, so {reason}.")


def require_turn(access: SeatAccess) -> None:
    table, seat = access
    require_full_table(table)
    if table.turn != seat:
        raise OddtrickError("It is not your turn." if table.turn else "The deal is over.")
    if table.players[seat].stand_in:
        raise OddtrickError(STOOD_IN_FOR)


def require_coaching(table: Table) -> None:
    if not table.allows.hints:
        raise OddtrickError("Hints are off at this table.")


def require_hints(access: SeatAccess) -> None:
    require_coaching(access.table)
    require_turn(access)
    check_hint(*access)
