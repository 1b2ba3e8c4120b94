"""An `exp` that gives the same bits everywhere, as those of NumPy and the C libraries do not."""

from math import factorial
from typing import Any

import numpy as np

from oddtrick.engine.compiling import inner

_FURTHEST = 100.0  # from zero; anything beyond counts as this
_HALVINGS = 8
_SERIES = np.array([1 / factorial(power) for power in range(14, -1, -1)], np.float64)


@inner
def exp(power: Any) -> Any:
    """Of a float or an array of them, to about 13 digits. It only adds and multiplies."""
    small = np.minimum(np.maximum(power, -_FURTHEST), _FURTHEST) * (1 / (1 << _HALVINGS))
    result = 0.0
    for term in range(len(_SERIES)):
        result = result * small + _SERIES[term]
    for _ in range(_HALVINGS):
        result = result * result
    return result
