"""Arrays that start on a cache line."""

import math
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from oddtrick.engine import back_ends

CACHE_LINE = 64


def aligned(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """Zeros."""
    length = math.prod(shape) * np.dtype(dtype).itemsize
    spare = np.zeros(length + CACHE_LINE, np.uint8)
    start = -spare.ctypes.data % CACHE_LINE
    return spare[start : start + length].view(dtype).reshape(shape)


def resident(*layouts: tuple[tuple[int, ...], DTypeLike]) -> list[NDArray[Any]]:
    """Zeros of each shape and type, which the engine reaches without a copy.

    This is for large arrays that last. Those that one call takes should be made together.
    """
    sizes = [math.prod(shape) * np.dtype(dtype).itemsize for shape, dtype in layouts]
    *starts, total = accumulate(map(whole_lines, sizes), initial=0)
    block = back_ends.current().allocate(total)
    return [
        block[start : start + size].view(dtype).reshape(shape)
        for (shape, dtype), start, size in zip(layouts, starts, sizes, strict=True)
    ]


def whole_lines(size: int) -> int:
    return size + -size % CACHE_LINE
