"""Build `engine.wasm` from the engine's source: `make engine`. It needs Numba, and `wasm-ld`.

The expert opens a deal of each game, which shows the types that each entry point takes. Numba
writes LLVM code for those types, and that is compiled again for WebAssembly.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.bots.expert.warm_up import warm_up
from oddtrick.engine import back_ends
from oddtrick.engine.back_ends.wasm_file import WASM_FILE, Argument, as_passed, export_name
from oddtrick.engine.memory import aligned

TRIPLE = "wasm32-unknown-emscripten"
# No more than Safari 16.4 has.
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
# Numba is to leave all optimising to us, or its code would be shaped for this processor.
NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
# Files of the engine that hold nothing that is compiled into it.
LEFT_OUT = (
    "learning/*",
    "learning/*/*",
    "back_ends/in_pyodide.py",
    "back_ends/in_wasmtime.py",
    "numba_cache.py",
)


def sources() -> list[Path]:
    engine = WASM_FILE.parent
    files = [each for each in engine.rglob("*.py") if not any(map(each.match, LEFT_OUT))]
    return [*sorted(files, key=lambda each: each.relative_to(engine).parts), Path(__file__)]


def stamp(files: Sequence[Path]) -> bytes:
    """The custom section that ends the module: a digest of its sources, with any line endings."""
    digest = hashlib.sha256("\0".join(each.read_text("utf-8") for each in files).encode())
    name, content = b"sources", digest.hexdigest().encode()
    return bytes([0, 1 + len(name) + len(content), len(name)]) + name + content


class Recorder:
    """A back end that keeps the LLVM code of each function that it runs."""

    def __init__(self) -> None:
        self.dispatchers: dict[Callable[..., None], Any] = {}
        self.code: dict[str, str] = {}  # by the name of the export

    def allocate(self, size: int) -> NDArray[np.uint8]:
        return aligned((size,), np.uint8)

    def call(self, function: Callable[..., None], arguments: Sequence[Any]) -> None:
        import numba

        if function not in self.dispatchers:
            options = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}
            self.dispatchers[function] = vars(numba)["njit"](function, **options)
        dispatcher, passed = self.dispatchers[function], as_passed(arguments)
        dispatcher(*arguments)
        [result] = dispatcher.overloads.values()  # it takes the same types in every call
        if (name := export_name(function, passed)) not in self.code:
            print(name, flush=True)
            export = export_code(name, result.fndesc.mangled_name, passed)
            self.code[name] = result.library.get_llvm_str() + export


def export_code(name: str, target: str, arguments: Sequence[Argument]) -> str:
    """A function that reads a call's words, and passes them on as Numba's code takes them."""
    lines: list[str] = []
    places = iter(range(sys.maxsize))

    def value(instruction: str) -> str:
        lines.append(f"%v{len(lines)} = {instruction}")
        return f"%v{len(lines) - 1}"

    def word(kind: str) -> str:
        address = value(f"getelementptr i64, ptr %words, i32 {next(places)}")
        return value(f"load {kind}, ptr {address}")

    passed = [f"ptr {value('alloca i64')}" for _ in ("result", "error")]
    for each in arguments:
        if not isinstance(each, np.ndarray):
            passed.append(f"i64 {word('i64')}")
        elif each.ndim == 0:
            passed.append(f"ptr {word('ptr')}")
        else:
            data, shape = word("ptr"), [word("i64") for _ in each.shape]
            size, strides = "1", list[str]()
            for length in reversed(shape):
                strides.insert(0, value(f"mul i64 {size}, {each.itemsize}"))
                size = value(f"mul i64 {size}, {length}")
            passed += ["ptr null", "ptr null", f"i64 {size}", f"i64 {each.itemsize}", f"ptr {data}"]
            passed += [f"i64 {number}" for number in (*shape, *strides)]
    status = value(f'call i32 @"{target}"({", ".join(passed)})')
    # Numba's code for "returned None" is -2.
    failure = value(f"select i1 {value(f'icmp eq i32 {status}, -2')}, i32 0, i32 {status}")
    return "\n".join([f"define i32 @{name}(ptr %words) {{", *lines, f"ret i32 {failure}", "}"])


def object_file(code: dict[str, str]) -> bytes:
    import llvmlite.binding as llvm  # type: ignore[import-untyped]

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="small"
    )
    module = llvm.parse_assembly("")
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for text in code.values():
        text = re.sub(r"^target (triple|datalayout) .*", "", text, flags=re.MULTILINE)
        part = llvm.parse_assembly(text)
        part.triple, part.data_layout = module.triple, module.data_layout
        module.link_in(part)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in code:
            symbol.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    compiled: bytes = machine.emit_object(module)
    return compiled


def linked(code: dict[str, str]) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "engine.o").write_bytes(object_file(code))
        flags = ["--experimental-pic", "--shared", "--strip-debug", "-o", "engine.wasm"]
        exports = [f"--export={name}" for name in code]
        subprocess.run(["wasm-ld", *flags, *exports, "engine.o"], cwd=folder, check=True)
        return Path(folder, "engine.wasm").read_bytes()


def main() -> None:
    if not shutil.which("wasm-ld"):
        sys.exit("Building the engine needs wasm-ld, which comes with LLVM's lld.")
    os.environ.update(NUMBA_SETTINGS)
    back_ends.numba()
    with back_ends.running_on(recorder := Recorder()):
        warm_up()
    WASM_FILE.write_bytes(linked(recorder.code) + stamp(sources()))
    print(f"Wrote {WASM_FILE}: {WASM_FILE.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
