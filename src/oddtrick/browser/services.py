"""The services as a browser gives them: with no thread, and nobody else at the table."""

from collections.abc import Callable
from typing import TypeVar

from oddtrick.app.levels import EXPERT
from oddtrick.app.services import Services
from oddtrick.app.tables.table import Table
from oddtrick.bots.advice import Advice
from oddtrick.bots.levels import bot
from oddtrick.browser.logs import BrowserDriveLog, BrowserTableLog
from oddtrick.browser.mirror import Interruption, Mirror
from oddtrick.rules.view import SeatView

T = TypeVar("T")


class TooSlow(Interruption):
    """It would hold up a card, so it is for the worker that searches."""


class InlineExpert:
    """It makes tables' moves in any worker, but works for a request only in one that `searches`."""

    notice = None

    def __init__(self, searches: bool) -> None:
        self._searches = searches

    def prepare(self) -> None:
        pass

    def advise(self, view: SeatView, seed: int) -> Advice:
        return bot(EXPERT, seed).advise(view)

    def advise_soon(self, view: SeatView, seed: int) -> Advice:
        return self.work_soon(self.advise, view, seed)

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
        self.work_owed = False
        super().__init__(
            BrowserTableLog(self.mirror),
            self.drive_log,
            InlineExpert(searches),
            Alone(),
            seeds=seeds,
            on_work_owed=self._note_work_owed,
        )

    def _note_work_owed(self) -> None:
        self.work_owed = True
