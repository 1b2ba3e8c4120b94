"""What a hand is worth in one kind of contract: to its bidder, to a partner and to a defender.

A holding in a suit has marks, such as "the king, with one card above it" or "five cards". A hand's
strength is the sum of its marks' weights, which are learnt from the tricks that hands took.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.playouts.coding import SUITLESS_CODES, Floats, Ints, holdings
from oddtrick.rules.cards import RANKS, SUITS
from oddtrick.rules.tricks import CardOrder

BIDDER, PARTNER, DEFENDER = ROLES = range(3)
_COUNTS = 4  # of a card's fellows above it, or below it: from none to three or more
_OF_A_SUIT = 2 * _COUNTS * len(RANKS) + len(RANKS) + 1
_JOKERS = 1 << len(SUITLESS_CODES)  # every hand has one of these marks
MARKS = _JOKERS + 2 * _OF_A_SUIT  # the jokers', the side suits' and the trumps'
JOKER_MARKS = slice(_JOKERS)


@cache
def _suit_marks(ranks: str) -> NDArray[np.bool_]:
    """A row for each holding."""
    places = np.array([RANKS.index(rank) for rank in ranks], np.int16)
    held = np.arange(1 << len(RANKS), dtype=np.int16)[:, None] >> places & 1
    below = held.cumsum(axis=1, dtype=np.int16) - held
    length = held.sum(axis=1, dtype=np.int16)[:, None]
    cards = [
        (held > 0) & (np.minimum(fellows, _COUNTS - 1) == count)
        for fellows in (below, length - below - 1)
        for count in range(_COUNTS)
    ]
    return np.hstack([*cards, length == np.arange(len(RANKS) + 1, dtype=np.int16)])


def _jokers(hands: Ints) -> Ints:
    first, second = (hands >> code & 1 for code in SUITLESS_CODES)
    mark: Ints = first + 2 * second
    return mark


def marks_of(hands: Ints, order: CardOrder) -> Floats:
    """How many of each mark each hand has."""
    by_suit = _suit_marks(order.ranks)[holdings(hands)]
    trumps = by_suit[[suit == order.trumps for suit in SUITS]].sum(axis=0, dtype=np.int8)
    jokers = np.eye(_JOKERS, dtype=np.float64)[_jokers(hands)]
    return np.hstack([jokers, by_suit.sum(axis=0, dtype=np.int8) - trumps, trumps])


class Scale:
    """For one kind of contract. `weights` are by mark and role."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self._tables: dict[str, tuple[Floats, Floats]] = {}

    def strengths(self, hands: Ints, orders: Sequence[CardOrder]) -> Floats:
        """By order, hand and role. The hands are coded for no trumps, with the ace high."""
        suits, jokers = holdings(hands), self.weights.take(_jokers(hands), axis=0)
        plain = {
            ranks: jokers + self._tables_for(ranks)[0].take(suits, axis=0).sum(axis=0)
            for ranks in {order.ranks for order in orders}
        }
        strengths = np.array([plain[order.ranks] for order in orders])
        for row, order in zip(strengths, orders, strict=True):
            if order.trumps:
                row += self._tables_for(order.ranks)[1].take(suits[SUITS.index(order.trumps)], 0)
        return strengths

    def _tables_for(self, ranks: str) -> tuple[Floats, Floats]:
        """Each holding's worth as a side suit, and what it adds by being trumps."""
        if ranks not in self._tables:
            side, trumps = np.split(self.weights[_JOKERS:], 2)
            marks = _suit_marks(ranks).astype(np.float64)
            self._tables[ranks] = marks @ side, marks @ (trumps - side)
        return self._tables[ranks]
