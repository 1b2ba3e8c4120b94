"""From the gap that the trials found to the one that playing the deals out bears out.

The trials assume that everyone goes on as the expert imagines, and no number of deals removes the
error of that. These numbers are fitted to `python -m benchmarks.honest_figures --first-seed 0`.
"""

from math import hypot, sqrt

from oddtrick.rules.deal import BIDDING
from oddtrick.rules.view import SeatView
from oddtrick.study.review.duel import Duel, Gap

# Gaps are in tricks, or in what a trick is about worth.
OVERSTATED = 0.3  # the share of a small gap that is not borne out
PLAIN = 4.0  # a gap so great is borne out in full, and the share falls evenly until then
ERROR, ERROR_IN_AN_AUCTION = 0.35, 0.5  # of a gap of 1. It grows as the root of the gap
WIDEST = 2.0  # until that is this great
SURE_WITH, UNSURE_WITH = 3, 7  # cards in hand: the fewer are left, the less there is to misjudge


def discounted(view: SeatView, duel: Duel, swing: float) -> Gap:
    gap = duel.worth
    if not duel.deals or gap.size <= 0:
        return gap
    doubt = min(max((len(view.hand) - SURE_WITH) / (UNSURE_WITH - SURE_WITH), 0), 1)
    swings, usual = gap.size / swing, ERROR_IN_AN_AUCTION if view.phase == BIDDING else ERROR
    size = gap.size * (1 - doubt * OVERSTATED * max(1 - swings / PLAIN, 0))
    error = hypot(gap.error, doubt * usual * sqrt(min(swings, WIDEST)) * swing)
    return Gap(gap.first, size, error)
