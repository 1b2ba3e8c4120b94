"""Two moves, head to head, on fresh deals until the gap between them is plain."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from oddtrick.bots.expert.evaluator import Batch, Evaluator
from oddtrick.rules.cards import Move
from oddtrick.rules.seats import Seats

FEWEST_BATCHES, MOST_BATCHES = 16, 96
SURE = 2.5  # standard errors between a gap and every line, at which more deals would change nothing


class Gap(NamedTuple):
    """By how much the second move's figure is above the first's."""

    first: float
    size: float
    error: float  # the standard error of that size


class Duel(NamedTuple):
    deals: int  # 0 if the figures are exact
    worth: Gap
    tricks: Gap | None  # still to come


def duel(
    evaluator: Evaluator, moves: tuple[Move, Move], side: Seats, lines: Sequence[float]
) -> Duel:
    """`lines` are the gaps in worth at which a verdict changes, so near them it goes on longer."""
    batches = [evaluator.batch(moves, side)]
    while batches[0].deals and not _is_enough(batches, lines):
        batches.append(evaluator.batch(moves, side))
    tricks = [batch.tricks for batch in batches if batch.tricks]
    return Duel(
        sum(batch.deals for batch in batches),
        _gap([batch.worths for batch in batches]),
        _gap(tricks) if tricks else None,
    )


def _is_enough(batches: list[Batch], lines: Sequence[float]) -> bool:
    if len(batches) % FEWEST_BATCHES:
        return False
    gap = _gap([batch.worths for batch in batches])
    is_plain = all(abs(gap.size - line) >= SURE * gap.error for line in lines)
    return is_plain or len(batches) >= MOST_BATCHES


def _gap(pairs: list[list[float]]) -> Gap:
    """The error is taken between batches, since the deals within one are not independent."""
    gaps = [second - first for first, second in pairs]
    size, count = fmean(gaps), len(gaps)
    variance = sum((gap - size) ** 2 for gap in gaps) / max(count - 1, 1)
    return Gap(fmean(first for first, _ in pairs), size, sqrt(variance / count))
