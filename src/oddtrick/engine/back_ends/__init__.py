"""The three ways to run the engine, which all give the same answers.

`engine.wasm` runs in wasmtime, or in a browser under Pyodide. Numba compiles the same source for
this processor: that is about twice as fast, but it is an extra, and first takes up to a minute.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol

from oddtrick.rules.errors import OddtrickError

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray


class BackEnd(Protocol):
    def call(self, function: Callable[..., None], arguments: Sequence[Any]) -> None: ...

    def allocate(self, size: int) -> "NDArray[uint8]":
        """Zeros that start on a cache line, and that a call reaches without a copy."""


_chosen: list[BackEnd] = []


def current() -> BackEnd:
    return _chosen[-1] if _chosen else webassembly()


@contextmanager
def running_on(back_end: BackEnd) -> Iterator[None]:
    """For every thread of the process."""
    _chosen.append(back_end)
    try:
        yield
    finally:
        _chosen.remove(back_end)


@cache
def webassembly() -> BackEnd:
    if sys.platform == "emscripten":
        from oddtrick.engine.back_ends import in_pyodide

        return in_pyodide
    try:
        from oddtrick.engine.back_ends import in_wasmtime
    except (ImportError, OSError, RuntimeError) as error:
        raise OddtrickError(f"The engine needs wasmtime, which failed to load: {error}") from error
    return in_wasmtime


def numba() -> BackEnd:
    """An installed Numba still fails to load beside a NumPy that is too new for it."""
    try:
        from oddtrick.engine.back_ends import in_numba
    except (ImportError, OSError) as error:
        raise OddtrickError(
            f"This needs Numba, which failed to load: {error}. Install Oddtrick with its `numba` "
            "extra: in a checkout, `pip install '.[numba]'`."
        ) from error
    return in_numba
