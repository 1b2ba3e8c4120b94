"""One deal's result for one seat, as a number of which more is always better."""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.coach.commentary import Coach
from oddtrick.rules.registry import GAMES
from oddtrick.rules.seats import Seat, left_of
from oddtrick.rules.view import SeatView


class Result(NamedTuple):
    of: Callable[[Coach], float]
    unit: Callable[[Coach], str]
    gain: str = "won {}"
    loss: str = "lost {}"


def _tricks(coach: Coach) -> float:
    return sum(coach.is_ours(trick.winner) for trick in coach.tricks_played_for())


def _scored(view: SeatView, seat: Seat) -> float:
    return view.scores[seat] - view.opening.scores[seat]


def _points(coach: Coach) -> float:
    return _scored(coach.view, coach.view.seat)


def _points_ahead(coach: Coach) -> float:
    view = coach.view
    return _points(coach) - _scored(view, left_of(view.seat, view.seats))


_RESULTS = {
    "tricks": Result(_tricks, lambda coach: coach.counted_trick),
    "points": Result(_points, lambda _: "point"),
    "points ahead": Result(
        _points_ahead, lambda _: "point", "gained {} on the opponents", "lost {} to the opponents"
    ),
}


def result_of(game: str) -> Result:
    return _RESULTS[GAMES[game].luck_counts]
