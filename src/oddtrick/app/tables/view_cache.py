"""The views made last. A move and its messages need each of them several times."""

from functools import lru_cache

from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import public_view
from oddtrick.rules.view import SeatView

VIEWS_KEPT = 512  # more would lengthen the pauses for garbage


class _Same:
    """A game as a key by its identity, as hashing all of it would cost more than a view."""

    __slots__ = ("game",)

    def __init__(self, game: Game) -> None:
        self.game = game

    def __hash__(self) -> int:
        return id(self.game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.game is self.game


def view_of(game: Game, seat: Seat | None) -> SeatView:
    """With no seat, an onlooker's."""
    return _view(_Same(game), seat)


@lru_cache(VIEWS_KEPT)
def _view(same: _Same, seat: Seat | None) -> SeatView:
    return same.game.view(seat) if seat else public_view(same.game)
