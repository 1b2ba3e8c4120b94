"""A game's networks at work, for Python to call: first thoughts, and trials on imagined deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import compiled
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.network import THOUGHT, Network, Thought
from oddtrick.engine.playouts.belief import believe
from oddtrick.engine.playouts.coding import CODES, Floats, Ints
from oddtrick.engine.playouts.critic import forecast, judge
from oddtrick.engine.playouts.policy import TEMPERATURE, choose, play_forced, rate_moves
from oddtrick.engine.playouts.position import MOST_TRICKS, NO_CARD, Position, lay_out, make_move
from oddtrick.engine.playouts.setting import Positions

POLICY, CRITIC, BELIEF, NETWORKS = range(4)  # their places among a game's networks
# The first moves that are not a card's code.
PASS, ONLY_CARD, OWN_CHOICE = NO_CARD, -2, -3
TO_THE_END = MOST_TRICKS  # as a horizon
_ALWAYS_PLAYED = 3  # a deal with no more tricks left is not worth a guess


class FirstThoughts(NamedTuple):
    weights: Floats  # for a `Dealer`: by column of a deal, and by code
    instincts: dict[int, float]  # for a seat that is to move: its choices, and their worths to it


class Endings(NamedTuple):
    """By first move and by deal."""

    scored: Ints  # by seat: the tricks that counted, as far as the play went
    odds: Floats  # by seat watched, and by what its side scores in the whole deal


def first_thoughts(networks: Network, seen: Positions, seat: int) -> FirstThoughts:
    """`seen` needs no cards but those that the seat knows of, and the live ones."""
    thought, weights = (
        aligned((1,), THOUGHT)[0],
        np.empty((seen["seats"][0] + 1, CODES), np.float64),
    )
    _first_thoughts(networks, seen[0], seat, thought, weights)
    count = thought["choices"]
    moves, ratings = thought["cards"][:count], TEMPERATURE * thought["ratings"][:count]
    return FirstThoughts(weights, dict(zip(moves.tolist(), ratings.tolist(), strict=True)))


@compiled
def _first_thoughts(
    networks: Network, position: Position, seat: int, thought: Thought, weights: Floats
) -> None:
    believe(networks[BELIEF], position, seat, thought, weights)
    if seat == position.turn:
        rate_moves(networks[POLICY], position, thought, True)


def play_out(
    networks: Network,
    start: Positions,
    deals: Ints,
    first_moves: Sequence[int],
    randomness: np.random.Generator,
    horizon: int = TO_THE_END,
    watched: Sequence[int] = (0,),
) -> Endings:
    """Try each first move on every deal. They all meet the same order of any stock.

    The policy plays `horizon` tricks, the one in progress included, and then the critic judges.
    """
    randoms = randomness.random((len(deals), int(start["stock_size"][0])))
    scored = np.empty((len(first_moves), len(deals), deals.shape[1] - 1), np.int64)
    odds = np.empty((len(first_moves), len(deals), len(watched), MOST_TRICKS + 1), np.float64)
    moves, seats = np.array(first_moves, np.int64), np.array(watched, np.int64)
    positions = np.frombuffer(bytearray(start.tobytes() * 3), start.dtype)
    left, thought = int(start["left"][0]), aligned((1,), THOUGHT)[0]
    last = max(left - horizon, 0) if left > _ALWAYS_PLAYED else 0
    _play_out(networks, positions, thought, deals, randoms, moves, last, seats, scored, odds)
    return Endings(scored, odds)


@compiled
def _play_out(
    networks: Network,
    positions: Positions,
    thought: Thought,
    deals: Ints,
    randoms: Floats,
    moves: Ints,
    last: int,
    watched: Ints,
    scored: Ints,
    odds: Floats,
) -> None:
    """`positions` is the start, the start with its cards, and the one being played."""
    position = positions[2]
    for deal in range(len(deals)):
        positions[1] = positions[0]
        lay_out(positions[1], deals[deal], randoms[deal])
        for number in range(len(moves)):
            positions[2] = positions[1]
            move = (
                lowest(position.hands[position.turn])
                if moves[number] == ONLY_CARD
                else moves[number]
            )
            while True:
                if move != OWN_CHOICE:
                    make_move(position, move)
                play_forced(position)
                if position.left <= last:
                    break
                move = choose(networks[POLICY], position, thought)
            judge(networks[CRITIC], position, thought)
            for place in range(len(watched)):
                forecast(position, thought, watched[place], odds[number, deal, place])
            for seat in range(position.seats):
                scored[number, deal, seat] = position.scored[seat]
