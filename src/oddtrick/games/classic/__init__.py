"""Classic whist: two partnerships, and a point for each trick over six."""

from typing import TYPE_CHECKING

from oddtrick.games.classic.rules import Classic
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
    from oddtrick.bots.tips import follow_the_tips
    from oddtrick.games.classic.strategy import follow_the_conventions

    return Strategy(steady=follow_the_tips, club=follow_the_conventions)


def _coach() -> type["Coach"]:
    from oddtrick.games.classic.coach import ClassicCoach

    return ClassicCoach


def _expert() -> ExpertSearch:
    from oddtrick.games.classic.expert.evaluator import NetworkEvaluator, warm_up
    from oddtrick.games.classic.expert.search import appraise

    return ExpertSearch(appraise, NetworkEvaluator, warm_up)


register(
    GameSpec(
        package=__name__,
        rules=Classic,
        strategy=_strategy,
        coach=_coach,
        expert=_expert,
        arena=ArenaMeasure("tricks", "tricks a deal", swing=1, cycle=20),
        luck_counts="tricks",
        reference=ReferenceMix(club=35),
    )
)
