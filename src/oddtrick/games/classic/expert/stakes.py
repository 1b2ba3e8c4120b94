"""The chance of winning the game, from the tricks that a trial expects."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt

import numpy as np

from oddtrick.bots.expert.appraisal import TRICK, WIN
from oddtrick.bots.expert.stakes import swing_of, unit_of, worth_of
from oddtrick.engine.exponential import exp
from oddtrick.engine.playouts.coding import Floats
from oddtrick.games.classic.rules import HONOURS, Classic
from oddtrick.rules.seats import Seat, left_of
from oddtrick.rules.standing import Standing, Tally
from oddtrick.rules.view import SeatView

HORIZON = 3  # tricks played before the critic judges, the one in progress included
PLAYED_OUT_FROM = 5  # tricks left, if it plays for the game
# In tricks, for each root of those that it judges beyond two. See `tools.fit_critics_error`.
CRITICS_ERROR, PLAIN_TRICKS = 0.29, 2
_LOGISTIC = 1.7  # by which a logistic curve stands for a normal one


class Stakes:
    """What one seat plays for."""

    def __init__(self, view: SeatView) -> None:
        self.unit, self.swing, self.horizon = TRICK, 1.0, HORIZON
        if unit_of(view) != WIN:
            return
        left, taken = max(view.hand_sizes.values()), view.tricks_of(view.side_of(view.seat))
        chances = _chances(view, len(view.past_tricks) + left)[taken : taken + left + 1]
        if chances.min() == chances.max():
            return
        self.unit, self.swing = WIN, swing_of(chances.tolist())
        self.horizon = left if left <= PLAYED_OUT_FROM else HORIZON
        self._taken, self._chances = taken, chances
        self._error = CRITICS_ERROR * sqrt(max(left - self.horizon - PLAIN_TRICKS, 0))

    def worths(self, tricks: Floats) -> Floats:
        """In the unit. The tricks really taken will lie about the critic's figure."""
        if self.unit == TRICK:
            return tricks
        chances, to_come = self._chances, tricks - self._taken
        margins = to_come[..., None] - np.arange(len(chances) - 1, dtype=np.int64) - 0.5
        reached = 1 / (1 + exp(-_LOGISTIC / self._error * margins)) if self._error else margins > 0
        worths: Floats = chances[0] + (reached * np.diff(chances)).sum(axis=-1)
        return worths


def _chances(view: SeatView, tricks: int) -> Floats:
    """By the side's tricks in the whole deal."""
    rules, chances = Classic(view.options), np.zeros(tricks + 1, np.float64)
    for honours, odds in _honours(view):
        chances += odds * _chances_with(rules, view.opening, view.seat, tricks, honours)
    return np.minimum(chances, 1)


@lru_cache(maxsize=256)
def _chances_with(
    rules: Classic, standing: Standing, seat: Seat, tricks: int, honours: tuple[int, int]
) -> Floats:
    rival = left_of(seat, rules.seats)
    held = dict(zip((seat, rival), honours, strict=True))
    tallies = (Tally({seat: won, rival: tricks - won}, honours=held) for won in range(tricks + 1))
    ends = (rules.score(tally, standing) for tally in tallies)
    return np.array([worth_of(rules, seat, standing, end, WIN) for end in ends], np.float64)


def _honours(view: SeatView) -> Iterator[tuple[tuple[int, int], float]]:
    """How many each side may have been dealt, the seat's own first, and the odds of that."""
    if not (view.options["honours"] and view.trumps):
        yield (0, 0), 1.0
        return
    side = view.side_of(view.seat)
    owners = Classic(view.options).known_owners(view) | {card: seat for seat, card in view.played}
    dealt = [view.trumps + rank for rank in HONOURS if view.trumps + rank not in view.gone_before]
    room = {
        seat: size
        for seat, size in view.hand_sizes.items()
        if seat != view.seat and view.trumps not in view.shown_out(seat)
    }
    partners = sum(room.get(seat, 0) for seat in side) / max(sum(room.values()), 1)
    odds = [1.0]
    for card in dealt:
        ours = float(owners[card] in side) if card in owners else partners
        odds = [a * (1 - ours) + b * ours for a, b in zip([*odds, 0], [0, *odds], strict=True)]
    yield from (((held, len(dealt) - held), each) for held, each in enumerate(odds) if each)
