"""The deals that the networks learn from."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import size
from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.networks.network import Thought
from oddtrick.engine.networks.policy import choose_card
from oddtrick.engine.networks.position import NONE, PACK, POSITION, Position, begin, play_on
from oddtrick.engine.networks.rng import fraction, pick

# How often the policy meets each style: its own, `steady`, `club` and loose.
_PARTNERS = np.array([0.5, 0.25, 0.17, 0.08])
_OPPONENTS = np.array([0.3, 0.33, 0.17, 0.2])
_WITHOUT_TRUMPS, _WITHOUT_TURN_UP = 0.08, 0.16


def blank_positions(count: int, random: np.random.Generator) -> NDArray[Any]:
    positions = np.zeros(count, POSITION)
    positions["rng"] = random.integers(2**64, size=count, dtype=np.uint64)
    return positions


@inner
def deal(position: Position) -> None:
    """Deal to a blank position, with the policy in seat 0 and a random company."""
    hands, room = position.hands, 52
    dealer, turn_up = int(4 * fraction(position)), NONE
    for card in range(64):
        if PACK >> card & 1:
            ticket, seat = int(room * fraction(position)), 0
            while ticket >= 13 - size(hands[seat]):
                ticket, seat = ticket - 13 + size(hands[seat]), seat + 1
            hands[seat] |= 1 << card
            room -= 1
            if seat == dealer and fraction(position) * size(hands[seat]) < 1:
                turn_up = card  # so each of the dealer's cards is as likely to be the last chosen
    kind = fraction(position)
    trumps = NONE if kind < _WITHOUT_TRUMPS else turn_up >> 4
    if _WITHOUT_TRUMPS <= kind < _WITHOUT_TURN_UP:
        trumps = int(4 * fraction(position))
    begin(position, PACK, trumps, dealer, NONE if kind < _WITHOUT_TURN_UP else turn_up)
    position.styles[2] = pick(position, _PARTNERS, len(_PARTNERS))
    position.styles[1] = position.styles[3] = pick(position, _OPPONENTS, len(_OPPONENTS))


@numba_compiled
def duplicate_edge(
    networks: NDArray[np.float32], positions: NDArray[Any], styles: NDArray[Any], thought: Thought
) -> float:
    """For the first and third styles, with no search. Positions come in pairs of equal luck."""
    tricks = 0
    for number in range(len(positions)):
        position, side = positions[number], number & 1
        deal(position)
        for seat in range(4):
            position.styles[seat ^ side] = styles[seat]
        while position.left:
            play_on(position, choose_card(networks, position, thought))
        tricks += position.taken[side]
    return tricks / len(positions) - 6.5
