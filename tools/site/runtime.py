"""Python for the static site: Pyodide, and the bytecode that it runs.

    stdlib.zlib, core.zlib   all that a first card needs
    extras.zlib              the rest: NumPy, the engine, the spreadsheets' libraries
    oddtrick/**/*.npz        an expert's weights, each fetched when Python first opens it
    contents.json            their sizes, and the modules in the extras

Each archive is a zip that is compressed as a whole, which is smaller than file by file, and which
the browser inflates faster than Python could. A host might take a `.gz` for its own to undo.

Bytecode is particular to a version of Python, so Pyodide itself makes it, under Node.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

import oddtrick

HERE = Path(__file__).parent
PYODIDE = HERE.parents[1] / "node_modules" / "pyodide"
CACHE = HERE.parents[1] / "build" / "runtime"
# Without the last, pip checks each wheel against the Python that it is running in.
PLATFORM = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --ignore-requires-python"
# Some hosts do not know that .mjs is a script.
PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
NOTICE = """\
Pyodide {version} is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide.

It includes Python, copyright (c) 2001 Python Software Foundation; all rights reserved. Its licence
is at https://docs.python.org/3/license.html. The library is shipped as bytecode, in two parts.
"""


def write_runtime(folder: Path) -> None:
    runtime = folder / "runtime"
    runtime.mkdir(parents=True)
    for name, shipped in PYODIDE_FILES.items():
        shutil.copyfile(PYODIDE / name, runtime / shipped)
    packages, bytecode = _packages(), CACHE / f"bytecode-{_pyodide_version()}"
    bytecode.mkdir(exist_ok=True)
    folders = (HERE, Path(oddtrick.__file__).parent, packages, bytecode, runtime)
    subprocess.run(["node", HERE / "in_pyodide.mjs", *folders], check=True)
    for archive in list(runtime.glob("*.zip")):
        archive.with_suffix(".zlib").write_bytes(zlib.compress(archive.read_bytes()))
        archive.unlink()
    contents = json.loads((runtime / "contents.json").read_bytes())
    contents["pyodide"] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    contents["files"] = {
        file.relative_to(runtime).as_posix(): {
            "bytes": file.stat().st_size,
            "compressed": _compressed_size(file),
        }
        for file in sorted(runtime.rglob("*"))
        if file.suffix in (".wasm", ".zlib", ".npz")
    }
    (runtime / "contents.json").write_bytes(json.dumps(contents).encode())
    (runtime / "licences.txt").write_bytes(_licences(packages).encode())


def _pyodide_version() -> str:
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def _packages() -> Path:
    """The wheels, unpacked."""
    requirements = HERE / "requirements.txt"
    folder = CACHE / f"packages-{hashlib.sha256(requirements.read_bytes()).hexdigest()[:12]}"
    with FileLock(CACHE / "lock"), TemporaryDirectory(dir=CACHE) as scratch:
        if not folder.exists():
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--no-deps"]
            wanted = [
                "--only-binary",
                ":all:",
                *PLATFORM.split(),
                "--requirement",
                str(requirements),
            ]
            subprocess.run([*pip, *wanted, "--target", f"{scratch}/packages"], check=True)
            Path(scratch, "packages").rename(folder)
    return folder


def _compressed_size(file: Path) -> int:
    return len(zlib.compress(file.read_bytes())) if file.suffix == ".wasm" else file.stat().st_size


def _licences(packages: Path) -> str:
    texts = [NOTICE.format(version=_pyodide_version())]
    for file in sorted(packages.glob("*.dist-info/**/*")):
        place = file.relative_to(packages).as_posix()
        if file.is_file() and "licen" in place.lower():
            texts.append(f"===== {place} =====\n\n{file.read_text('utf-8', errors='replace')}")
    return "\n\n".join(texts)
