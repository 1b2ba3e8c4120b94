"""The `expert` player. Importing this loads no NumPy: each game's search is loaded at need."""

from dataclasses import dataclass
from typing import cast

from oddtrick.bots.advice import Advice
from oddtrick.bots.expert.appraisal import TRICK, WIN, WINS_A_TRICK, Appraisal, Finding, SearchRule
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.bots.expert.evaluator import CardEvaluator, Evaluator
from oddtrick.bots.simple_bots import ClubBot
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance, parse_seed
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.registry import GAMES, ExpertSearch
from oddtrick.rules.view import SeatView, view_to_move

MOST_EFFORT = 100


@dataclass(frozen=True)
class ExpertBot:
    """It makes `club`'s move, for `club`'s reason, unless its search finds a better one."""

    seed: int | None

    def advise(self, view: SeatView) -> Advice:
        usual = ClubBot().advise(view)
        if not has_real_choice(view):
            return usual
        appraisal = _appraise(view, self.seed, usual.move, 1)
        best = appraisal.estimates[0]
        if best.move == usual.move:
            return usual
        rival = next(each for each in appraisal.estimates if each.move == usual.move)
        gain, unit = best.worth - rival.worth, appraisal.unit
        tricks = (best.tricks or 0) - (rival.tricks or 0)
        if unit == WIN and gain < WINS_A_TRICK * abs(tricks):  # it was the tricks that decided
            gain, unit = tricks, TRICK
        finding = Finding(
            SearchRule.BETTER_FOR_CERTAIN if appraisal.exact else SearchRule.BETTER_ON_AVERAGE,
            count=min(best.deals, rival.deals),
            usual=usual.move,
            gain=gain,
            unit=unit,
        )
        return Advice(best.move, finding)


def appraise(view: SeatView, seed: int | None, effort: int = 1) -> Appraisal:
    """An estimate for every legal move. At effort 1, the first is the move that `expert` makes."""
    if type(effort) is not int or not 1 <= effort <= MOST_EFFORT:
        raise OddtrickError(
            f"Effort must be a whole number from 1 to {MOST_EFFORT}, not {quoted(effort)}."
        )
    return _appraise(view, parse_seed(seed), ClubBot().advise(view_to_move(view)).move, effort)


def _appraise(view: SeatView, seed: int | None, favourite: Move, effort: int) -> Appraisal:
    return search_of(view.game).appraise(view, _chance(view, seed, "expert"), favourite, effort)


def evaluator(view: SeatView, seed: int) -> Evaluator:
    """For trials on other deals than those that `appraise` imagines with the same seed."""
    # The purpose is part of the seed, so another word here would change every review.
    return search_of(view.game).evaluator(view, _chance(view, seed, "bench"))


def card_evaluator(view: SeatView, seed: int) -> CardEvaluator:
    """`evaluator`, during the card play."""
    assert view.phase == PLAY
    return cast(CardEvaluator, evaluator(view, seed))


def _chance(view: SeatView, seed: int | None, purpose: str) -> Chance:
    moves = " ".join(move for _, move in view.history)
    return Chance(seed, f"{purpose} {view.seat} {' '.join(view.hand)} after {moves}")


def search_of(game: str) -> ExpertSearch:
    return GAMES[game].expert()
