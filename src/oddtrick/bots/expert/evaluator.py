"""The expert's trials without its races: every figure is a plain mean over fresh deals.

A race drops moves early and leans on instinct. That chooses a move well, but prices it badly.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from oddtrick.rules.cards import Move
from oddtrick.rules.seats import Seats

Run = tuple[Move, ...]  # moves that come to the same thing


class Batch(NamedTuple):
    """A mean for each move, over the same imagined deals."""

    deals: int  # 0 if no card is hidden, so that the figures are those of best play
    worths: list[float]
    tricks: list[float] | None  # that will count and are still to come; None for a call


class Evaluator(Protocol):
    """For one seat's view. A `side` is the seats whose tricks are counted."""

    unit: str
    swing: float  # about what one trick is worth in that unit

    def runs(self) -> Sequence[Run]:
        """The legal moves."""

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        """Each batch is independent of the last."""


class CardEvaluator(Evaluator, Protocol):
    def tricks_to_come(self, side: Seats, move: Move | None) -> float:
        """Once the seat has made `move`; or with None, as things stand, whoever is to play."""
