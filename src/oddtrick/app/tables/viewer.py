"""Whom a table's feed is for: someone in a seat, or an onlooker."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.table import Table
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import Voice, spoken_names
from oddtrick.games.classic.coach.drive import DriveCoach
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import public_view
from oddtrick.rules.view import SeatView

VIEWS_KEPT = 512  # more would lengthen the pauses for garbage


@dataclass(frozen=True)
class Viewer:
    table: Table
    seat: Seat | None  # None for an onlooker
    access: SeatAccess | None  # None too for someone who sat down after this deal was played

    @classmethod
    def at(cls, table: Table, seat: Seat | None) -> "Viewer":
        if seat is None:
            return cls(table, None, None)
        access = SeatAccess(table, seat)
        newcomer = bool(table.moves) and not access.held_at(table.moves[-1])
        return cls(table, seat, None if newcomer else access)

    def view(self, game: Game) -> SeatView:
        return view_of(game, self.seat)

    @cached_property
    def people(self) -> dict[Seat, str]:
        """Whoever sat down after this deal was played is not named for its cards."""
        table = self.table
        if table.is_practice:
            return {}
        then = table.moves[-1].players if table.moves else table.players
        now = table.players.items()
        return spoken_names({s: p.name for s, p in now if p.token_hash == then[s].token_hash})

    def coach(self, game: Game, *, by_name: bool = True) -> Coach:
        if self.table.drive:
            return DriveCoach(self.view(game), self.table.drive)
        voice = Voice.YOU if self.access else Voice.BY_NAME
        return coach_for(self.view(game), voice, self.people if by_name else {})


class _GameIdentity:
    """A game as a key by its identity, as hashing all of it would cost more than a view."""

    __slots__ = ("game",)

    def __init__(self, game: Game) -> None:
        self.game = game

    def __hash__(self) -> int:
        return id(self.game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _GameIdentity) and other.game is self.game


def view_of(game: Game, seat: Seat | None) -> SeatView:
    """With no seat, an onlooker's. A move and its messages need each view several times."""
    return _view(_GameIdentity(game), seat)


@lru_cache(VIEWS_KEPT)
def _view(key: _GameIdentity, seat: Seat | None) -> SeatView:
    return key.game.view(seat) if seat else public_view(key.game)
