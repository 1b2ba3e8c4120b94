"""Whom a table's feed is for: someone in a seat, or an onlooker."""

from dataclasses import dataclass

from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.table import Table
from oddtrick.app.tables.view_cache import view_of
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import Voice
from oddtrick.games.classic.coach.drive import DriveCoach
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView


@dataclass(frozen=True)
class Viewer:
    table: Table
    seat: Seat | None  # None for an onlooker
    place: SeatAccess | None  # None too for someone who sat down after this deal was played

    @classmethod
    def at(cls, table: Table, seat: Seat | None) -> "Viewer":
        if seat is None:
            return cls(table, None, None)
        place = SeatAccess(table, seat)
        newcomer = bool(table.moves) and not place.held_at(table.moves[-1])
        return cls(table, seat, None if newcomer else place)

    def view(self, game: Game) -> SeatView:
        return view_of(game, self.seat)

    def coach(self, game: Game) -> Coach:
        if self.table.drive:
            return DriveCoach(self.view(game), self.table.drive)
        return coach_for(self.view(game), Voice.YOU if self.place else Voice.BY_NAME)
