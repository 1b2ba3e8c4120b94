"""A review as its page asks for it: the pages at once, and then the analysis in short pieces.

The shapes are described in `static/js/study/review/types.js`.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar, cast

from oddtrick.app.protocols import Expert
from oddtrick.app.scenes.replay import first_page, pages_between, replay
from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.players import host_seat
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import sentences
from oddtrick.engine.availability import has_numba
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat, Seats, parse_seat
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.rules.view import SeatView
from oddtrick.study import review
from oddtrick.study.lessons.catalogue import lesson_link

T = TypeVar("T")

PIECES_KEPT = 64  # a few deals' worth, so that coming back to a review is quick too
LONGEST_PIECE = 8  # positions; and it holds one decision at most, since that is the slow part
CLEARED = (
    "It goes against one of the Coach's rules of thumb, but here the expert finds no harm in it."
)
NO_NUMBA = (
    "The expert needs the Numba package, which is not installed. "
    "The command “pip install numba” adds it, on any computer but an Intel Mac."
)


def reviewed_seat(game: Game, seat: object) -> Seat:
    return host_seat(_dealt_in(game)) if seat is None else parse_seat(seat, game.seats)


def opening(game: Game, seat: Seat) -> Json:
    """All that needs no search."""
    view = game.view(seat)
    coach = coach_for(view)
    return {
        "title": coach.LISTING.title,
        "trick_word": coach.TRICK,
        "seat": seat,
        "seats": {other: seat_name(other) for other in _dealt_in(game)},
        "moves": len(moves_of(game)),
        "deal_over": game.deal_over,
        "measure": review.plain_data(review.measure_of(view)),
        "pages": replay(game, seat),
    }


def piece(game: Game, seat: Seat, start: object, expert: Expert) -> Json:
    """The expected tricks from position `start` to the seat's next move, and its verdict."""
    first, last = _position(game, start), len(moves_of(game))
    reach = range(first, min(first + LONGEST_PIECE, last + 1))
    decision = next((index for index in review.decisions_of(game, seat) if index in reach), None)
    span = reach if decision is None else range(first, decision + 1)
    expected, judgement = _search(expert, _analyse, game, seat, span, decision)
    if decision is None or judgement is None:
        return {"expected": expected, "decision": None}
    view = positions_of(game)[decision].view(seat)
    return {"expected": expected, "decision": {"index": decision, **_told(view, judgement)}}


def hindsight(game: Game, seat: Seat, expert: Expert) -> Json:
    found: Json = review.plain_data(_search(expert, review.hindsight, game, seat))
    return found


def line(game: Game, seat: Seat, start: object, expert: Expert) -> Json:
    """Best play from position `start`, as pages."""
    positions = [positions_of(game)[_position(game, start)]]
    best = _search(expert, review.best_line, positions[0], seat)
    for _, card in best.plays:
        positions.append(positions[-1].play(card))
    measure = review.measure_of(positions[0].view(seat))
    assert measure
    rule = "From here everyone sees every card, and plays perfectly. Press Next to follow it."
    pages = [first_page(positions[0], seat, "Best play starts here.", rule)]
    pages += pages_between(positions, seat)
    for page in pages[:-1]:
        page["texts"].append(f"{measure.label}, by the end: {best.total}.")
    pages[-1]["texts"].append(sentences("that is the end", f"{measure.label}: {best.total}"))
    return {"pages": pages}


def _analyse(
    game: Game, seat: Seat, span: range, decision: int | None
) -> tuple[list[float | None], review.Judgement | None]:
    expected = review.expected_tricks(game, seat, span)
    if decision is None:
        return expected, None
    view = positions_of(game)[decision].view(seat)
    return expected, review.judge(view, moves_of(game)[decision].move)


def _told(view: SeatView, judgement: review.Judgement) -> Json:
    """At the table the Coach goes by rules of thumb, and so may have faulted a good move."""
    cleared = judgement.verdict is review.Verdict.BEST and coach_for(view).mistake(judgement.move)
    fields: Json = review.plain_data(judgement)
    return fields | {
        "lesson": lesson_link(judgement.kind) if judgement.kind else None,
        "aside": CLEARED if cleared else "",
    }


def _search(expert: Expert, function: Callable[..., T], *arguments: Hashable) -> T:
    if not has_numba():
        raise OddtrickError(NO_NUMBA)
    return cast(T, expert.work_soon(_remembered, function, *arguments))


@lru_cache(PIECES_KEPT)
def _remembered(function: Callable[..., object], *arguments: Hashable) -> object:
    """In the worker. A piece that outlasts a request's patience is ready when asked for again."""
    return function(*arguments)


def _dealt_in(game: Game) -> Seats:
    sizes = positions_of(game)[0].view(game.dealer).hand_sizes
    return tuple(seat for seat in game.seats if sizes[seat])


def _position(game: Game, start: object) -> int:
    last = len(moves_of(game))
    if type(start) is not int or not 0 <= start <= last:
        raise OddtrickError(
            f"start counts the moves made, so it must be a whole number from 0 to {last}, "
            f"not {quoted(start)}."
        )
    return start
