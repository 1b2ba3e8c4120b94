"""Where Numba's compiled code is kept between runs.

Numba's own cache misses an edit to a helper's file, and never recovers from a damaged one.
"""

import gzip
import hashlib
import inspect
import os
import pickle
import shutil
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import serialize
from numba.core.compiler import CompileResult
from platformdirs import user_cache_path

ENGINE = Path(__file__).parent.parent
FOLDERS_KEPT = 3  # the ones used last, so that two installs do not keep undoing each other's
COMPILING = "Numba is compiling the engine, which can take a minute. It is kept for later runs."

_dumps: Any = serialize.dumps
_results: Any = CompileResult


def cache_folder() -> Path:
    root = os.environ.get("ODDTRICK_CACHE") or user_cache_path("oddtrick", appauthor=False)
    return Path(root) / _folder_name()


@cache
def _folder_name() -> str:
    return f"engine-{_digest(source.read_bytes() for source in sorted(ENGINE.rglob('*.py')))}"


def _digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(ascii(list(parts)).encode()).hexdigest()[:16]


class FunctionCache:
    """What a Numba dispatcher asks of its cache. A file that cannot be used is compiled again."""

    cache_path = None

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        try:
            # The checksum matters, since damaged machine code would crash the process.
            payload = pickle.loads(gzip.decompress(self._file(signature, context).read_bytes()))
        except (OSError, EOFError, zlib.error):
            _say_that_it_compiles()
            return None
        with suppress(OSError):
            os.utime(cache_folder())
        return _results._rebuild(context, *payload)

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses, which no other process can use
            return
        file = self._file(signature, result.target_context)
        with suppress(OSError):  # then it compiles in every run
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(gzip.compress(_dumps(result._reduce()), compresslevel=1))
            _prune(file.parent.parent)

    def _file(self, signature: Any, context: Any) -> Path:
        source = Path(inspect.getfile(self._function)).read_bytes()  # it may be outside the engine
        machine = context.codegen().magic_tuple(), sys.version, numba.__version__
        return cache_folder() / f"{self._function.__name__}-{_digest((source, signature, machine))}"


@cache
def _say_that_it_compiles() -> None:
    over_any_progress_bar = "\r" if sys.stderr.isatty() else ""
    print(over_any_progress_bar + COMPILING, file=sys.stderr, flush=True)


def _prune(root: Path) -> None:
    folders = sorted(root.glob("engine-" + "[0-9a-f]" * 16), key=lambda each: each.stat().st_mtime)
    for folder in folders[:-FOLDERS_KEPT]:
        shutil.rmtree(folder, ignore_errors=True)
