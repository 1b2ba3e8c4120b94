"""What a finished deal is worth to a seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, fsum, sqrt

import numpy as np

from oddtrick.bots.expert.appraisal import POINT, WIN, WINS_A_TRICK, Appraisal
from oddtrick.bots.expert.match_chances import added, chance_of_winning, scores_from, usual_gains
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.rules.base import Rules
from oddtrick.rules.card_play import Goal, Terms
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Outcome, Standing
from oddtrick.rules.view import SeatView

Payoff = Callable[[Ints], Floats]  # from the scoring tricks of each seat, along the last axis

_USUAL_TARGET = 5  # or more. At love-all it plays for the deal, and so in each hand of a drive
LAST_DEALS = 3  # of a fixed number, before which points are as good a guide
WORTH_PLAYING_FOR = 0.02  # the least by which a usual deal moves the chance of winning
_FORLORN = (
    0.05  # a chance of finishing top that is not worth wild bids, which spoil the others' game
)
_BENT = 0.03  # the share of that movement's variance for which points do not account


def tricks_of(tricks: Ints, seats: Seats, side: Seats) -> Ints:
    total = tricks[..., seats.index(side[0])]
    for seat in side[1:]:
        total = total + tricks[..., seats.index(seat)]
    return total


@dataclass(frozen=True, eq=False)
class ByTricks:
    """A payoff that turns on one side's tricks alone, so that the critic can judge it."""

    seats: Seats
    side: Seats
    worths: Floats

    def __call__(self, tricks: Ints) -> Floats:
        return self.worths[tricks_of(tricks, self.seats, self.side)]

    def expected(self, odds: Floats) -> Floats:
        """From the odds of each number of tricks, along the last axis."""
        means: Floats = (odds[..., : len(self.worths)] * self.worths[: odds.shape[-1]]).sum(axis=-1)
        return means


def by_tricks(seats: Seats, side: Seats, worths: Sequence[float]) -> ByTricks:
    """`worths` has an entry for each number of tricks that `side` could take."""
    return ByTricks(seats, side, np.array(worths, np.float64))


def unit_of(view: SeatView) -> str:
    """Points while each is worth about as much as the next, and then the chance of winning."""
    return WIN if _score_matters(rules_of(view), view.opening, view.seat) else POINT


@lru_cache(maxsize=64)
def _score_matters(rules: Rules, standing: Standing, seat: Seat) -> bool:
    finish, scores = rules.finish(standing), scores_from(rules, seat, standing)
    if finish.deals > LAST_DEALS or (not any(scores) and (finish.target or 0) >= _USUAL_TARGET):
        return False
    finish, usual = finish._replace(deals=max(finish.deals - 1, 0)), usual_gains(rules)

    def mean(figures: Floats) -> float:
        return fsum(figures * [share for _, share in usual])

    chances = np.array([chance_of_winning(rules, finish, added(scores, each)) for each, _ in usual])
    if finish.target is None and mean(chances) < _FORLORN:
        return False
    points = np.array([_points(gains) for gains, _ in usual], np.float64)
    chances, points = chances - mean(chances), points - mean(points)
    variance, shared = mean(chances * chances), mean(chances * points)
    is_bent = shared * shared < (1 - _BENT) * variance * mean(points * points)
    return is_bent and sqrt(variance) >= WORTH_PLAYING_FOR


def _points(scores: Sequence[float]) -> float:
    """The first side's, less those of the other where there are two."""
    return scores[0] - scores[1] if len(scores) == 2 else scores[0]


def worth_of(rules: Rules, seat: Seat, before: Standing, end: Outcome, unit: str) -> float:
    """The points gained, or the chance of winning the game from there."""
    scores = scores_from(rules, seat, end.standing)
    if unit == POINT:
        return _points(scores) - _points(scores_from(rules, seat, before))
    if end.winners:
        return float(seat in end.winners)
    return chance_of_winning(rules, rules.finish(end.standing), scores)


def swing_of(chances: Sequence[float]) -> float:
    """About the most that a trick can be expected to change, of chances by the tricks to come.

    The more are to come, the less sure it is that this one will be the one that decides.
    """
    span = ceil(sqrt(len(chances) - 1))
    changes = (abs(more - fewer) for fewer, more in zip(chances, chances[span:], strict=False))
    return max(max(changes) / span, WINS_A_TRICK)


def lean_of(unit: str, terms: Terms) -> float:
    """What a search adds to a card's worth, for each trick that the seat's side scores."""
    if unit != WIN or terms.exact or terms.ends_if_won_by:
        return 0
    return WINS_A_TRICK if terms.goal is Goal.MOST_TRICKS else -WINS_A_TRICK


def without_lean(appraisal: Appraisal, lean: float) -> Appraisal:
    """Once the choice is made, each worth is again a plain chance of winning."""
    if not lean:
        return appraisal
    estimates = tuple(
        each._replace(worth=min(max(each.worth - lean * (each.tricks or 0), 0.0), 1.0))
        for each in appraisal.estimates
    )
    return appraisal._replace(estimates=estimates)
