"""`expert` at this game."""

from oddtrick.bots.expert.guided import appraise
from oddtrick.bots.expert.guided_evaluator import GuidedBench
from oddtrick.rules.chance import Chance
from oddtrick.rules.starting import new_game
from oddtrick.rules.view import SeatView

__all__ = ["appraise"]


def bench(view: SeatView, chance: Chance) -> GuidedBench:
    return GuidedBench(view, chance)


def warm_up() -> None:
    view = new_game(seed=0).view("S")
    bench(view, Chance(0, "warm up")).tricks_to_come(view.side_of("S"), None)
