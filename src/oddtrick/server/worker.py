"""A process that runs functions for this one, and does not outlive it.

`multiprocessing` would add a second process to track resources, and import the whole command
again in the worker. That is over 20 MB.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, TypeVar, cast

from oddtrick.rules.errors import OddtrickError

T = TypeVar("T")

_PROGRAM = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to act on
sys.path[:] = sys.argv[1:]
from {__name__} import serve
serve()
"""
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # or NumPy starts one for each core


class WorkerFailure(Exception):
    """The function raised an exception or took too long, or its process died."""


class Worker:
    """It takes one call at a time, but any thread may `kill` it."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD,
        )
        self._calls = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, function: Callable[..., T], *arguments: object, seconds: float) -> T:
        call = pickle.dumps((function, arguments))
        deadline = threading.Timer(seconds, self._process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            _send(call, self._calls)
            answer: T | Exception = pickle.load(self._answers)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            self.kill()
            raise WorkerFailure(
                f"The worker process was lost, or gave no answer in {seconds:g} s: {error!r}"
            ) from None
        finally:
            deadline.cancel()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._calls, self._answers):
            with suppress(OSError):  # part of a call may be unsent
                pipe.close()


def serve() -> None:
    """In the worker. The pipes are moved out of the way of anything that reads or prints."""
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    waiting: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls, waiting), daemon=True).start()
    while True:
        _send(_outcome(waiting.get()), answers)


def _listen(calls: IO[bytes], waiting: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and then even a busy worker must stop."""
    try:
        while True:
            waiting.put(pickle.load(calls))
    finally:
        os._exit(0)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _outcome(call: bytes) -> object:
    try:
        function, arguments = pickle.loads(call)
        return function(*arguments)
    except OddtrickError as refusal:
        return refusal
    except Exception:
        return WorkerFailure(traceback.format_exc())
