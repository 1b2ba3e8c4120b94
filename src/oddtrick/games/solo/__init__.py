"""Solo whist: four players bid for contracts, alone or with a partner for one deal."""

from typing import TYPE_CHECKING

from oddtrick.games.solo.rules import Solo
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
    from oddtrick.games.solo.strategy import club, steady

    return Strategy(steady, club)


def _coach() -> type["Coach"]:
    from oddtrick.games.solo.coach import SoloCoach

    return SoloCoach


def _expert() -> ExpertSearch:
    from oddtrick.games.solo.expert import READING, appraise, evaluator

    return ExpertSearch(appraise, evaluator, reading=READING)


register(
    GameSpec(
        package=__name__,
        rules=Solo,
        strategy=_strategy,
        coach=_coach,
        expert=_expert,
        arena=ArenaMeasure("points", "points a deal", swing=5),
        luck_counts="points",
        reference=ReferenceMix(club=0, varied=15),
        lesson_order=4,
    )
)
