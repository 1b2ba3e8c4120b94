"""Knockout whist: a card fewer each deal, and whoever takes no trick is out."""

from typing import TYPE_CHECKING

from oddtrick.games.knockout.rules import Knockout
from oddtrick.rules.registry import (
    ArenaMeasure,
    ExpertSearch,
    GameSpec,
    ReferenceMix,
    Strategy,
    register,
)

if TYPE_CHECKING:
    from oddtrick.coach.commentary import Coach


def _strategy() -> Strategy:
    from oddtrick.games.knockout.strategy import steady
    from oddtrick.games.knockout.strategy.club import club

    return Strategy(steady, club)


def _coach() -> type["Coach"]:
    from oddtrick.games.knockout.coach import KnockoutCoach

    return KnockoutCoach


def _expert() -> ExpertSearch:
    from oddtrick.games.knockout.expert import READING, appraise, evaluator

    return ExpertSearch(appraise, evaluator, reading=READING)


register(
    GameSpec(
        package=__name__,
        rules=Knockout,
        strategy=_strategy,
        coach=_coach,
        expert=_expert,
        # Naming trumps and staying in pay off only in later deals, which are short.
        arena=ArenaMeasure("wins", "wins a game", swing=0.5),
        luck_counts="tricks",
        reference=ReferenceMix(club=0),
        lesson_order=1,
    )
)
