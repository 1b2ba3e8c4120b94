"""The bots of an earlier release, as a fixed yardstick: `benchmarks.released:steady` in the arena.

That release's source is read from this repository's history, under another package name.
"""

import io
import os
import re
import subprocess
import sys
import tarfile
from dataclasses import fields
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from unittest.mock import patch

from filelock import FileLock

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.simple_bots import CommonRule
from oddtrick.rules.view import SeatView
from oddtrick.study.reference_bot import reference_move

COMMIT = "9fea0d0"
PACKAGE = f"oddtrick_{COMMIT}"
ROOT = Path(__file__).parents[1]
# Numba's cache goes by a source's path, so checkouts can share one folder through a link.
FOLDER = (ROOT / "build" / "released").resolve()


@cache
def released(module: str) -> ModuleType:
    with FileLock(FOLDER / "lock"):
        if not (FOLDER / PACKAGE).exists():
            _unpack()
    if str(FOLDER) not in sys.path:
        sys.path.append(str(FOLDER))
        # It asks only once. In the usual folder, today's engine would prune what it compiled.
        with patch.dict(os.environ, ODDTRICK_CACHE=str(FOLDER / "cache")):
            import_module(f"{PACKAGE}.engine.availability").cache_folder()
    return import_module(f"{PACKAGE}.{module}")


def write_source(commit: str, folder: str) -> None:
    archive = subprocess.check_output(["git", "archive", f"{commit}:src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")


def _unpack() -> None:
    with TemporaryDirectory(dir=FOLDER) as scratch:
        write_source(COMMIT, scratch)
        for file in Path(scratch).rglob("*.py"):
            file.write_text(re.sub(r"\boddtrick\b", PACKAGE, file.read_text("utf-8")), "utf-8")
        Path(scratch, "oddtrick").rename(FOLDER / PACKAGE)


def released_view(view: SeatView) -> SeatView:
    kind = released("rules.view").SeatView
    return kind(**{field.name: getattr(view, field.name) for field in fields(kind)})


class ReleasedBot:
    def __init__(self, level: str, seed: int) -> None:
        self._bot = released("bots.levels").bot(level, seed)

    def advise(self, view: SeatView) -> Advice:
        return self._bot.advise(released_view(view))


class ReferenceBot:
    """The player against whom skill is measured: that release's, or today's."""

    def __init__(self, is_released: bool, seed: int) -> None:
        self._is_released, self._seed = is_released, seed

    def advise(self, view: SeatView) -> Advice:
        if self._is_released:
            move = released("study.yardstick").yardstick_move(released_view(view), self._seed)
        else:
            move = reference_move(view, self._seed)
        return Advice(move, Reason(CommonRule.AT_RANDOM))


reference, todays_reference = partial(ReferenceBot, True), partial(ReferenceBot, False)
steady, club = partial(ReleasedBot, "steady"), partial(ReleasedBot, "club")
expert = partial(ReleasedBot, "expert")
