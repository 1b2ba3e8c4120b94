"""Waiting for searches, with a progress bar, and with Ctrl+C still working."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Self, TypeVar

from rich.progress import Progress

from oddtrick.cli.console import err

POLL_SECONDS = 0.2  # on Windows, Ctrl+C does not end an endless wait

Result = TypeVar("Result")


class Waiting:
    def __init__(self, doing: str, deals: int) -> None:
        self._doing, self._deals, self._done = doing, deals, 0
        self._bar = Progress(
            console=err, transient=True, redirect_stdout=False, disable=not err.file.isatty()
        )
        self._task = self._bar.add_task(doing, total=deals)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def advance(self, pieces_done: int, pieces: int) -> None:
        """Within the current deal."""
        self._bar.update(self._task, completed=self._done + pieces_done / pieces)

    def result(self, work: Callable[..., Result], *arguments: object) -> Result:
        """One deal's work. The engine heeds no signal, so it gets a thread that can be left."""
        if self._deals > 1:
            place = f"{self._doing} {self._done + 1:,} of {self._deals:,}"
            self._bar.update(self._task, description=place, completed=self._done)
        future: Future[Result] = Future()

        def attempt() -> None:
            try:
                future.set_result(work(*arguments))
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=attempt, daemon=True).start()
        while not wait([future], POLL_SECONDS).done:
            pass
        self._done += 1
        return future.result()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """The bar and the results may share a terminal."""
        self._bar.stop()
        yield
        self._bar.start()
