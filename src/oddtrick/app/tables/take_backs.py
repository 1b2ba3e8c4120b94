"""Taking a move back. At a shared table, the opponents who are playing must agree."""

from collections.abc import Collection
from typing import NamedTuple

from oddtrick.app.errors import Conflict
from oddtrick.app.protocols import Event
from oddtrick.app.tables.players import PERSON
from oddtrick.app.tables.quotas import take_back_refusal
from oddtrick.app.tables.seat_access import STOOD_IN_FOR, SeatAccess
from oddtrick.app.tables.seating import FAIR_WAIT_SECONDS
from oddtrick.app.tables.table import TIMER, Table
from oddtrick.coach.coaches import coach_for
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat, Seats

AWAY_SECONDS = 5  # a request waits this long for someone who is away, in case they are reloading


class TakeBackRequest(NamedTuple):
    number: int  # the version at which it was made
    seat: Seat
    awaiting: Seats
    asked_at: float

    @property
    def first_due(self) -> float:
        """When it may first go ahead without an answer."""
        return self.asked_at + AWAY_SECONDS


def pending_request(table: Table) -> TakeBackRequest | None:
    """A request lapses if it is refused or withdrawn, or at a move or a change of seat."""
    agreed = []
    for step in reversed(table.steps):
        match step.event:
            case {"kind": "ask_back", "seat": seat}:
                awaiting = tuple(s for s in _must_agree(SeatAccess(table, seat)) if s not in agreed)
                asked_at = step.event.get("at", 0.0)
                return TakeBackRequest(step.version, seat, awaiting, asked_at) if awaiting else None
            case {"kind": "consent", "agrees": True, "seat": seat}:
                agreed.append(seat)
            case {"kind": "hint"}:
                pass
            case _:
                break
    return None


def may_take_back(access: SeatAccess) -> bool:
    return not (_why_not(access) or take_back_refusal(*access))


def _why_not(access: SeatAccess) -> str | None:
    table, seat = access
    if not table.allows.take_backs:
        return "Take-backs are off at this table."
    if table.game.deal_over:
        return "The deal is scored, so nothing can be taken back."
    if (move := table.last_move_of(seat)) is None:
        return "You have nothing to take back in this deal."
    if table.players[seat].stand_in:
        return STOOD_IN_FOR
    if not access.did(move):
        return "Your last move was made for you, so it cannot be taken back."
    if pending_request(table):
        return "A request to take a move back is waiting for its answer."
    refusals = (s for s in table.steps_of("consent") if s.event.get("refused") == seat)
    if any(refusal.version > move.version for refusal in refusals):
        return "You have asked to take this move back, and the answer was no."
    return None


def request_event(access: SeatAccess) -> Event:
    if reason := _why_not(access):
        raise OddtrickError(reason)
    if refusal := take_back_refusal(*access):
        raise refusal
    return {"kind": "ask_back" if _must_agree(access) else "take_back", "seat": access.seat}


def consent_events(access: SeatAccess, number: int, agrees: bool) -> list[Event]:
    request = _open_request(access.table, number)
    if access.seat not in request.awaiting:
        raise OddtrickError("That request is not waiting for your answer.")
    answer: Event = {"kind": "consent", "seat": access.seat, "agrees": agrees}
    if not agrees:
        return [answer | {"refused": request.seat}]
    return _with_take_back_if_agreed(request, [answer])


def withdrawal_events(access: SeatAccess, number: int) -> list[Event]:
    if _open_request(access.table, number).seat != access.seat:
        raise OddtrickError("Only the player who made a request can withdraw it.")
    return [{"kind": "withdraw", "seat": access.seat}]


def timeout_events(
    table: Table, request: TakeBackRequest, present: Collection[str], waited: float
) -> list[Event]:
    """Agreement for whoever has gone: they are away, or have not answered in a fair wait."""

    def has_gone(seat: Seat) -> bool:
        here = table.players[seat].token_hash in present
        return waited >= (FAIR_WAIT_SECONDS if here else AWAY_SECONDS)

    gone = filter(has_gone, request.awaiting)
    return _with_take_back_if_agreed(
        request, [{"kind": "consent", "seat": seat, "agrees": True, "by": TIMER} for seat in gone]
    )


def _open_request(table: Table, number: int) -> TakeBackRequest:
    request = pending_request(table)
    if request is None or request.number != number:
        raise Conflict("That request to take a move back is no longer open.")
    return request


def _with_take_back_if_agreed(request: TakeBackRequest, answers: list[Event]) -> list[Event]:
    everyone = len(answers) == len(request.awaiting)
    return [*answers, {"kind": "take_back", "seat": request.seat}] if everyone else answers


def _must_agree(access: SeatAccess) -> Seats:
    """The sides are as they were before the move: in an auction, Solo has no allies yet."""
    table, seat = access
    others = [s for s, player in table.players.items() if s != seat and player.mover == PERSON]
    if not others or (move := table.last_move_of(seat)) is None:
        return ()
    coach = coach_for(move.before.view(seat))
    return tuple(s for s in others if s not in coach.view.side_of(seat) and not coach.is_out(s))
