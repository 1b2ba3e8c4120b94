"""Bid whist: partnerships bid for the kitty, and to name trumps and which cards are high."""

from typing import TYPE_CHECKING

from oddtrick.games.bid.rules import BidWhist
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
    from oddtrick.games.bid.strategy import club, steady

    return Strategy(steady, club)


def _coach() -> type["Coach"]:
    from oddtrick.games.bid.coach import BidCoach

    return BidCoach


def _expert() -> ExpertSearch:
    from oddtrick.games.bid.expert import READING, appraise, evaluator

    return ExpertSearch(appraise, evaluator, reading=READING)


register(
    GameSpec(
        package=__name__,
        rules=BidWhist,
        strategy=_strategy,
        coach=_coach,
        expert=_expert,
        arena=ArenaMeasure("points", "points a deal", swing=3),
        luck_counts="points ahead",
        reference=ReferenceMix(club=0, varied=25),
        lesson_order=5,
    )
)
