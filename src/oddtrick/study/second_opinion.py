"""The expert's word on one card, for the Coach at the table. It never contradicts the review."""

from typing import NamedTuple

from oddtrick.bots.expert import player
from oddtrick.coach.coaches import coach_for
from oddtrick.rules.cards import Move
from oddtrick.rules.view import SeatView
from oddtrick.study.review import SEED, judge
from oddtrick.study.review.lines import MATTERS

# In tricks, or in what a trick is about worth.
WORTH_JUDGING = 0.2  # at a quick look, which costs a twentieth as much
WORTH_SAYING = 0.4


class BetterCard(NamedTuple):
    card: Move
    cost: str  # of the other, in words


def clearly_better(view: SeatView, card: Move) -> BetterCard | None:
    estimates = player.appraise(view, SEED).estimates
    best, own = estimates[0], next(each for each in estimates if each.move == card)
    tricks = abs((best.tricks or 0) - (own.tricks or 0))
    if max((best.worth - own.worth) / player.evaluator(view, SEED).swing, tricks) < WORTH_JUDGING:
        return None
    judged = judge(view, card)
    cost = judged.cost
    if not judged.better or not cost or not cost.is_clear or cost.weight < MATTERS:
        return None
    is_plain = max(cost.weight, cost.tricks or 0) >= WORTH_SAYING
    if not is_plain or coach_for(view).mistake(judged.better):  # it would be faulted in its turn
        return None
    return BetterCard(judged.better, cost.text)
