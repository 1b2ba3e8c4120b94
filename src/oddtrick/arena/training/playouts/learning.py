"""Self-play by policy gradient: each deal is tried several times, and the better tries copied."""

from math import exp, log, sqrt

import numpy as np

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.engine.playouts.features import FEATURES, describe
from oddtrick.engine.playouts.policy import MOST_CANDIDATES, candidates, role_now
from oddtrick.engine.playouts.position import Position, lay_out, make_move
from oddtrick.engine.playouts.setting import Positions

TRIES = 4
MOST_MOVES = 54
SEAT, ROLE, OPTIONS, CHOSEN = range(4)  # what is noted of a decision


@numba_compiled
def learn(
    start: Positions,
    deals: Ints,
    rewards: Floats,
    weights: Floats,
    rate: float,
    curiosity: float,
    randomness: np.random.Generator,
) -> float:
    """Improve `weights`, and give the first seat's mean reward.

    `rewards` is by seat and by its side's scoring tricks. Beside each weight is the sum of its
    squared gradients, which slows the learning of what is often seen.
    """
    work, total = start.copy(), 0.0
    position = work[0]
    features = np.zeros((TRIES, MOST_MOVES, MOST_CANDIDATES, FEATURES), np.int64)
    odds = np.zeros((TRIES, MOST_MOVES, MOST_CANDIDATES))
    notes = np.zeros((TRIES, MOST_MOVES, 4), np.int64)
    counts, earned = np.zeros(TRIES, np.int64), np.zeros((len(rewards), TRIES))
    for deal in deals:
        stock_randoms = randomness.random(start[0].stock_size)
        for n in range(TRIES):
            work[0] = start[0]
            lay_out(position, deal, stock_randoms)
            randoms = randomness.random(MOST_MOVES)
            counts[n] = _try(position, weights, randoms, features[n], odds[n], notes[n])
            for seat in range(position.seats):
                tricks = 0
                for ally in range(position.seats):
                    tricks += position.scored[ally] * (position.allies[seat] >> ally & 1)
                earned[seat, n] = rewards[seat, tricks]
            total += earned[0, n]
        for n in range(TRIES):
            for move in range(counts[n]):
                note = notes[n, move]
                own = earned[note[SEAT]]
                advantage = own[n] - (own.sum() - own[n]) / (TRIES - 1)
                row = weights[note[ROLE]]
                _nudge(row, features[n, move], odds[n, move], note, advantage, rate, curiosity)
    return total / TRIES / len(deals)


@inner
def _try(
    position: Position, weights: Floats, randoms: Floats, features: Ints, odds: Floats, notes: Ints
) -> int:
    """Play a deal out with each card as likely as its weights make it, and count the decisions."""
    move = 0
    while position.left:
        cards = candidates(position)
        options = size(cards)
        if options > 1:
            describe(position, cards, features[move])
            role, total = role_now(position), 0.0
            for row in range(options):
                merit = 0.0
                for feature in range(FEATURES):
                    merit += weights[role, features[move, row, feature], 0]
                odds[move, row] = exp(merit)
                total += odds[move, row]
            ticket, chosen = randoms[move], 0
            for row in range(options):
                odds[move, row] /= total
                ticket -= odds[move, row]
                if ticket > 0 and row < options - 1:
                    chosen += 1
                    cards &= cards - 1
            notes[move, SEAT], notes[move, ROLE] = position.turn, role
            notes[move, OPTIONS], notes[move, CHOSEN] = options, chosen
            move += 1
        make_move(position, lowest(cards))
    return move


@inner
def _nudge(
    weights: Floats,
    features: Ints,
    odds: Floats,
    note: Ints,
    advantage: float,
    rate: float,
    curiosity: float,
) -> None:
    """`curiosity` rewards an unlikely choice, so that no habit sets too early."""
    chosen = note[CHOSEN]
    surprise = -log(odds[chosen]) - 1 + odds[chosen]
    for row in range(note[OPTIONS]):
        gradient = (advantage + curiosity * surprise) * ((row == chosen) - odds[row])
        for feature in features[row]:
            weights[feature, 1] += gradient * gradient
            weights[feature, 0] += rate * gradient / sqrt(weights[feature, 1])
