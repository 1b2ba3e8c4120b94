"""German whist: two players win cards from the stock, and then play them out."""

from typing import TYPE_CHECKING

from oddtrick.games.german.rules import German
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
    from oddtrick.games.german.strategy import steady
    from oddtrick.games.german.strategy.club import club

    return Strategy(steady, club)


def _coach() -> type["Coach"]:
    from oddtrick.games.german.coach import GermanCoach

    return GermanCoach


def _expert() -> ExpertSearch:
    from oddtrick.games.german.expert import READING, appraise, evaluator, warm_up

    return ExpertSearch(appraise, evaluator, warm_up, READING)


register(
    GameSpec(
        package=__name__,
        rules=German,
        strategy=_strategy,
        coach=_coach,
        expert=_expert,
        arena=ArenaMeasure("points", "scoring tricks a deal", swing=2),
        luck_counts="tricks",
        reference=ReferenceMix(club=0),
        lesson_order=2,
    )
)
