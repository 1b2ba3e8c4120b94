"""What each side gained on a finished board."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seats

Counts = Literal["tricks", "points", "wins"]


def above_par(end: Game, sides: Sequence[Seats], counts: Counts) -> dict[Seats, Fraction]:
    """What each side took, less the mean of what they all took.

    In fractions, so that equal play comes to exactly 0 even with a third of a point.
    """
    taken = {side: Fraction(_taken(end, side, counts)).limit_denominator() for side in sides}
    par = Fraction(sum(taken.values()), len(taken))
    return {side: amount - par for side, amount in taken.items()}


def _taken(end: Game, side: Seats, counts: Counts) -> float:
    match counts:
        case "tricks":
            return sum(end.tricks[seat] for seat in side)
        case "points":
            return end.scores[side[0]]
        case "wins":
            return int(side[0] in end.winners)
