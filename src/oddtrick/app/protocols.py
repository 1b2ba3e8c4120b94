"""What the application needs from the home that it runs in."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar

from oddtrick.bots.advice import Advice
from oddtrick.rules.view import SeatView

if TYPE_CHECKING:
    from oddtrick.app.drives.live_drive import ListedDrive
    from oddtrick.app.tables.table import Table

T = TypeVar("T")

Event: TypeAlias = dict[str, Any]  # as it is stored
Lock: TypeAlias = AbstractContextManager[object]
NewLock: TypeAlias = Callable[[], Lock]  # `nullcontext`, in a home with one thread

DAY = 24 * 60 * 60
KEPT_DAYS = 30  # for what was only tried: a table never played at, a rehearsal, a deleted drive
ONLOOKER = "onlooker"  # among those present, beside the hashes of the players' tokens


class TableLog(Protocol):
    """Every table's events. Appending is all or nothing, and durable on return."""

    clock: Callable[[], float]

    @property
    def kept_days(self) -> int | None:
        """From its last opening, for a table that was played at. None is for good."""

    @property
    def unplayed_days(self) -> int | None:
        """Likewise, for a table at which nothing has happened."""

    def read(self, table_id: str, first: int = 0) -> list[tuple[int, Event]]:
        """The table's events from version `first` or its checkpoint, whichever is later."""

    def append(
        self,
        table_id: str,
        after: int,
        events: Sequence[Event],
        *,
        checkpoint: bool = False,
        bot_to_move: bool = False,
        deadline: float | None = None,
        code: str | None = None,
    ) -> bool:
        """Add events after version `after`, or return False if others got there first.

        `checkpoint` says that the first of them needs no earlier event to be understood.
        `bot_to_move` and `deadline` are as the last leaves them. The table takes `code`, if
        one is given; the answer is False too if another table has it.
        """

    def note_opening(self, table_id: str) -> None:
        """So that it is kept for longer. Reading a table counts too."""

    def table_with_code(self, code: str) -> str | None:
        """A code rests once its table has not been opened for a day, so that few can be guessed."""

    def with_bot_to_move(self) -> Sequence[str]:
        """The tables that wait for the expert, from the one that has waited longest."""

    def overdue(self) -> Sequence[str]:
        """The tables at which someone's time to move has run out."""

    def claim(self, table_id: str, seconds: float) -> bool:
        """Ask to be the one that works on the bot's move, until it is made or time is up.

        It only saves effort, so a home may say yes to everyone.
        """

    def release(self, table_id: str) -> None: ...


class DriveLog(Protocol):
    """Every whist drive's events. Appending is all or nothing, and durable on return."""

    clock: Callable[[], float]

    def version(self, drive_id: str) -> int | None: ...

    def read(self, drive_id: str, first: int, last: int) -> list[Event]: ...

    def append(
        self,
        drive_id: str,
        after: int,
        events: Sequence[Event],
        summary: Mapping[str, Any],
        lasting: bool,
    ) -> bool:
        """Add events after version `after`, or return False if others got there first."""

    def latest(self, most: int) -> list["ListedDrive"]:
        """From the last changed."""


class Presence(Protocol):
    """Who has which table open. Each is the hash of a token, or `ONLOOKER`."""

    def present(self, table: "Table") -> frozenset[str]: ...

    def note_visit(self, table: "Table", who: str) -> None:
        """A program that polls has no stream, and must not be taken for someone who has left."""

    def changed(self, table: "Table") -> None:
        """Tell those who have it open."""


class Expert(Protocol):
    """Where the engine runs. A request that would wait long for it gets `ExpertBusy`."""

    @property
    def notice(self) -> str | None:
        """Why the expert is not playing, if it is not."""

    @property
    def is_busy(self) -> bool:
        """Whether work would have to wait, so that any which can be done without should be."""

    def prepare(self) -> None:
        """It will soon be needed. This returns at once."""

    def advise(self, view: SeatView, seed: int) -> Advice:
        """For a table's turn, which waits for as long as it takes."""

    def advise_soon(self, view: SeatView, seed: int) -> Advice:
        """For a request, which may ask for every move of a deal."""

    def work_soon(self, function: Callable[..., T], *arguments: object) -> T:
        """A request's work for the engine. It must be short: once begun, tables wait for it."""
