"""A row of 64 floats as one value, which the compiler keeps in vector registers.

Numba's own loops go through memory at each step, and take several times as long. Nothing here
reorders a sum or fuses a multiplication, so every processor gets the same result. This is what
each operation means, and `back_ends/instructions.py` has what it compiles to.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

WIDTH = 64

Lanes: TypeAlias = NDArray[np.float32]


def load(matrix: NDArray[np.float32], row: int) -> Lanes:
    """The matrix is contiguous, and WIDTH across."""
    return np.array(matrix[row])


def store(matrix: NDArray[np.float32], row: int, lanes: Lanes) -> None:
    matrix[row] = lanes


def add(left: Lanes, right: Lanes) -> Lanes:
    return left + right


def scaled(lanes: Lanes, factor: Any) -> Lanes:
    return lanes * np.float32(factor)


def dot(left: Lanes, right: Lanes) -> Any:
    sums = left * right
    while half := len(sums) // 2:
        sums = sums[:half] + sums[half:]
    return sums[0]


def positive(lanes: Lanes) -> int:
    """A bit for each lane."""
    return int(np.packbits(lanes > 0, bitorder="little").view("<i8")[0])


def nonzero(lanes: Lanes) -> int:
    return positive(np.abs(lanes))
