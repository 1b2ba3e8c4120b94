"""`engine.wasm`, and how its functions are called.

It is a side module: whoever loads it supplies the memory, and a place there for its constants and
its stack. Each export takes the address of a row of int64 words, and returns 0 if all went well.
A whole number is one word, a record is its address, and an array is its address and its shape.
"""

import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.rules.errors import OddtrickError

WASM_FILE = Path(__file__).parent.with_name("engine.wasm")

Argument = NDArray[Any] | int  # a record is an array of no dimensions


class EngineFault(OddtrickError):
    def __init__(self, name: str, cause: object) -> None:
        super().__init__(f"The engine failed in {name}, which is a fault in Oddtrick: {cause}")

    def __reduce__(self) -> tuple[Any, ...]:
        return OddtrickError, self.args


def as_passed(arguments: Sequence[Any]) -> list[Argument]:
    """A record becomes a view of the array that it came from."""
    return [np.asarray(each) if isinstance(each, np.void) else each for each in arguments]


def export_name(function: Callable[..., None], arguments: Sequence[Argument]) -> str:
    """It depends on the types, so a call with any others finds no code to run."""
    types = (
        (each.dtype, each.ndim, each.flags.c_contiguous) if isinstance(each, np.ndarray) else None
        for each in arguments
    )
    return _export_name(function.__name__, *types)


@cache
def _export_name(name: str, *types: tuple[np.dtype[Any], int, bool] | None) -> str:
    described = [each and (each[0].descr, *each[1:]) for each in types]
    return f"{name.lstrip('_')}_{zlib.crc32(repr(described).encode()):08x}"


def not_built(name: str, arguments: Sequence[Argument]) -> EngineFault:
    types = (
        f"{each.dtype.name}{list(each.shape)}" if isinstance(each, np.ndarray) else "int"
        for each in arguments
    )
    return EngineFault(name, f"it was not built for ({', '.join(types)}).")


def words_of(arguments: Sequence[Argument], address_of: Callable[[NDArray[Any]], int]) -> list[int]:
    words: list[int] = []
    for each in arguments:
        words += (address_of(each), *each.shape) if isinstance(each, np.ndarray) else (each,)
    return words
