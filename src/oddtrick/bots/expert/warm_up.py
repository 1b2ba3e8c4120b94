"""Compiling all of `expert` ahead of need, and a note beside the cache that this is done."""

import hashlib
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from oddtrick.bots.expert.player import appraise, search_of
from oddtrick.engine import availability
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import new_game

_compiled_here = threading.Event()  # for when no folder can be written


def warm_up() -> None:
    """Compile, or load, all that `expert` needs, by appraising the first move of each game."""
    for name in GAMES:
        game = new_game(name, seed=0)
        assert game.turn
        appraise(game.view(game.turn), 0)
        if more := search_of(name).warm_up:
            more()
    _compiled_here.set()
    with suppress(OSError):
        (availability.cache_folder() / _note_name()).touch()


def is_compiled() -> bool:
    """Whether `warm_up` would be quick, because it has been run here before."""
    if _compiled_here.is_set():
        return True
    with suppress(OSError):
        return availability.has_numba() and (availability.cache_folder() / _note_name()).exists()
    return False


@cache
def _note_name() -> str:
    """Named for the rest of what makes Numba compile again: versions, paths and file dates."""
    sources = sorted(Path(availability.__file__).parent.rglob("*.py"))
    stamps = [(str(source), source.stat().st_mtime) for source in sources]
    digest = hashlib.sha256(ascii((sys.version, version("numba"), stamps)).encode())
    return f"expert-{digest.hexdigest()[:16]}"
