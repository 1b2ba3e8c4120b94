"""Marks for the functions that are compiled. None of them may recurse, or make an array.

`make engine` builds them into `engine.wasm`. Marking one loads no compiler.
"""

from collections.abc import Callable
from functools import cached_property, update_wrapper
from typing import Any, TypeVar, cast

from oddtrick.engine import back_ends

F = TypeVar("F", bound=Callable[..., Any])


class _EntryPoint:
    def __init__(self, function: Callable[..., None]) -> None:
        self.function = function
        update_wrapper(self, function)

    def __call__(self, *arguments: Any) -> None:
        back_ends.current().call(self.function, arguments)


class _Inner:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    @cached_property
    def dispatcher(self) -> Any:
        from oddtrick.engine.back_ends.in_numba import inner_dispatcher

        return inner_dispatcher(self.function)

    @property
    def _numba_type_(self) -> Any:
        """Numba asks for this when it meets a call."""
        return self.dispatcher._numba_type_


def compiled(function: F) -> F:
    """For a function that Python calls. It answers by writing into its arguments.

    They are contiguous arrays, records and whole numbers, of the same types in every call.
    """
    return cast(F, _EntryPoint(function))


def inner(function: F) -> F:
    """For a function that compiled code calls. A call from Python runs it as plain Python."""
    return cast(F, _Inner(function))
