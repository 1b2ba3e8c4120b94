"""The engine in a browser. It shares Python's memory, so nothing is copied."""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.back_ends.wasm_file import (
    WASM_FILE,
    EngineFault,
    as_passed,
    export_name,
    not_built,
    words_of,
)
from oddtrick.engine.memory import aligned

_library = ctypes.CDLL(str(WASM_FILE))


def call(function: Callable[..., None], arguments: Sequence[Any]) -> None:
    passed = as_passed(arguments)
    name = export_name(function, passed)
    if (export := getattr(_library, name, None)) is None:
        raise not_built(name, passed)
    words = words_of(passed, lambda array: array.ctypes.data)
    if status := export((ctypes.c_int64 * len(words))(*words)):
        raise EngineFault(name, f"it returned {status}.")


def allocate(size: int) -> NDArray[np.uint8]:
    return aligned((size,), np.uint8)
