"""Getting through a time when the database fails: quick refusals, and few lines in the log."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from oddtrick.app.errors import StorageFailure

NOT_ANSWERING = "The database is not answering just now. Try again in a moment."
QUIET_SECONDS = 60  # between lines in the log

logger = logging.getLogger(__name__)


class Outages:
    def __init__(self) -> None:
        self._unreachable = False
        self._trying = threading.Lock()
        self._logging = threading.Lock()
        self._logged_at = -math.inf
        self._owes_good_news = False

    @contextmanager
    def connecting(self) -> Iterator[None]:
        """Once a try has failed, one thread at a time tries again, and the rest do not wait."""
        alone = self._unreachable
        if alone and not self._trying.acquire(blocking=False):
            raise StorageFailure(NOT_ANSWERING)
        try:
            yield
        except Exception:
            self._unreachable = True
            raise
        else:
            self._unreachable = False
            if alone and self._owes_good_news:
                self._owes_good_news = False
                logger.warning("The database is answering again.")
        finally:
            if alone:
                self._trying.release()

    def report(self, cause: BaseException) -> None:
        with self._logging:
            if time.monotonic() >= self._logged_at + QUIET_SECONDS:
                self._logged_at, self._owes_good_news = time.monotonic(), True
                logger.error("The database failed: %s.", first_line(cause))


def first_line(error: BaseException) -> str:
    """A driver's later lines can quote a row, with its cards."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
