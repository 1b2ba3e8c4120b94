"""Cards as bits. Each suit has a lane of 16, with trumps in the first and higher ranks higher."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import compiled
from oddtrick.rules.cards import JOKERS, PACK, SUITS, Card, Suit
from oddtrick.rules.tricks import CardOrder

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

CODES = 64
LANE = 0x7FFF  # thirteen ranks, and two jokers above them if it is trumps
SUITED = 0x7FFF_7FFF_7FFF_7FFF
SUITLESS_CODES = (15, 31)


@cache
def lanes_of(order: CardOrder) -> tuple[Suit, ...]:
    return tuple(sorted(SUITS, key=lambda suit: suit != order.trumps))


@cache
def codes_of(order: CardOrder) -> Mapping[Card, int]:
    lanes = lanes_of(order)
    return {
        card: 16 * lanes.index(suit) + order.rank(card)
        if (suit := order.suit(card))
        else SUITLESS_CODES[JOKERS.index(card)]
        for card in JOKERS + PACK
    }


def as_bits(cards: Iterable[Card], order: CardOrder) -> int:
    codes = codes_of(order)
    return sum(1 << codes[card] for card in cards)


def holdings(deals: Ints) -> Ints:
    """For each set of cards, its four lanes without jokers, along a new first axis."""
    return np.array([deals >> shift & 0x1FFF for shift in range(0, CODES, 16)])


def recoded(deals: Ints, old: CardOrder, new: tuple[CardOrder, ...], which: Ints) -> Ints:
    """Each deal in the order that `which` picks for it."""
    result = np.zeros_like(deals)
    _recode(deals, _translations(old, new), which.astype(np.int64), result)
    return result


@cache
def _translations(old: CardOrder, new: tuple[CardOrder, ...]) -> Ints:
    table = np.zeros((len(new), CODES), np.int64)
    for row, order in zip(table, new, strict=True):
        for card, code in codes_of(old).items():
            row[code] = 1 << codes_of(order)[card]
    return table


@compiled
def _recode(deals: Ints, translations: Ints, which: Ints, result: Ints) -> None:
    for deal in range(deals.shape[0]):
        for holder in range(deals.shape[1]):
            cards, new = deals[deal, holder], 0
            while cards:
                new |= translations[which[deal], lowest(cards)]
                cards &= cards - 1
            result[deal, holder] = new
