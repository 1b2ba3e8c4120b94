"""What a finished deal is worth to a seat."""

from collections.abc import Callable, Sequence
from math import sqrt

import numpy as np

from oddtrick.bots.expert.appraisal import POINT, WIN
from oddtrick.engine.exponential import exp
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.rules.seats import Seat, Seats, left_of
from oddtrick.rules.standing import Outcome, Standing
from oddtrick.rules.view import SeatView

Payoff = Callable[[Ints], Floats]  # from the scoring tricks of each seat, along the last axis

WITHIN_A_DEAL = 4  # points that an ordinary deal can bring
_SPREAD = 1.2  # of the points still to come, for each root of those still needed


def tricks_of(tricks: Ints, seats: Seats, side: Seats) -> Ints:
    total = tricks[..., seats.index(side[0])]
    for seat in side[1:]:
        total = total + tricks[..., seats.index(seat)]
    return total


def by_tricks(seats: Seats, side: Seats, worths: Sequence[float]) -> Payoff:
    """`worths` has an entry for each number of tricks that `side` could take."""
    table = np.array(worths, np.float64)
    return lambda tricks: table[tricks_of(tricks, seats, side)]


def unit_in_a_race(view: SeatView, losing_score: int | None = None) -> str:
    """For two sides that race to a target: points, until one deal is likely to end the game."""
    ends = [view.options["target_score"], *([] if losing_score is None else [losing_score])]
    nearest = min(abs(end - score) for end in ends for score in view.scores.values())
    return WIN if nearest <= WITHIN_A_DEAL else POINT


def worth_in_a_race(seat: Seat, before: Standing, end: Outcome, target: int, unit: str) -> float:
    """The points gained on the other side, or a rough chance of winning the game from there."""
    rival, scores = left_of(seat, tuple(before.scores)), end.standing.scores
    lead = scores[seat] - scores[rival]
    if unit == POINT:
        return lead - (before.scores[seat] - before.scores[rival])
    if end.winners:
        return float(seat in end.winners)
    spread = _SPREAD * sqrt(2 * target - scores[seat] - scores[rival])
    return 1 / (1 + float(exp(-lead / spread)))
