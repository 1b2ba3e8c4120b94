"""The engine as Numba compiles it for this processor. Reach it through `back_ends.numba`."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.back_ends import instructions
from oddtrick.engine.back_ends.numba_cache import FunctionCache
from oddtrick.engine.memory import aligned

_njit: Any = numba.njit
_plain: Any = numba.types.unliteral

instructions.register()


def call(function: Callable[..., None], arguments: Sequence[Any]) -> None:
    dispatcher_of(function)(*arguments)


def allocate(size: int) -> NDArray[np.uint8]:
    return aligned((size,), np.uint8)


@cache
def dispatcher_of(function: Callable[..., Any]) -> Any:
    """For a function that Python calls. It is cached on disk, with all that it calls.

    It must not recurse: Numba can crash on loading a recursive function from a cache.
    """
    dispatcher = _njit(function, nogil=True, error_model="numpy")
    dispatcher._cache = FunctionCache(function)
    return dispatcher


def inner_dispatcher(function: Callable[..., Any]) -> Any:
    """Leaving out reference counts makes it faster, and leaving out wrappers quicker to compile."""
    options = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    dispatcher = _njit(function, error_model="numpy", **options)
    template = dispatcher.get_call_template
    # Numba would compile it again for each constant argument, such as a counter that starts at 0.
    dispatcher.get_call_template = lambda args, kws: template(tuple(map(_plain, args)), kws)
    return dispatcher
