"""What the expert's worker is sent to do. For a move it gets a seat's view, and never a game."""

from collections.abc import Callable
from typing import TypeVar

from oddtrick.bots.advice import Advice
from oddtrick.bots.expert import player
from oddtrick.rules.starting import new_game
from oddtrick.rules.view import SeatView

T = TypeVar("T")


class ExpertJobs:
    """Tests put a search of their own in place of this."""

    def start(self) -> None:
        """Load the engine, by weighing one move."""
        game = new_game("classic", seed=0)
        player.appraise(game.view(game.turn or ""), 0)

    def advise(self, view: SeatView, seed: int) -> Advice:
        return player.ExpertBot(seed).advise(view)

    def work(self, function: Callable[..., T], *arguments: object) -> T:
        return function(*arguments)
