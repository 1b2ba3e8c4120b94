"""The expert, as a server asks it. It works in another process, which can be ended if it hangs."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from oddtrick.app.errors import BUSY, ExpertBusy, ExpertFailure, ExpertStopped
from oddtrick.bots.advice import Advice
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.view import SeatView
from oddtrick.server.expert_jobs import ExpertJobs
from oddtrick.server.worker import Worker, WorkerFailure

T = TypeVar("T")

MOST_REQUESTS = 8  # each holds one of the server's forty threads while it waits
PATIENCE_SECONDS = 5  # of a request, for one answer
COURTESY_SECONDS = 0.25  # the longest that a piece of work stands back for tables' moves
# Far more than a slow machine needs: these only end a worker that has hung.
THINKING_SECONDS = 30
STARTING_SECONDS = 120
REST_SECONDS = 5 * 60  # after a failed start, so that play does not wait for one at every card

ABSENT = "The expert cannot run on this computer just now, so Steady is playing for it."

logger = logging.getLogger(__name__)


class RemoteExpert:
    """Answers one question at a time. Its worker starts at first need, and is replaced if lost."""

    def __init__(self, jobs: ExpertJobs | None = None) -> None:
        self.worker: Worker | None = None
        self._jobs = jobs or ExpertJobs()
        self._thread = ThreadPoolExecutor(1, "expert")
        self._requests = threading.Semaphore(MOST_REQUESTS)
        self._at_work = threading.Lock()
        self._no_turns = threading.Event()  # clear while tables wait for this expert's moves
        self._no_turns.set()
        self._preparing: Future[Worker] | None = None
        self._rest_until = 0.0
        self._stopped = False
        self._lock = threading.RLock()

    @property
    def notice(self) -> str | None:
        return ABSENT if self._absent else None

    @property
    def is_busy(self) -> bool:
        return self._absent or self._at_work.locked() or not self._no_turns.is_set()

    def prepare(self) -> None:
        """Start the worker, unless that is done. It returns at once."""
        with self._lock:
            if not (self._is_preparing or self._has_worker or self._absent or self._stopped):
                self._preparing = self._submit(self._ready_worker)

    def note_no_table_waits(self) -> None:
        self._no_turns.set()

    def advise(self, view: SeatView, seed: int) -> Advice:
        self._no_turns.clear()
        return _result(self._ask(self._jobs.advise, view, seed))

    def advise_soon(self, view: SeatView, seed: int) -> Advice:
        with self._answering_request():
            return _result(self._ask(self._jobs.advise, view, seed), PATIENCE_SECONDS)

    def work_soon(self, function: Callable[..., T], *arguments: object) -> T:
        give_up = time.monotonic() + PATIENCE_SECONDS
        with self._answering_request():
            # The rest wait here, and not in the worker's queue, so that a table's move passes them.
            if not self._at_work.acquire(timeout=PATIENCE_SECONDS):
                raise ExpertBusy(BUSY)
            try:
                self._no_turns.wait(COURTESY_SECONDS)
                answer: Future[T] = self._ask(self._jobs.work, function, *arguments)
                return _result(answer, give_up - time.monotonic())
            finally:
                self._at_work.release()

    @contextmanager
    def _answering_request(self) -> Iterator[None]:
        if not self._requests.acquire(blocking=False):
            raise ExpertBusy(BUSY)
        try:
            yield
        except WorkerFailure as error:
            logger.error("The expert failed to answer a request. %s", error)
            raise ExpertFailure("The expert could not answer this time.") from error
        finally:
            self._requests.release()

    def stop(self) -> None:
        """End the worker. Whoever waits for it gets `ExpertStopped`."""
        with self._lock:
            self._stopped = True
            if self.worker:
                self.worker.kill()
        self._thread.shutdown(cancel_futures=True)

    @property
    def _has_worker(self) -> bool:
        return self.worker is not None and self.worker.is_alive

    @property
    def _is_preparing(self) -> bool:
        return self._preparing is not None and not self._preparing.done()

    @property
    def _absent(self) -> bool:
        return time.monotonic() < self._rest_until

    def _ask(self, question: Callable[..., T], *arguments: object) -> Future[T]:
        return self._submit(
            lambda: self._ready_worker().call(question, *arguments, seconds=THINKING_SECONDS)
        )

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        def run() -> T:
            try:
                return job()
            finally:
                self._cancel_if_stopped()  # a worker that was ended on purpose has not failed

        with self._lock:
            self._cancel_if_stopped()
            return self._thread.submit(run)

    def _ready_worker(self) -> Worker:
        if self.worker and self.worker.is_alive:
            return self.worker
        if self._absent:
            raise WorkerFailure("The expert failed to start a short while ago.")
        try:
            with self._lock:
                self._cancel_if_stopped()
                worker = self.worker = Worker()
            worker.call(self._jobs.start, seconds=STARTING_SECONDS)
            return worker
        except (WorkerFailure, OddtrickError, OSError) as error:
            self._cancel_if_stopped()
            logger.error("The expert failed to start. %s", error)
            self._rest_until = time.monotonic() + REST_SECONDS
            if self.worker:
                self.worker.kill()
            raise WorkerFailure("The expert failed to start.") from None

    def _cancel_if_stopped(self) -> None:
        if self._stopped:
            raise ExpertStopped


def _result(answer: Future[T], seconds: float | None = None) -> T:
    try:
        return answer.result(seconds)
    except CancelledError:
        raise ExpertStopped from None
    except TimeoutError:
        answer.cancel()
        raise ExpertBusy(BUSY) from None
