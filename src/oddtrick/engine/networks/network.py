"""The shape that all the networks share, and a pass through one.

Units come in blocks of 64. Each suit has an input block, and so has the table as a whole; a
block starts as the sum of one row for each feature. Two hidden layers follow, and then an
output block for each input block, which also reads that block directly. The suits share their
rows, so what is learnt of one suit is known of all.

A network is one matrix: the features' rows, a bias for each block, and a square tile for each
pair of blocks that are joined. Only active units are read, which training keeps to a minority.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.memory import resident
from oddtrick.engine.networks.lanes import WIDTH, add, load, positive, scaled, store

Network: TypeAlias = NDArray[np.float32]
Thought: TypeAlias = Any  # a record of THOUGHT

TABLE = 4  # the input block after those of the suits
_INPUTS, _FIRST, _SECOND = range(5), range(5, 8), range(8, 10)
HIDDEN, OUTPUT = _FIRST.start, _SECOND.stop
BLOCKS = OUTPUT + len(_INPUTS)

_SOURCES = [
    *([] for _ in _INPUTS),
    *(list(_INPUTS) for _ in _FIRST),
    *(list(_FIRST) for _ in _SECOND),
    *([block, *_SECOND] for block in _INPUTS),
]
SOURCE = np.array([source for sources in _SOURCES for source in sources], np.int64)  # by tile
FIRST_TILE = np.cumsum([0, *map(len, _SOURCES)], dtype=np.int64)  # by block

BIASES = 16384  # the first row after the features'
TILES = BIASES + BLOCKS
ROWS = TILES + WIDTH * len(SOURCE)

MOST_CHOICES = 18  # a hand and a kitty
MOST_FEATURES = 152  # which also makes a thought fill whole cache lines
THOUGHT = np.dtype(
    [
        ("units", np.float32, (BLOCKS, WIDTH)),
        ("features", np.int16, MOST_FEATURES),  # as rows of the network, block after block
        ("noted", np.int64),
        ("next_row", np.int64),
        ("ends", np.int64, len(_INPUTS)),  # where each block's features end
        ("suits", np.int64, 4),  # by block
        # For a choice of card
        ("choices", np.int64),
        ("cards", np.int64, MOST_CHOICES),
        ("blocks", np.int64, MOST_CHOICES),
        ("outputs", np.int64, (MOST_CHOICES, 3)),  # the units whose sum rates the card
        ("ratings", np.float64, MOST_CHOICES),  # logarithms of the odds
        ("odds", np.float64, MOST_CHOICES),  # which add up to one
    ],
    align=True,
)


@inner
def note(thought: Thought, facts: tuple[int, ...], limits: tuple[int, ...]) -> None:
    """Add one feature, which has a row for every combination of its facts.

    A fact at or above its limit counts as the largest below it. Each suit must note the same
    features in the same order, since that is what gives them their rows.
    """
    row, rows = 0, 1
    for place in range(len(limits)):
        row = row * limits[place] + min(facts[place], limits[place] - 1)
        rows *= limits[place]
    thought.features[thought.noted] = thought.next_row + row
    thought.noted += 1
    thought.next_row += rows


@inner
def fire(network: Network, thought: Thought, block: int) -> None:
    """Work out a block from those that it reads."""
    units, total = thought.units, load(network, BIASES + block)
    for tile in range(FIRST_TILE[block], FIRST_TILE[block + 1]):
        source = SOURCE[tile]
        active = positive(load(units, source))
        while active:
            unit = lowest(active)
            active &= active - 1
            row = load(network, TILES + WIDTH * tile + unit)
            total = add(total, scaled(row, units[source, unit]))
    store(units, block, total)


@inner
def think(network: Network, thought: Thought) -> None:
    """From the features to the last hidden layer. Callers `fire` the outputs that they need."""
    start = 0
    for block in range(HIDDEN):
        total = load(network, BIASES + block)
        for place in range(start, thought.ends[block]):
            total = add(total, load(network, thought.features[place]))
        store(thought.units, block, total)
        start = thought.ends[block]
    for block in range(HIDDEN, OUTPUT):
        fire(network, thought, block)


def blank_networks(count: int) -> Network:
    return resident(((count, ROWS, WIDTH), np.float32))[0]
