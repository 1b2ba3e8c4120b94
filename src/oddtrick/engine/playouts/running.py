"""Playing imagined deals to the end."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import compiled
from oddtrick.engine.memory import resident
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.engine.playouts.features import FEATURES
from oddtrick.engine.playouts.policy import MOST_CANDIDATES, Weights, choose
from oddtrick.engine.playouts.position import NO_CARD, lay_out, make_move
from oddtrick.engine.playouts.setting import Positions

WEIGHTS_FILE = Path(__file__).with_name("policy.npz")

# The first moves that are not a card's code.
PASS, ONLY_CARD, OWN_CHOICE = NO_CARD, -2, -3


class Endings(NamedTuple):
    """Tricks in the whole deal, by first move, deal and seat."""

    taken: Ints
    scored: Ints  # those that count
    first_moves: Ints  # as they were made in the last deal


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        steps = stored["weights"]
    [weights] = resident((steps.shape, np.int8))
    weights[:] = steps
    return weights


def play_out(
    start: Positions,
    deals: Ints,
    first_moves: Sequence[int],
    randomness: np.random.Generator,
    weights: Weights | None = None,
) -> Endings:
    """Try each first move on every deal. They all meet the same order of any stock."""
    randoms = randomness.random((len(deals), int(start["stock_size"][0])))
    taken, scored = np.empty((2, len(first_moves), len(deals), deals.shape[1] - 1), np.int64)
    moves, made = np.array([first_moves, first_moves], np.int64)
    positions = np.frombuffer(bytearray(start.tobytes() * 3), start.dtype)
    features = np.empty((MOST_CANDIDATES, FEATURES), np.int64)
    weights = shipped_weights() if weights is None else weights
    _play_out(positions, deals, randoms, moves, weights, features, taken, scored, made)
    return Endings(taken, scored, made)


@compiled
def _play_out(
    positions: Positions,
    deals: Ints,
    randoms: Floats,
    moves: Ints,
    weights: Weights,
    features: Ints,
    taken: Ints,
    scored: Ints,
    made: Ints,
) -> None:
    """`positions` is the start, the start with its cards, and the one being played."""
    position = positions[2]
    for deal in range(len(deals)):
        positions[1] = positions[0]
        lay_out(positions[1], deals[deal], randoms[deal])
        for number in range(len(moves)):
            positions[2] = positions[1]
            move, is_first = moves[number], True
            if move == ONLY_CARD:
                move = lowest(position.hands[position.turn])
            while position.left:
                if move == OWN_CHOICE:
                    move = choose(position, weights, features)
                if is_first:
                    made[number], is_first = move, False
                make_move(position, move)
                move = OWN_CHOICE
            for seat in range(position.seats):
                taken[number, deal, seat] = position.taken[seat]
                scored[number, deal, seat] = position.scored[seat]
