"""Minnesota whist: no trumps, and a bid to win tricks or to lose them."""

from typing import TYPE_CHECKING

from oddtrick.games.minnesota.rules import Minnesota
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
    from oddtrick.games.minnesota.strategy import steady
    from oddtrick.games.minnesota.strategy.club import club

    return Strategy(steady, club)


def _coach() -> type["Coach"]:
    from oddtrick.games.minnesota.coach import MinnesotaCoach

    return MinnesotaCoach


def _expert() -> ExpertSearch:
    from oddtrick.games.minnesota.expert import READING, appraise, evaluator

    return ExpertSearch(appraise, evaluator, reading=READING)


register(
    GameSpec(
        package=__name__,
        rules=Minnesota,
        strategy=_strategy,
        coach=_coach,
        expert=_expert,
        arena=ArenaMeasure("points", "points a deal", swing=1.5),
        luck_counts="points ahead",
        reference=ReferenceMix(club=0),
        lesson_order=3,
    )
)
