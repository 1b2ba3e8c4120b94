"""The engine in wasmtime, where it can reach only its own memory.

Each block of resident arrays lies in the memory of an instance of its own, and calls that take
them run there. Other arguments are copied in and out. An instance runs one call at a time, so
two searches with different tables run side by side.
"""

import atexit
import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import cache
from threading import Lock
from typing import Any, cast

import numpy as np
import wasmtime
from numpy.typing import NDArray

from oddtrick.engine.back_ends.wasm_file import (
    WASM_FILE,
    Argument,
    EngineFault,
    as_passed,
    export_name,
    not_built,
    words_of,
)
from oddtrick.engine.memory import whole_lines
from oddtrick.rules.errors import OddtrickError

# An instance's memory holds the stack, a call's words, the module's constants, the resident
# block, and then the copies. The stack grows down, so it traps if it overflows.
PAGE = 1 << 16
STACK_TOP = WORDS = PAGE
CONSTANTS = 2 * PAGE


def call(function: Callable[..., None], arguments: Sequence[Any]) -> None:
    passed = as_passed(arguments)
    instance = next(filter(None, map(_instance_holding, passed)), None) or _spare_instance()
    instance.call(export_name(function, passed), passed)


def allocate(size: int) -> NDArray[np.uint8]:
    instance = _Instance(size)
    block: Any = (ctypes.c_ubyte * size).from_address(instance.origin + instance.resident)
    block.instance = instance  # which then lives as long as any view of the block
    return np.ndarray(size, np.uint8, block)


@atexit.register
def _leave_memory_to_the_system() -> None:
    """wasmtime's finalisers can outlive its library, and then each prints a traceback."""
    for kind in (wasmtime.Engine, wasmtime.Module, wasmtime.Store):
        cast(Any, kind).__del__ = lambda _: None


def _instance_holding(argument: object) -> "_Instance | None":
    while isinstance(argument, np.ndarray | np.void):
        argument = argument.base
    return getattr(argument, "instance", None)


@cache
def _spare_instance() -> "_Instance":
    return _Instance(0)


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.memory_may_move = False  # arrays point into it
    config.parallel_compilation = False  # its threads would keep their memory
    if sys.platform == "darwin":
        config.macos_use_mach_ports = False  # they do not survive a fork
    engine = wasmtime.Engine(config)
    try:
        return engine, wasmtime.Module(engine, WASM_FILE.read_bytes())
    except (OSError, wasmtime.WasmtimeError) as error:
        raise OddtrickError(f"The engine, {WASM_FILE}, failed to load: {error}") from error


class _Instance:
    def __init__(self, resident: int) -> None:
        engine, module = _compiled()
        needs: dict[str | None, Any] = {each.name: each.type for each in module.imports}
        self.resident: int = CONSTANTS + PAGE * needs["memory"].limits.min
        self._copies: int = self.resident + whole_lines(resident)
        self._lock = Lock()
        self._store = store = wasmtime.Store(engine)
        try:
            self._memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(1, None)))
        except wasmtime.WasmtimeError as error:
            raise OddtrickError(
                "The engine could not reserve its address space, of which it uses little. "
                "Lift any limit on virtual memory, such as `ulimit -v`."
            ) from error
        self.origin = ctypes.addressof(self._memory.data_ptr(store).contents)
        self._grow_to(self._copies)
        self._stack = self._global(STACK_TOP, mutable=True)
        supplied: dict[str | None, Any] = {
            "memory": self._memory,
            "__stack_pointer": self._stack,
            "__memory_base": self._global(CONSTANTS),
            "__table_base": self._global(0),
        }
        imports = [supplied[name] for name in needs]
        self._exports: Any = wasmtime.Instance(store, module, imports).exports(store)
        for name in ("__wasm_apply_data_relocs", "__wasm_call_ctors"):  # as any loader must
            if isinstance(start := self._exports.get(name), wasmtime.Func):
                start(store)

    def _global(self, value: int, mutable: bool = False) -> wasmtime.Global:
        kind = wasmtime.GlobalType(wasmtime.ValType.i32(), mutable)
        return wasmtime.Global(self._store, kind, value)

    def _grow_to(self, size: int) -> None:
        self._memory.grow(self._store, size // PAGE + 1 - self._memory.size(self._store))
        self._size = self._memory.data_len(self._store)

    def call(self, name: str, arguments: Sequence[Argument]) -> None:
        if (export := self._exports.get(name)) is None:
            raise not_built(name, arguments)
        copies: list[tuple[NDArray[Any], int, int]] = []
        end = self._copies

        def address_of(array: NDArray[Any]) -> int:
            nonlocal end
            address: int = array.ctypes.data
            if 0 <= address - self.origin < self._copies:
                return address - self.origin
            copies.append((array, address, self.origin + end))
            start, end = end, end + whole_lines(array.nbytes)
            return start

        words = np.array(words_of(arguments, address_of), np.int64).tobytes()
        with self._lock:
            try:
                if end > self._size:
                    self._grow_to(end)
                ctypes.memmove(self.origin + WORDS, words, len(words))
                for array, outside, inside in copies:
                    ctypes.memmove(inside, outside, array.nbytes)
                status = export(self._store, WORDS)
            except (wasmtime.Trap, wasmtime.WasmtimeError) as error:
                self._stack.set_value(self._store, STACK_TOP)
                raise EngineFault(name, str(error).strip().splitlines()[-1].strip()) from error
            if status:
                raise EngineFault(name, f"it returned {status}.")
            for array, outside, inside in copies:
                if array.flags.writeable:
                    ctypes.memmove(outside, inside, array.nbytes)
