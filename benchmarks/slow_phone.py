"""What `site_speed` visits and slows: a host like GitHub Pages, and a part of a core."""

import gzip
import io
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

import psutil

from tests.support.static_host import Files, StaticHost

ALREADY_PACKED = {".zip", ".png", ".webp", ".woff2"}
PIECE_BYTES = 16_384
CYCLE_SECONDS = 0.01


@cache
def body_of(file: Path) -> bytes:
    content = file.read_bytes()
    return content if file.suffix in ALREADY_PACKED else gzip.compress(content, 6)


class GzippedFiles(Files):
    """Like GitHub Pages, it lets a browser keep a file for ten minutes."""

    server: "PagesHost"

    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body_of(file))))
        self.send_header("Cache-Control", "max-age=600")
        if file.suffix not in ALREADY_PACKED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return io.BytesIO(body_of(file))

    def copyfile(self, source: BinaryIO, destination: BinaryIO) -> None:
        while piece := source.read(PIECE_BYTES):
            self.server.take_turn(len(piece))
            destination.write(piece)


class PagesHost(StaticHost):
    """All its connections share one line."""

    def __init__(self, folder: Path, bits_a_second: float | None) -> None:
        for file in filter(Path.is_file, folder.rglob("*")):
            body_of(file)
        self._seconds_a_byte = 8 / bits_a_second if bits_a_second else 0
        self._line, self._free_at = threading.Lock(), 0.0
        self._sent: list[tuple[float, int]] = []
        super().__init__(folder, GzippedFiles)

    def take_turn(self, size: int) -> None:
        with self._line:
            # A late waking is made up for, or the line would be slower than it says.
            start = max(self._free_at, time.time() - 0.005)
            due = self._free_at = start + size * self._seconds_a_byte
            self._sent.append((due, size))
        time.sleep(max(0, due - time.time()))

    def bytes_before(self, moment: float) -> int:
        return sum(size for due, size in self._sent if due <= moment)


@contextmanager
def held_to(share: float | None, processes: list[psutil.Process]) -> Iterator[None]:
    """Put a browser on one core, and stop it for the rest of each cycle.

    Playwright gives it a process group of its own. Later processes inherit both group and core.
    """
    if share is None:
        yield
        return
    [group] = {os.getpgid(process.pid) for process in processes}
    assert group in {process.pid for process in processes}, "That group is not the browser's own."
    core, done = max(os.sched_getaffinity(0)), threading.Event()
    for process in processes:
        for thread in process.threads():
            with suppress(ProcessLookupError):
                os.sched_setaffinity(thread.id, {core})

    def cycle() -> None:
        while not done.wait(CYCLE_SECONDS * share):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(CYCLE_SECONDS * (1 - share))
            os.killpg(group, signal.SIGCONT)

    cycling = threading.Thread(target=cycle)
    cycling.start()
    try:
        yield
    finally:
        done.set()
        cycling.join()
