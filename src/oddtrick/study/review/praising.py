"""A good card that deserves a word: one beside which a likely card was clearly worse."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.bots.counting import Count
from oddtrick.bots.expert.appraisal import Appraisal, Estimate
from oddtrick.bots.expert.choices import looks_wrong
from oddtrick.bots.expert.evaluator import Run
from oddtrick.coach.commentary import Coach
from oddtrick.coach.comparing import UNEXPLAINED, compare, quoted_rule
from oddtrick.coach.wording import sentences, the
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Card, is_card
from oddtrick.rules.deal import PLAY
from oddtrick.study.review.lines import CLEAR

# In tricks, or in what a trick is about worth
LEAST_GAIN = 0.15
PAST_THE_TIPS = 1  # the merit of seeing further than the first Tips


class Praise(NamedTuple):
    text: str
    rival: Card  # the worse card
    merit: float  # by which to choose among a deal's good cards


def praise(
    coach: Coach, card: Card, runs: Sequence[Run], appraisal: Appraisal, swing: float
) -> Praise | None:
    """It goes by the search that named the best card, and makes none of its own."""
    view = coach.view
    if view.phase != PLAY or not all(map(is_card, view.legal_moves)):
        return None
    estimates = {each.move: each for each in appraisal.estimates}
    own = estimates[card]

    def gap(other: Estimate) -> float:
        return min(own.worth, appraisal.estimates[0].worth) - other.worth

    others = [estimates[run[-1]] for run in runs if card not in run]
    worse = [e for e in others if gap(e) >= max(LEAST_GAIN * swing, CLEAR * (e.error + own.error))]
    tips = coach.first_tips.move
    tempting = [each for each in worse if any({each.move, tips} <= set(run) for run in runs)]
    if not tempting and 2 * len(worse) < len(others):
        return None  # most cards would have done
    for rival in tempting or sorted(_likely(coach, worse), key=gap):
        if text := _in_words(coach, card, rival.move):
            return Praise(text, rival.move, gap(rival) / swing + PAST_THE_TIPS * bool(tempting))
    return None


def _likely(coach: Coach, rivals: list[Estimate]) -> list[Estimate]:
    """Nobody is praised for not throwing a king under an ace."""
    view, count = coach.view, Count(coach.view)
    if coach.rules.terms(view).goal is Goal.FEWEST_TRICKS:
        return rivals
    return [each for each in rivals if not looks_wrong(count, each.move)]


def _in_words(coach: Coach, card: Card, rival: Card) -> str:
    """Nothing, unless there is a reason to give."""
    worse = f"{the(rival)} would have done worse"
    if rule := quoted_rule(coach, rival, card):
        return sentences(rule, worse)
    if (text := compare(coach, rival, card).text) == UNEXPLAINED:
        return ""
    return sentences(worse, f"had you played it, the review would have said: “{text}”")
