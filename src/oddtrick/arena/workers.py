"""Playing boards in processes on this machine.

The standard pools will not do. They neither stop a busy worker nor say which job a dead one had,
and a Dask worker may not start one.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from oddtrick.arena.boards import Board, BoardResult
from oddtrick.arena.move_journal import MoveJournal
from oddtrick.arena.terms import MatchTerms
from oddtrick.arena.worker_main import send
from oddtrick.rules.errors import OddtrickError

T = TypeVar("T")

PATIENCE = 0.25  # seconds of one wait; Windows hears no Ctrl+C until a wait ends
BOARDS_AHEAD = 32  # for each worker, so that one slow board leaves none idle
# Ctrl+C reaches the workers too, and is to end them without a traceback.
_PROGRAM = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_DFL); "
    "from oddtrick.arena.worker_main import serve; serve()"
)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_on_workers(
    terms: MatchTerms, numbers: range, count: int, check: Callable[[], None] = lambda: None
) -> Generator[BoardResult, None, None]:
    """Results come in board order, so the first failure is the same with any number of workers.

    `check` is called now and then, and may raise to stop the play.
    """

    def outcome(future: Future[T]) -> T:
        check()
        while not wait([future], PATIENCE).done:
            check()
        return future.result()

    def started() -> _Worker:
        return stack.enter_context(_Worker(terms, journal))

    count = max(1, len(numbers[:count]))
    with ExitStack() as stack:
        journal = MoveJournal(Path(stack.enter_context(TemporaryDirectory(prefix="oddtrick-"))))
        threads = stack.enter_context(ThreadPoolExecutor(count))
        workers = [started()]
        outcome(threads.submit(workers[0].load))  # alone, so that the rest find its compiled code
        workers += [started() for _ in range(count - 1)]
        stack.callback(threads.shutdown, wait=False, cancel_futures=True)

        by_thread: dict[int, _Worker] = defaultdict(deque(workers).popleft)
        futures = (
            threads.submit(lambda n: by_thread[threading.get_ident()].play(n), number)
            for number in numbers
        )
        pending = deque(islice(futures, BOARDS_AHEAD * count))
        while pending:
            yield outcome(pending.popleft())
            pending.extend(islice(futures, 1))
        for worker in workers:
            worker.dismiss()


class _Worker:
    """A process, seen from outside. One thread at a time may use it."""

    def __init__(self, terms: MatchTerms, journal: MoveJournal) -> None:
        self.terms, self.journal, self.loaded = terms, journal, False
        environment = {
            "OMP_NUM_THREADS": "1",  # a worker has one core
            **os.environ,
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
            "PYTHONHASHSEED": "0",  # so that a bot meets a set's cards in one order everywhere
        }
        try:
            self.process: Any = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
            )
        except OSError as error:
            raise OddtrickError(f"Cannot start a worker: {error}. Try fewer workers.") from None

    def __enter__(self) -> "_Worker":
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type:
            self.process.kill()
        self.dismiss()
        self.process.wait()
        self.process.stdout.close()

    def dismiss(self) -> None:
        with suppress(OSError):
            self.process.stdin.close()

    def load(self) -> None:
        try:
            self._ask((self.terms, self.journal))
        except _Died as death:
            raise OddtrickError(f"While the bots were being loaded, a worker {death}") from None
        self.loaded = True

    def play(self, number: int) -> BoardResult:
        if not self.loaded:
            self.load()
        try:
            result: BoardResult = self._ask(number)
        except _Died as death:
            fault = f"was to move when its process {death}"
            raise Board(self.terms, number).failure_after(
                self.journal.read(number), fault
            ) from None
        return result

    def _ask(self, request: object) -> Any:
        try:
            send(self.process.stdin, request)
            answer = pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.dismiss()  # in case it lives, and has only spoilt its pipe
            raise _Died(f"died, with exit code {self.process.wait()}.") from None
        if isinstance(answer, OddtrickError):
            raise answer
        return answer


class _Died(Exception):
    """How a worker ended, worded to follow its name."""
