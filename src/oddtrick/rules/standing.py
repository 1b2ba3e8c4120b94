"""The score of a match between deals, and how a deal changes it. All of it is public."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.seats import Seat, Seats


class Tally(NamedTuple):
    """All that a finished deal is scored from. It names no card, so it can be kept by hand.

    A seat that is left out has none. What partners share may all be put under one of them.
    """

    tricks: Mapping[Seat, int]  # those that count towards the result
    bids: Mapping[Seat, str] = FrozenDict()  # those that stood once the bidding was over
    honours: Mapping[Seat, int] = FrozenDict()  # in trumps, as dealt

    def tricks_of(self, side: Seats) -> int:
        return sum(self.tricks.get(seat, 0) for seat in side)


class Award(NamedTuple):
    """Points for each of some seats, with the name of the rule that gave them."""

    rule: str
    seats: Seats
    points: float
    counted: int = 0  # what the rule counted, such as the honours held


class Standing(NamedTuple):
    scores: FrozenDict[Seat, float]
    counters: FrozenDict[str, FrozenDict[Seat, int]]  # what else a game carries between deals
    deals: int = 0  # finished so far

    def after(self, awards: Iterable[Award]) -> "Standing":
        """The standing one deal later."""
        scores = dict(self.scores)
        for award in awards:
            for seat in award.seats:
                scores[seat] = _exact(scores[seat] + award.points)
        return self._replace(scores=FrozenDict(scores), deals=self.deals + 1)

    def counting(self, counter: str, seats: Seats, more: int) -> "Standing":
        counts = FrozenDict((s, n + more * (s in seats)) for s, n in self.counters[counter].items())
        return self._replace(counters=self.counters.with_(counter, counts))


def _exact(score: float) -> float:
    """Sixths of a point must add up to equal totals, whatever their order."""
    fraction = Fraction(score).limit_denominator()
    return int(fraction) if fraction.denominator == 1 else float(fraction)


class Finish(NamedTuple):
    """What will end a game: a score that two sides race to, or else a number of deals."""

    target: int | None = None
    losing_score: int | None = None
    deals: int = 0  # still to be played


class Outcome(NamedTuple):
    """How a finished deal came out."""

    won_by: Seats  # who did best in the deal
    awards: tuple[Award, ...]
    standing: Standing
    winners: Seats = ()  # of the match, if this deal ended it
