"""The services as a browser gives them: with no thread, and nobody else at the table."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from cachetools import LRUCache

from oddtrick.app.levels import EXPERT
from oddtrick.app.services import Services
from oddtrick.app.tables.table import Table
from oddtrick.bots.advice import Advice
from oddtrick.bots.levels import bot
from oddtrick.browser.logs import BrowserDriveLog, BrowserTableLog
from oddtrick.browser.mirror import Interruption, Mirror
from oddtrick.rules.view import SeatView

T = TypeVar("T")

ADVICE_KEPT = 1000  # over twice what one request can ask for


class TooSlow(Interruption):
    """It would hold up others, so it is to be sent to the worker that searches, or sent again."""


class InlineExpert:
    """It makes tables' moves in any worker, but works for a request only in one that `searches`."""

    notice = None
    is_busy = False

    def __init__(self, searches: bool) -> None:
        self._searches = searches
        self._given: LRUCache[tuple[SeatView, int], Advice] = LRUCache(ADVICE_KEPT)
        self.pause_at = math.inf  # by the monotonic clock

    def prepare(self) -> None:
        pass

    def advise(self, view: SeatView, seed: int) -> Advice:
        return bot(EXPERT, seed).advise(view)

    def advise_soon(self, view: SeatView, seed: int) -> Advice:
        """A request for many moves pauses, and goes on from there if it is sent again."""
        if (view, seed) not in self._given:
            self._given[view, seed] = self.work_soon(self.advise, view, seed)
            if time.monotonic() > self.pause_at:
                raise TooSlow
        return self._given[view, seed]

    def work_soon(self, function: Callable[..., T], *arguments: object) -> T:
        if not self._searches:
            raise TooSlow
        return function(*arguments)


class Alone:
    def present(self, table: Table) -> frozenset[str]:
        return frozenset()

    def note_visit(self, table: Table, who: str) -> None:
        pass

    def changed(self, table: Table) -> None:
        pass


class BrowserServices(Services):
    """As long as nothing stores its mirror's changes, this is a whole home in memory."""

    def __init__(
        self,
        mirror: Mirror | None = None,
        *,
        searches: bool = True,
        seeds: Callable[[], int | None] = lambda: None,
    ) -> None:
        self.mirror = mirror or Mirror()
        self.drive_log = BrowserDriveLog(self.mirror)
        self.inline_expert = InlineExpert(searches)
        self.work_owed = False
        super().__init__(
            BrowserTableLog(self.mirror),
            self.drive_log,
            self.inline_expert,
            Alone(),
            seeds=seeds,
            on_work_owed=self._note_work_owed,
        )

    def _note_work_owed(self) -> None:
        self.work_owed = True
