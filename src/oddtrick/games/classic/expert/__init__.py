"""`expert` at this game."""

from oddtrick.games.classic.expert.evaluator import GuidedBench
from oddtrick.games.classic.expert.search import appraise
from oddtrick.rules.chance import Chance
from oddtrick.rules.starting import new_game
from oddtrick.rules.view import SeatView

__all__ = ["appraise"]


def bench(view: SeatView, chance: Chance) -> GuidedBench:
    return GuidedBench(view, chance)


def warm_up() -> None:
    view = new_game(seed=0).view("S")
    bench(view, Chance(0, "warm up")).tricks_to_come(view.side_of("S"), None)
