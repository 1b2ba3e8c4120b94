"""The part of a review that runs beside the engine. It imports little, so as to start quickly."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.study import review

PIECES_KEPT = 64  # a few deals' worth, so that coming back to a review is quick too


@lru_cache(PIECES_KEPT)
def remembered(function: Callable[..., object], *arguments: Hashable) -> object:
    """A piece that outlasts a request's patience is ready when it is asked for again."""
    return function(*arguments)


def analyse(
    game: Game, seat: Seat, span: range, decision: int | None
) -> tuple[list[float | None], review.Judgement | None]:
    expected = review.expected_tricks(game, seat, span)
    if decision is None:
        return expected, None
    view = positions_of(game)[decision].view(seat)
    return expected, review.judge(view, moves_of(game)[decision].move)
