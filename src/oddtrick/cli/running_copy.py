"""Finding the copy of Oddtrick that already serves a database.

A browser keeps its storage by port, so on a second port a player would find no game.
"""

import hashlib
import time
from contextlib import suppress
from typing import NamedTuple

import filelock
import platformdirs

STARTING_SECONDS = 15  # how long to wait for a copy that was started a moment ago


class Ports(NamedTuple):
    taken: int
    asked_for: int


class RunningCopy:
    """The system holds a lock for the first copy, and frees it however that copy ends."""

    def __init__(self, database: str) -> None:
        name = hashlib.sha256(database.encode(errors="replace")).hexdigest()[:16]
        self._note = platformdirs.user_cache_path("oddtrick", appauthor=False) / "running" / name
        self._lock = filelock.FileLock(self._note.with_suffix(".lock"), timeout=0)

    def __enter__(self) -> Ports | None:
        """The other copy's ports, if there is one. A failure here is no reason not to play."""
        give_up = time.monotonic() + STARTING_SECONDS
        while time.monotonic() < give_up:
            try:
                self._lock.acquire()
                self._note.unlink(missing_ok=True)  # a killed copy's
                break
            except filelock.Timeout:
                with suppress(OSError, TypeError, ValueError):  # it is not written yet
                    return Ports(*map(int, self._note.read_text("utf-8").split()))
                time.sleep(0.1)
            except OSError:
                break
        return None

    def announce(self, ports: Ports) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._note.write_text(f"{ports.taken} {ports.asked_for}", "utf-8")

    def __exit__(self, *_: object) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._note.unlink()
            self._lock.release()
