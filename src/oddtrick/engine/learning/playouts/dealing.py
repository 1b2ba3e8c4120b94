"""The deals that a game's networks learn from.

Real auctions are slow to make, so each is used many times, with the cards changed a little.
"""

from typing import Any, TypeAlias

import numpy as np

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.networks.rng import fraction
from oddtrick.engine.playouts.coding import CODES
from oddtrick.engine.playouts.position import (
    LONGEST_STOCK,
    MOST_SEATS,
    MOST_TRICKS,
    POSITION,
    Position,
    lay_out,
)

Start: TypeAlias = Any  # a record of START
Dice: TypeAlias = Any  # a record of DICE

MOST_MOVES = 64
SILENT, PASSED, CALLED = range(3)  # how much a holder's calls said of its cards

START = np.dtype(
    [
        ("position", POSITION),
        ("deal", np.int64, MOST_SEATS + 1),
        ("said", np.int8, MOST_SEATS + 1),
        ("judged", np.int64),  # a seat of each side that needs a verdict of its own
        ("counted", np.int8, MOST_SEATS),  # for each seat, the one of those that its aim is about
        ("aims", np.float32, (MOST_SEATS, MOST_TRICKS + 1)),  # by that side's tricks
        ("moves", np.int8, MOST_MOVES),  # if `club` played the deal out
    ],
    align=True,
)
DICE = np.dtype(
    [
        ("rng", np.uint64),
        ("cards", np.int64, CODES),
        ("holders", np.int64, CODES),
        ("deal", np.int64, MOST_SEATS + 1),
        ("randoms", np.float64, LONGEST_STOCK),
    ],
    align=True,
)

_TRIES = 200  # at a swap
# The shares of deals whose calls are made bold, by a few swaps of any cards, and senseless.
_BOLD, _SENSELESS = 0.22, 0.08
_MOST_BOLD_SWAPS = 8
_LOWEST_MIDDLING, _HIGHEST_MIDDLING = 3, 8


@inner
def deal(start: Start, position: Position, dice: Dice) -> bool:
    """Fill a copy of the start's position. Gives whether its calls still mean something."""
    fixed = count = 0
    for seat in range(position.seats):
        fixed |= position.shown[seat]
    for holder in range(position.seats + 1):
        dice.deal[holder] = start.deal[holder] & fixed
        cards = start.deal[holder] & ~fixed
        while cards:
            dice.cards[count], dice.holders[count] = lowest(cards), holder
            cards &= cards - 1
            count += 1

    ticket = fraction(dice)
    free = 1 + int(_MOST_BOLD_SWAPS * fraction(dice)) if ticket < _BOLD + _SENSELESS else 0
    free = _TRIES if ticket < _SENSELESS else free
    for number in range(_TRIES):
        one, other = int(count * fraction(dice)), int(count * fraction(dice))
        said = max(start.said[dice.holders[one]], start.said[dice.holders[other]])
        if number < free or _are_alike(dice.cards[one], dice.cards[other], said):
            dice.cards[one], dice.cards[other] = dice.cards[other], dice.cards[one]

    for place in range(count):
        dice.deal[dice.holders[place]] |= 1 << dice.cards[place]
    for place in range(position.stock_size):
        dice.randoms[place] = fraction(dice)
    position.sported = dice.deal[position.seats] if position.sported else 0
    lay_out(position, dice.deal, dice.randoms)
    return free < _TRIES


@inner
def _are_alike(card: int, other: int, said: int) -> bool:
    low, high = min(card & 15, other & 15), max(card & 15, other & 15)
    middling = low >= _LOWEST_MIDDLING and high <= _HIGHEST_MIDDLING
    if said == CALLED:
        return middling and card >> 4 == other >> 4
    return said == SILENT or middling or low == high > _HIGHEST_MIDDLING
