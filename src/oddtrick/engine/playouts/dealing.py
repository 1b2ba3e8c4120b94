"""Dealing the hidden cards, exactly and with no retries.

A deal is as likely as the product of each card's weight for the holder that gets it. Counting the
weighted ways to finish a deal, from every set of places still to fill, gives each card's true odds.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oddtrick.engine.compiling import compiled
from oddtrick.engine.playouts.coding import Floats, Ints


class Holder(NamedTuple):
    """Some places that hidden cards fill."""

    column: int  # of a deal: the seat's number, or one more than the last for the spare cards
    size: int
    weights: Floats  # by code; 0 for a card that it cannot have
    most: Sequence[int] = ()  # that it can have of the first hidden card, the first two, and so on


class Dealer:
    def __init__(
        self, known: Sequence[int], hidden: Sequence[int], holders: Sequence[Holder]
    ) -> None:
        """`known` has the cards of each column that need no dealing, and `hidden` is codes."""
        holders = [holder for holder in holders if holder.size]
        self._known = np.array(known, np.int64)
        self._bits = np.array([1 << code for code in hidden], np.int64)
        self._columns = np.array([holder.column for holder in holders], np.int64)
        self._sizes = np.array([holder.size for holder in holders], np.int64)
        self._weights = np.empty((len(hidden), len(holders)), np.float64)
        places = np.array(hidden, np.int64)
        most = np.full(self._weights.shape, len(hidden), np.int64)
        for number, holder in enumerate(holders):
            self._weights[:, number] = holder.weights[places]
            most[: len(holder.most), number] = holder.most
        self._strides = np.cumprod([1, *(holder.size + 1 for holder in holders)], dtype=np.int64)
        self._ways = np.ones(self._strides[-1], np.float64)
        _count_ways(self._weights, most, self._sizes, self._strides, 0 * self._sizes, self._ways)
        if self._sizes.sum() != len(hidden) or not self._ways[-1]:
            raise ValueError("No deal of the hidden cards fits what is known.")

    def deal(self, count: int, randomness: np.random.Generator) -> Ints:
        """A row for each deal, with a set of cards in each column."""
        deals = np.repeat(self._known[None], count, axis=0)
        randoms = randomness.random((count, len(self._bits)))
        tables = (self._weights, self._sizes, self._strides, self._ways)
        _deal(*tables, self._bits, self._columns, randoms, 0 * self._sizes, deals)
        return deals


@compiled
def _count_ways(
    weights: Floats, most: Ints, sizes: Ints, strides: Ints, room: Ints, ways: Floats
) -> None:
    """`ways[state]` is for the first cards, as many as there is room for in that state."""
    cards = 0
    for state in range(1, len(ways)):
        holder = 0
        while room[holder] == sizes[holder]:  # count up, like an odometer
            cards -= room[holder]
            room[holder] = 0
            holder += 1
        room[holder] += 1
        cards += 1
        total, fits = 0.0, True
        for holder in range(len(sizes)):
            if room[holder]:
                total += weights[cards - 1, holder] * ways[state - strides[holder]]
                fits &= room[holder] <= most[cards - 1, holder]
        ways[state] = total if fits else 0.0


@compiled
def _deal(
    weights: Floats,
    sizes: Ints,
    strides: Ints,
    ways: Floats,
    bits: Ints,
    columns: Ints,
    randoms: Floats,
    room: Ints,
    deals: Ints,
) -> None:
    for deal in range(len(deals)):
        for holder in range(len(sizes)):
            room[holder] = sizes[holder]
        state = len(ways) - 1
        for card in range(len(bits) - 1, -1, -1):
            ticket, chosen = randoms[deal, card] * ways[state], 0
            for holder in range(len(sizes)):
                if room[holder]:
                    share = weights[card, holder] * ways[state - strides[holder]]
                    # Only a holder with a share is ever chosen, whatever the rounding.
                    chosen = holder if (share > 0) & (ticket >= 0) else chosen
                    ticket -= share
            room[chosen] -= 1
            state -= strides[chosen]
            deals[deal, columns[chosen]] |= bits[card]
