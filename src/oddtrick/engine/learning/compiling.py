"""The mark for a function that only training calls. It is left out of `engine.wasm`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from oddtrick.engine import back_ends

F = TypeVar("F", bound=Callable[..., Any])


def numba_compiled(function: F) -> F:
    """Unlike a `compiled` function, it may take tuples, make arrays and return a value."""
    back_ends.numba()
    from oddtrick.engine.back_ends.in_numba import dispatcher_of

    return cast(F, dispatcher_of(function))
