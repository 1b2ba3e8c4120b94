"""Compiles and zips what the static site runs. `runtime.py` has this run inside Pyodide.

What a first card needs is found by trying: it is whatever the worker and the games import.
"""

import hashlib
import importlib
import json
import marshal
import os
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

HOST = Path("/host")
UNUSED_PARTS = ("arena", "cli", "rl", "server", "site", "engine/learning")  # of oddtrick
UNUSED_FOLDERS = {"__pycache__", "bin", "f2py", "include", "testing", "tests", "site-packages"}
UNUSED_SUFFIXES = {".a", ".c", ".h", ".ini", ".pc", ".pxd", ".pyi", ".pyx", ".svg", ".typed"}
ENGINE_DATA = (".wasm", "usual_deals.json")  # which nothing reads before it has imported NumPy
WEIGHTS = ".npz"  # each such file is a download of its own
BYTECODE_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # that of a file with no source to check

Files = dict[str, bytes]


def main() -> None:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        names = [name for name in library.namelist() if not name.endswith("/")]
        stdlib = _compiled({name: library.read(name) for name in filter(_is_used, names)}, 2)
    packages = _compiled(dict(_read(HOST / "packages", HOST / "packages")), 0)
    ours = _compiled(dict(_read(HOST / "oddtrick", HOST)), 0)
    for name in [name for name in ours if name.endswith(WEIGHTS)]:
        (HOST / "runtime" / name).parent.mkdir(parents=True, exist_ok=True)
        (HOST / "runtime" / name).write_bytes(ours.pop(name))
    needed = _needed_at_first(packages | ours)
    extras = {
        name: content
        for name, content in (stdlib | packages | ours).items()
        if _module_of(name) not in needed or name.endswith(ENGINE_DATA)
    }
    _write("stdlib.zip", {name: stdlib[name] for name in stdlib.keys() - extras})
    _write(
        "core.zip", {name: data for name, data in (packages | ours).items() if name not in extras}
    )
    _write("extras.zip", extras)
    deferred = sorted({_module_of(name) for name in extras} - needed)
    (HOST / "runtime" / "contents.json").write_text(json.dumps({"deferred": deferred}), "utf-8")


def _read(folder: Path, root: Path) -> Iterator[tuple[str, bytes]]:
    for parent, folders, files in os.walk(folder):
        place = Path(parent).relative_to(root)
        folders[:] = [name for name in folders if _is_used(f"{place / name}/")]
        for name in filter(_is_used, (str(place / file) for file in files)):
            yield name, (root / name).read_bytes()


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    return not (
        name.startswith(tuple(f"oddtrick/{part}/" for part in UNUSED_PARTS))
        or UNUSED_FOLDERS.intersection(path.parts)
        or path.suffix in UNUSED_SUFFIXES | {".dist-info"}
    )


def _module_of(name: str) -> str:
    """The top-level module. Of our own, a part of the engine or of an expert stands alone."""
    parts = [part.partition(".")[0] for part in PurePosixPath(name).parts]
    if parts[0] != "oddtrick" or not name.endswith(".pyc"):
        return parts[0]
    depth = {"engine": 3, "bots": 4, "games": 4}.get(parts[1], 1)
    is_apart = "engine" in parts[:2] or "expert" in parts[:depth]
    return ".".join(parts[:depth]).removesuffix(".__init__") if is_apart else parts[0]


def _compiled(files: Files, optimize: int) -> Files:
    compiled = {name: content for name, content in files.items() if not name.endswith(".py")}
    for name in sorted(files.keys() - compiled):
        key = hashlib.sha256(f"{optimize} {name} ".encode() + files[name]).hexdigest()
        if not (cached := HOST / "cache" / key).exists():
            code = compile(files[name], name, "exec", dont_inherit=True, optimize=optimize)
            partial = cached.with_suffix(f".{os.urandom(4).hex()}")
            partial.write_bytes(BYTECODE_HEADER + marshal.dumps(code))
            partial.replace(cached)
        compiled[name + "c"] = cached.read_bytes()
    return compiled


def _needed_at_first(files: Files) -> set[str]:
    """The modules that Pyodide imports, and a game against any bot but the expert."""
    installed = Path("/installed")
    for name, content in files.items():
        (installed / name).parent.mkdir(parents=True, exist_ok=True)
        (installed / name).write_bytes(content)
    sys.path.append(str(installed))
    importlib.import_module("oddtrick.browser.worker")
    for name in files:
        if name.startswith("oddtrick/games/") and "expert" not in name and name.endswith(".pyc"):
            importlib.import_module(
                name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            )
    needed = {name.partition(".")[0] for name in sys.modules} | set(sys.modules)
    assert "numpy" not in needed, "A first card must not wait for NumPy."
    return needed


def _write(name: str, files: Files) -> None:
    with ZipFile(HOST / "runtime" / name, "w") as archive:
        for file in sorted(files):  # with no date, so that the same files make the same archive
            archive.writestr(ZipInfo(file), files[file])


if __name__ == "__main__":
    main()
