"""Random numbers (SplitMix64) for any record with an `rng` field."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.compiling import inner

_STEP, _MIX_1, _MIX_2 = np.array(
    [0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], np.uint64
)


@inner
def draw(record: Any) -> np.uint64:
    record.rng += _STEP
    bits: np.uint64 = record.rng
    bits = (bits ^ bits >> np.uint64(30)) * _MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * _MIX_2
    return np.uint64(bits ^ bits >> np.uint64(31))


@inner
def fraction(record: Any) -> float:
    """From zero up to one, which it never reaches."""
    return float(draw(record) >> np.uint64(11)) * 2.0**-53


@inner
def pick(record: Any, odds: NDArray[np.float64], count: int) -> int:
    """One of the first `count` places, as likely as its odds, which add up to one."""
    ticket = fraction(record)
    for place in range(count - 1):
        ticket -= odds[place]
        if ticket < 0:
            return place
    return count - 1
