"""Taking a move back. At a shared table, the opponents who are playing must agree."""

from collections.abc import Collection
from typing import NamedTuple

from oddtrick.app.errors import Conflict
from oddtrick.app.protocols import Event
from oddtrick.app.tables.idleness import FAIR_WAIT_SECONDS
from oddtrick.app.tables.players import PERSON
from oddtrick.app.tables.quotas import take_back_refusal
from oddtrick.app.tables.seat_access import STOOD_IN_FOR, SeatAccess
from oddtrick.app.tables.table import TIMER, Table
from oddtrick.coach.coaches import coach_for
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat, Seats

AWAY_SECONDS = 5  # a request waits this long for someone who is away, in case they are reloading


class Request(NamedTuple):
    number: int  # the version at which it was made
    seat: Seat
    awaiting: Seats
    asked_at: float

    @property
    def first_due(self) -> float:
        """When it may first go ahead without an answer."""
        return self.asked_at + AWAY_SECONDS


def pending_request(table: Table) -> Request | None:
    """A request lapses if it is refused or withdrawn, or at a move or a change of seat."""
    agreed = []
    for step in reversed(table.steps):
        match step.event:
            case {"kind": "ask_back", "seat": seat}:
                awaiting = tuple(s for s in _must_agree(SeatAccess(table, seat)) if s not in agreed)
                asked_at = step.event.get("at", 0.0)
                return Request(step.version, seat, awaiting, asked_at) if awaiting else None
            case {"kind": "consent", "agrees": True, "seat": seat}:
                agreed.append(seat)
            case {"kind": "hint"}:
                pass
            case _:
                break
    return None


def may_take_back(place: SeatAccess) -> bool:
    return not (_why_not(place) or take_back_refusal(*place))


def _why_not(place: SeatAccess) -> str | None:
    table, seat = place
    if not table.allows.take_backs:
        return "Take-backs are off at this table."
    if table.game.deal_over:
        return "The deal is scored, so nothing can be taken back."
    if (move := table.last_move_of(seat)) is None:
        return "You have nothing to take back in this deal."
    if table.players[seat].stand_in:
        return STOOD_IN_FOR
    if not place.did(move):
        return "Your last move was made for you, so it cannot be taken back."
    if pending_request(table):
        return "A request to take a move back is waiting for its answer."
    refusals = (s for s in table.steps_of("consent") if s.event.get("refused") == seat)
    if any(refusal.version > move.version for refusal in refusals):
        return "You have asked to take this move back, and the answer was no."
    return None


def asking(place: SeatAccess) -> Event:
    if reason := _why_not(place):
        raise OddtrickError(reason)
    if refusal := take_back_refusal(*place):
        raise refusal
    return {"kind": "ask_back" if _must_agree(place) else "take_back", "seat": place.seat}


def answering(place: SeatAccess, number: object, agrees: object) -> list[Event]:
    if type(number) is not int or type(agrees) is not bool:
        raise OddtrickError("Send request, the number of the request, and agree, true or false.")
    request = _open_request(place.table, number)
    if place.seat not in request.awaiting:
        raise OddtrickError("That request is not waiting for your answer.")
    answer: Event = {"kind": "consent", "seat": place.seat, "agrees": agrees}
    if not agrees:
        return [answer | {"refused": request.seat}]
    return _agreeing(request, [answer])


def withdrawing(place: SeatAccess, number: object) -> list[Event]:
    if type(number) is not int:
        raise OddtrickError("Send request, the number of the request.")
    if _open_request(place.table, number).seat != place.seat:
        raise OddtrickError("Only the player who made a request can withdraw it.")
    return [{"kind": "withdraw", "seat": place.seat}]


def going_ahead(
    table: Table, request: Request, present: Collection[str], waited: float
) -> list[Event]:
    """Agreement for whoever has gone: they are away, or have not answered in a fair wait."""

    def has_gone(seat: Seat) -> bool:
        here = table.players[seat].token_hash in present
        return waited >= (FAIR_WAIT_SECONDS if here else AWAY_SECONDS)

    gone = filter(has_gone, request.awaiting)
    return _agreeing(
        request, [{"kind": "consent", "seat": seat, "agrees": True, "by": TIMER} for seat in gone]
    )


def _open_request(table: Table, number: int) -> Request:
    request = pending_request(table)
    if request is None or request.number != number:
        raise Conflict("That request to take a move back is no longer open.")
    return request


def _agreeing(request: Request, answers: list[Event]) -> list[Event]:
    everyone = len(answers) == len(request.awaiting)
    return [*answers, {"kind": "take_back", "seat": request.seat}] if everyone else answers


def _must_agree(place: SeatAccess) -> Seats:
    """The sides are as they were before the move: in an auction, Solo has no allies yet."""
    table, seat = place
    others = [s for s, player in table.players.items() if s != seat and player.mover == PERSON]
    if not others or (move := table.last_move_of(seat)) is None:
        return ()
    coach = coach_for(move.before.view(seat))
    return tuple(s for s in others if s not in coach.view.side_of(seat) and not coach.is_out(s))
