"""Fit the solver's move-order weights, and print them beside those in `engine/solver/weights.py`.

Starting from zero, each step solves random endings with the weights nudged one way and then the
other, and moves towards whichever tried fewer cards. The result is judged on fresh endings.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Sequence
from math import log
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine import back_ends
from oddtrick.engine.solver import weights
from oddtrick.engine.solver.position import LANE, Position

if TYPE_CHECKING:
    from oddtrick.engine.solver.counting import Searcher

TABLES = ("LEADS", "FOLLOWS", "DISCARDS", "DUCKING_LEADS", "DUCKING_FOLLOWS", "DUCKING_DISCARDS")
NUDGE = 8.0  # the standard deviation of a trial change to each weight
RATE = 0.04  # the share of a nudge that is kept, for each unit of log(cards tried) that it saved
TEST_ENDINGS = 1000

Floats = NDArray[np.float64]


def random_ending(rng: random.Random, size: int) -> Position:
    """A third each of trumps, no-trump and ducking, of which half are misères."""
    suits = [card // 13 for card in rng.sample(range(52), 4 * size)]
    bits = [16 * suit + rank for suit in range(4) for rank in range(suits.count(suit))]
    rng.shuffle(bits)
    kind = rng.choice(["trumps", "trumps", "no-trump", "no-trump", "low", "misere"])
    return Position(
        hands=tuple(sum(1 << bit for bit in bits[seat::4]) for seat in range(4)),
        table=(),
        bits={},
        trumps=LANE if kind == "trumps" else 0,
        scorers=1 << rng.randrange(4) if kind == "misere" else 0b0101,
        ducking=kind in ("low", "misere"),
        sudden_death=kind == "misere",
        sheds_suitless=False,
    )


class AdjustableSolver:
    """The real solver, compiled so that its weights can be changed between searches."""

    def __init__(self) -> None:
        # Numba freezes a global array into the code, unless it is not contiguous.
        self.tables = {name: np.repeat(getattr(weights, name), 2)[::2] for name in TABLES}
        vars(weights).update(self.tables)
        from oddtrick.engine.solver import counting

        self._searcher: Searcher = counting.Searcher()
        self.columns = [
            (name, feature, table[feature])
            for name, table in self.tables.items()
            for feature in table.dtype.names or ()
        ]
        self.shipped: Floats = np.concatenate([column for *_, column in self.columns], dtype=float)

    def use(self, values: Floats) -> None:
        whole, at = np.rint(values), 0
        for *_, column in self.columns:
            column[:] = whole[at : at + len(column)]
            at += len(column)

    def cards_tried(self, values: Floats, endings: Sequence[Position]) -> list[int]:
        """To solve every lead of each ending."""
        self.use(values)
        counts = []
        for ending in endings:
            before = self._searcher.nodes
            leads = [bit for bit in range(64) if ending.hands[0] >> bit & 1]
            self._searcher.points_after(ending, leads, (ending.tricks - 1) * ending.sudden_death)
            counts.append(self._searcher.nodes - before)
        return counts


def fit(solver: AdjustableSolver, steps: int, size: int, seed: int) -> Floats:
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    values = np.zeros_like(solver.shipped)
    for step in range(steps):
        ending, nudge = [random_ending(rng, size)], noise.normal(0, NUDGE, len(values))
        [less], [more] = (solver.cards_tried(values + way * nudge, ending) for way in (-1, 1))
        values += RATE * (1 - step / steps) * log(less / more) * nudge
    return values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--cards", type=int, default=7, choices=range(3, 14), help="in each hand")
    parser.add_argument("--seed", type=int, default=0)
    chosen = parser.parse_args()
    solver = AdjustableSolver()
    fitted = fit(solver, chosen.steps, chosen.cards, chosen.seed)

    solver.use(solver.shipped)
    shipped = [column.tolist() for *_, column in solver.columns]
    solver.use(fitted)
    for (table, feature, column), old in zip(solver.columns, shipped, strict=True):
        print(f"{table + '.' + feature:40} fitted {column.tolist()!s:32} shipped {old}")
    rng = random.Random(f"test {chosen.seed}")
    endings = [random_ending(rng, chosen.cards) for _ in range(TEST_ENDINGS)]
    for label, values in {"zero": 0 * fitted, "fitted": fitted, "shipped": solver.shipped}.items():
        print(f"{label}: {np.mean(solver.cards_tried(values, endings)):,.0f} cards tried an ending")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, back_ends.running_on(back_ends.numba()):
        os.environ["ODDTRICK_CACHE"] = folder  # cached code has the shipped weights frozen in
        main()
