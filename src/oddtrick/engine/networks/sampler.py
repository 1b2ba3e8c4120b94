"""Dealing the hidden cards to the three other seats, exactly, with nothing rejected.

A deal is as likely as the product of its weights: one for each card with its holder, and one for
each holder's length in each suit. The totals are built up card by card and suit by suit, and a
deal is drawn by walking back down them. Holders 0 to 2 sit clockwise from the mover, and a share
(a, b) gives a cards to holder 0, b to holder 1 and the rest to holder 2.
"""

from typing import Any, TypeAlias

import numpy as np

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.networks.position import Position, holding
from oddtrick.engine.networks.rng import draw, fraction

Sampler: TypeAlias = Any  # a record of SAMPLER

SAMPLER = np.dtype(
    [
        ("card_weights", np.float64, (4, 13, 3)),  # by suit, rank and holder; all above zero
        ("length_weights", np.float64, (4, 3, 14)),  # by suit, holder and length; likewise
        ("rng", np.uint64),
        ("guesses", np.float64, 16),  # the odds of each, for the search
        ("sizes", np.int64, 3),
        ("hidden", np.int64, 4),  # cards, by suit
        ("ranks", np.int64, (4, 13)),
        ("of_cards", np.float64, (4, 14, 14, 14)),  # by suit, its first n cards and their share
        ("of_suit", np.float64, (4, 14, 14)),  # by suit and share, with the lengths' weights
        ("of_suits", np.float64, (4, 14, 14)),  # by the first n suits and their share
    ],
    align=True,
)


@inner
def prepare(sampler: Sampler, position: Position) -> None:
    """Call this once the weights are set. It zeroes those that the seat knows to be impossible."""
    for holder in range(3):
        sampler.sizes[holder] = position.left - (holder + position.played >= 3)
    total_up(sampler, position)


@inner
def total_up(sampler: Sampler, position: Position) -> None:
    """The rest of `prepare`, once the sizes of the three hands are set."""
    for suit in range(4):
        _total_suit(sampler, position, suit)
    totals, room_a, room_b = sampler.of_suits, sampler.sizes[0], sampler.sizes[1]
    for suits in range(4):
        for a in range(room_a + 1):
            for b in range(room_b + 1):
                totals[suits, a, b] = suits + a + b == 0
    for suit in range(3):
        count = sampler.hidden[suit]
        for a in range(room_a + 1):
            for b in range(room_b + 1):
                before = totals[suit, a, b]
                if before > 0:
                    for i in range(min(count, room_a - a) + 1):
                        for j in range(min(count - i, room_b - b) + 1):
                            totals[suit + 1, a + i, b + j] += before * sampler.of_suit[suit, i, j]


@inner
def _total_suit(sampler: Sampler, position: Position, suit: int) -> None:
    cards = holding(position.live & ~position.hands[position.turn], suit)
    totals, count = sampler.of_cards[suit], 0
    totals[0, 0, 0] = 1
    while cards:
        rank = lowest(cards)
        cards &= cards - 1
        sampler.ranks[suit, count] = rank
        weights = sampler.card_weights[suit, rank]
        for holder in range(3):
            seat = (position.turn + 1 + holder) & 3
            shown = position.turn_up == 16 * suit + rank
            if position.voids[suit] >> seat & 1 or (shown and seat != position.dealer):
                weights[holder] = 0
        count += 1
        for a in range(count + 1):
            for b in range(count + 1 - a):
                totals[count, a, b] = (
                    (weights[0] * totals[count - 1, a - 1, b] if a else 0)
                    + (weights[1] * totals[count - 1, a, b - 1] if b else 0)
                    + (weights[2] * totals[count - 1, a, b] if a + b < count else 0)
                )
    sampler.hidden[suit], lengths = count, sampler.length_weights[suit]
    for a in range(count + 1):
        for b in range(count + 1 - a):
            shape = lengths[0, a] * lengths[1, b] * lengths[2, count - a - b]
            sampler.of_suit[suit, a, b] = totals[count, a, b] * shape


@inner
def deal_hidden(sampler: Sampler, position: Position) -> None:
    """Fill the three other hands afresh, and give the position a new seed."""
    for holder in range(3):
        position.hands[(position.turn + 1 + holder) & 3] = 0
    room_a, room_b = sampler.sizes[0], sampler.sizes[1]
    for suit in range(3, -1, -1):
        a, b = _draw_share(sampler, suit, room_a, room_b)
        room_a, room_b = room_a - a, room_b - b
        totals = sampler.of_cards[suit]
        for count in range(sampler.hidden[suit], 0, -1):
            rank = sampler.ranks[suit, count - 1]
            weights = sampler.card_weights[suit, rank]
            first = weights[0] * totals[count - 1, a - 1, b] if a else 0
            second = first + (weights[1] * totals[count - 1, a, b - 1] if b else 0)
            ticket = fraction(sampler) * totals[count, a, b]
            holder = 0 if ticket < first else 1 if ticket < second else 2
            position.hands[(position.turn + 1 + holder) & 3] |= 1 << 16 * suit + rank
            a, b = a - (holder == 0), b - (holder == 1)
    position.rng = draw(sampler)


@inner
def _draw_share(sampler: Sampler, suit: int, room_a: int, room_b: int) -> tuple[int, int]:
    """In one pass: each share takes over from those before it, by its part of the total so far."""
    count, total, share = sampler.hidden[suit], 0.0, (0, 0)
    next_change = 0.0
    for a in range(min(count, room_a) + 1):
        for b in range(min(count - a, room_b) + 1):
            total += sampler.of_suit[suit, a, b] * sampler.of_suits[suit, room_a - a, room_b - b]
            if total > next_change:
                share, next_change = (a, b), total / (1 - fraction(sampler))
    return share
