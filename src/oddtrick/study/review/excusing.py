"""Why a move that lost something does not count against the player."""

from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.bots.advice import Bot
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.simple_bots import ClubBot, SteadyBot
from oddtrick.coach.commentary import Coach
from oddtrick.coach.contrasts.calls import is_auction, is_bolder
from oddtrick.rules.cards import Move
from oddtrick.study.review.costs import Cost
from oddtrick.study.review.discards import discards_after
from oddtrick.study.review.lines import MATTERS

SOUND = "Sound; the expert found better"
HINTS: dict[str, Bot] = {"Hint": ClubBot(), "the first Tips": SteadyBot()}


class Excuse(NamedTuple):
    label: str
    text: str


def excuse(
    coach: Coach, move: Move, played: Run, better: Move, cost: Cost, leeway: int
) -> Excuse | None:
    """Only a move that lost little is called sound."""
    view, hint, is_small = coach.view, coach.advice.move, cost.weight < MATTERS * leeway
    for who, why in _as_hint_would(coach, move, played):
        label = SOUND if is_small else f"Follows {who}, but there was better"
        return Excuse(label, f"{why}, so this does not count against you")
    if is_auction(view) and is_bolder(view, move, better) != is_bolder(view, move, hint):
        is_bold = is_bolder(view, move, better)
        label = f"{'Bolder' if is_bold else 'More careful'} than the expert"
        why = f"Hint would {'bid more' if is_bold else 'be more careful'} still"
        return Excuse(label, f"{why}, so this is no mistake")
    if not cost.is_clear:
        label = SOUND if is_small else "Too close to call"
        return Excuse(label, "the difference is too close to be sure of")
    return Excuse(SOUND, "the difference is too small to call a mistake") if is_small else None


def _as_hint_would(coach: Coach, move: Move, played: Run) -> Iterator[tuple[str, str]]:
    for who, bot in HINTS.items():
        first = bot.advise(coach.view).move
        hints = (first, *discards_after(coach.view, first, bot))
        if move in hints:
            yield who, f"{who} would do as you did"
        elif equal := next((each for each in hints if each in played), None):
            yield who, f"{who} would {coach.suggestion(equal)}, which is no different from yours"
