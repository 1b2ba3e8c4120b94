"""Back-propagation, and the Adam optimiser."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.lanes import WIDTH, add, dot, load, nonzero, positive, scaled, store
from oddtrick.engine.networks.network import (
    BIASES,
    BLOCKS,
    FIRST_TILE,
    HIDDEN,
    OUTPUT,
    ROWS,
    SOURCE,
    TILES,
    Network,
    Thought,
    blank_networks,
)

_MEMORY, _SQUARES_MEMORY = np.float32(0.9), np.float32(0.995)
_TINY = np.float32(1e-10)
_FEATURE_BOOST = 2  # features' rows are met less often than the rest, so they take longer steps


class Pupil(NamedTuple):
    """A network in training."""

    network: Network
    wishes: Network  # by block: how the last thought's outputs should have differed
    gradient: Network
    mean: Network
    mean_square: Network
    steps: NDArray[np.int64]  # by row
    hush: float = 0.012  # a steady push to silence units, since only active ones cost time


def new_pupil(network: Network) -> Pupil:
    gradient, mean, mean_square = blank_networks(3)
    wishes = aligned((BLOCKS, WIDTH), np.float32)
    return Pupil(network, wishes, gradient, mean, mean_square, np.zeros(ROWS, np.int64))


def randomise(network: Network, random: np.random.Generator) -> None:
    """Features start at zero, so that one never met in training says nothing."""
    network[:] = 0
    network[BIASES : BIASES + OUTPUT] = 0.1
    for block in range(HIDDEN, BLOCKS):
        tiles = network[TILES + WIDTH * FIRST_TILE[block] : TILES + WIDTH * FIRST_TILE[block + 1]]
        spread = math.sqrt(2 / len(tiles)) * (1 if block < OUTPUT else 0.2)
        tiles[:] = random.normal(0, spread, tiles.shape)


@inner
def learn(pupil: Pupil, thought: Thought) -> None:
    """Carry the wishes back through the thought, add them to the gradient, and clear them."""
    network, wishes, gradient, units = pupil.network, pupil.wishes, pupil.gradient, thought.units
    for block in range(BLOCKS - 1, -1, -1):
        wish = load(wishes, block)
        if not nonzero(wish):
            continue
        if block < OUTPUT:
            hush = np.float32(pupil.hush * math.sqrt(dot(wish, wish) / WIDTH))
            for unit in range(WIDTH):
                wishes[block, unit] -= hush if units[block, unit] > 0 else np.float32(0)
            wish = load(wishes, block)
        store(wishes, block, scaled(wish, np.float32(0)))
        store(gradient, BIASES + block, add(load(gradient, BIASES + block), wish))
        for tile in range(FIRST_TILE[block], FIRST_TILE[block + 1]):
            source = SOURCE[tile]
            active = positive(load(units, source))
            while active:
                unit = lowest(active)
                active &= active - 1
                row = TILES + WIDTH * tile + unit
                wishes[source, unit] += dot(load(network, row), wish)
                store(gradient, row, add(load(gradient, row), scaled(wish, units[source, unit])))
        if block < HIDDEN:
            for place in range(thought.ends[block - 1] if block else 0, thought.ends[block]):
                row = thought.features[place]
                store(gradient, row, add(load(gradient, row), wish))


@numba_compiled
def take_step(pupil: Pupil, rate: float) -> None:
    """Move each row that has a gradient, and leave the rest and their averages alone."""
    network, _, gradient, means, squares, steps, _ = pupil
    for row in range(ROWS):
        if not nonzero(load(gradient, row)):
            continue
        steps[row] += 1
        settled = math.sqrt(1 - math.exp(steps[row] * math.log(_SQUARES_MEMORY)))
        stride = np.float32(rate * settled * (_FEATURE_BOOST if row < BIASES else 1))
        slopes, mean, square, weights = gradient[row], means[row], squares[row], network[row]
        for unit in range(WIDTH):
            slope = slopes[unit] + _TINY  # or an average would decay into slow subnormal numbers
            mean[unit] = slope + _MEMORY * (mean[unit] - slope)
            square[unit] = slope * slope + _SQUARES_MEMORY * (square[unit] - slope * slope)
        for unit in range(WIDTH):
            weights[unit] += stride * mean[unit] / (np.sqrt(square[unit]) + np.float32(1e-4))
            slopes[unit] = 0


@inner
def wish_for(pupil: Pupil, thought: Thought, choice: int, more: float) -> None:
    """Wish that a choice of card were rated higher, by that much."""
    for unit in thought.outputs[choice]:
        pupil.wishes[thought.blocks[choice], unit] += more
