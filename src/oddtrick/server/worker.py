"""A process that runs functions for this one, and does not outlive it.

`ProcessPoolExecutor` cannot end a busy worker before Python 3.14, which Ctrl+C needs.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from oddtrick.rules.errors import OddtrickError

T = TypeVar("T")


class WorkerFailure(Exception):
    """The function raised an exception or took too long, or its process died."""


class Worker:
    """It takes one call at a time, but any thread may `kill` it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._reaping = threading.Lock()  # `Process` is not safe between threads
        with far_end:
            self.process.start()

    @property
    def is_alive(self) -> bool:
        with self._reaping:
            return self.process.is_alive()

    def call(self, function: Callable[..., T], *arguments: object, seconds: float) -> T:
        try:
            self._pipe.send((function, arguments))
            if not self._pipe.poll(seconds):
                raise TimeoutError(f"no answer in {seconds:g} s")
            answer: T | Exception = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.kill()
            raise WorkerFailure(f"The worker process was lost: {error!r}") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        with self._reaping:
            self.process.kill()
            self.process.join()


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to act on
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    while True:
        try:
            pipe.send(_outcome(*pipe.recv()))
        except (EOFError, OSError):
            return


def _outcome(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except OddtrickError as refusal:
        return refusal
    except Exception:
        return WorkerFailure(traceback.format_exc())


def _exit_with_parent() -> None:
    """A parent that is killed outright tidies nothing, and a search would run on."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
