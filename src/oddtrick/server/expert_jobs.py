"""What the expert's worker is sent to do. It is given a seat's view, and never a game."""

import os
from collections.abc import Callable
from functools import partial

from oddtrick.bots.advice import Advice
from oddtrick.bots.expert import player
from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.warm_up import is_compiled, warm_up
from oddtrick.engine.availability import cache_folder
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import new_game
from oddtrick.rules.view import SeatView

ADVISING_EFFORT = 16  # times that of its own moves, so that a figure's last digit means something


class ExpertJobs:
    is_compiled = staticmethod(is_compiled)
    warm_up = staticmethod(warm_up)

    def compiling_stages(self) -> list[Callable[[], object]]:
        """Parts of `warm_up` that can be done beforehand, if there is a cache to keep them in."""
        return [partial(_open_a_deal, game) for game in GAMES] if _can_cache() else []

    def advise(self, view: SeatView, seed: int) -> Advice:
        return player.ExpertBot(seed).advise(view)

    def appraise(self, view: SeatView, seed: int) -> Appraisal:
        return player.appraise(view, seed, ADVISING_EFFORT)


def _open_a_deal(name: str) -> None:
    game = new_game(name, seed=0)
    player.appraise(game.view(game.turn or ""), 0)


def _can_cache() -> bool:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(cache_folder(), os.W_OK)
