"""What a search makes of the moves in one position."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from oddtrick.bots.advice import Reason
from oddtrick.rules.cards import Move

# What a seat plays for. A win is of the whole game, so worth in that unit is a chance, 0 to 1.
TRICK, POINT, WIN = "trick", "point", "win"
# Where it plays to win, a trick still counts for this much of a game, so that none is thrown away.
WINS_A_TRICK = 0.015


class Estimate(NamedTuple):
    move: Move
    worth: float  # the mean of what the seat plays for, in the appraisal's unit; more is better
    error: float  # the standard error of its difference from the best move's worth
    tricks: float | None  # that will count for the seat's side in the whole deal; None for a call
    deals: int  # imagined for this move; a move that is clearly worse is dropped early


class Appraisal(NamedTuple):
    unit: str  # TRICK, POINT or WIN
    estimates: tuple[Estimate, ...]  # the move that the search would make comes first
    exact: bool = False  # no card is hidden, and the worths are those of best play
    wary: bool = False  # a bid that is worth more than the choice is likelier to be set

    def recounted(self, tricks: Callable[[Estimate], float | None]) -> "Appraisal":
        """For a game that does not simply count the tricks taken."""
        estimates = tuple(each._replace(tricks=tricks(each)) for each in self.estimates)
        return self._replace(estimates=estimates)


class SearchRule(Enum):
    BETTER_ON_AVERAGE = auto()
    BETTER_FOR_CERTAIN = auto()


@dataclass(frozen=True, kw_only=True)
class Finding(Reason):
    """Why the search left `club`'s move. Its `count` is the deals on which both were tried."""

    usual: Move
    gain: float  # negative only in tricks, where fewer are better
    unit: str
