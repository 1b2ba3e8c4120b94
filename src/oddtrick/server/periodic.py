"""A job that a thread does again and again, whatever went wrong the last time."""

import logging
import threading
from collections.abc import Callable

from oddtrick.app.errors import ExpertStopped, StorageFailure

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Periodic:
    """It runs on starting, when woken, and after `seconds` of rest."""

    def __init__(self, name: str, job: Callable[[], object], seconds: float) -> None:
        self._job, self._seconds = job, seconds
        self._woken, self._stopped = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._name = name

    @property
    def stopped(self) -> bool:
        return self._stopped.is_set()

    def start(self) -> None:
        self._stopped.clear()
        self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """It returns at once. `join` waits for the job under way."""
        self._stopped.set()
        self._woken.set()

    def join(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        failing = False  # a lasting fault is logged once
        while True:
            self._woken.clear()
            if self.stopped:
                return
            try:
                self._job()
            except ExpertStopped:
                return
            except StorageFailure:  # which is logged where it is raised
                self._stopped.wait(RETRY_SECONDS)
            except Exception:
                if not failing:
                    logger.exception("%s failed, and will be tried again.", self._name)
                failing = True
                self._stopped.wait(RETRY_SECONDS)
            else:
                failing = False
                self._woken.wait(self._seconds)
