"""One decision, judged on what its seat could know then. Nothing here is given a game."""

from enum import StrEnum
from typing import NamedTuple

from oddtrick.bots.expert import player
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.simple_bots import ClubBot, SteadyBot
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.comparing import UNEXPLAINED, compare
from oddtrick.coach.wording import sentences
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import PLAY
from oddtrick.rules.legality import legal_move
from oddtrick.rules.view import SeatView, view_to_move
from oddtrick.study.review.costs import Cost, cost_of, figures_of
from oddtrick.study.review.discards import is_discarding, left_until_last
from oddtrick.study.review.discounting import discounted
from oddtrick.study.review.duel import duel
from oddtrick.study.review.excusing import excuse
from oddtrick.study.review.lines import AS_GOOD, CALLS_LEEWAY, MATTERS
from oddtrick.study.review.measure import measure_of
from oddtrick.study.review.praising import praise

SEED = 0  # so that one deal always gets one review
EFFORT = 3  # of the search for a better move, in times that of the expert's own
MISTAKES_FIRST = 1000  # more than any cost weighs

NO_REAL_CHOICE = "No real choice"


class Verdict(StrEnum):
    FORCED = "forced"
    BEST = "best"
    SOUND = "sound"
    MISTAKE = "mistake"


class Judgement(NamedTuple):
    """Texts have both wordings. A forced or best move has nothing from `better` to `kind`."""

    move: Move
    verdict: Verdict
    label: str  # the verdict in a few words
    better: Move | None = None
    advice: str = ""  # why a sound move is no mistake, and then "The expert would play the ♠4."
    cost: Cost | None = None
    reason: str = ""  # why, or that no rule says why
    figures: str = ""  # what the trials showed
    kind: str | None = None  # of fault, where the reason has one
    praise: str = ""  # for a best card, if a likely one was clearly worse and a reason says why
    merit: float = 0  # the deal's highest is its one thing done well; 0 with no praise
    urgency: float = 0  # the deal's highest is its one thing to learn; 0 if it teaches nothing


def judge(view: SeatView, move: Move, seed: int = SEED) -> Judgement:
    """The expert names its move, and then that and `move` are tried afresh, head to head."""
    view = view_to_move(view)
    move = legal_move(view, move)
    if len(view.legal_moves) == 1:
        return Judgement(move, Verdict.FORCED, "No choice")
    if not has_real_choice(view):
        return Judgement(move, Verdict.FORCED, NO_REAL_CHOICE)
    tried = left_until_last(view, move, player.ExpertBot(seed))
    evaluator = player.evaluator(tried, seed)
    if len(runs := evaluator.runs()) == 1 and tried is view:  # calls can come to the same thing too
        return Judgement(move, Verdict.FORCED, NO_REAL_CHOICE)
    appraisal, coach = player.appraise(tried, seed, EFFORT), coach_for(view)
    choice = appraisal.estimates[0].move

    def approved(label: str) -> Judgement:
        found = praise(coach, move, runs, appraisal, evaluator.swing)
        text, merit = (found.text, found.merit) if found else ("", 0)
        return Judgement(move, Verdict.BEST, label, praise=text, merit=merit)

    played, best = (next(run for run in runs if each in run) for each in (move, choice))
    if played == best:
        return approved("Best")

    measure = measure_of(view)
    side = measure.side if measure else view.side_of(view.seat)
    leeway = 1 if view.phase == PLAY or is_discarding(view) else CALLS_LEEWAY
    swing = evaluator.swing * leeway
    result = duel(evaluator, (played[0], best[0]), side, (AS_GOOD * swing, MATTERS * swing))
    if discounted(view, result, evaluator.swing).size < AS_GOOD * swing:
        return approved("As good as the best")

    better = _most_familiar(view, best, choice)
    cost = cost_of(coach, result, evaluator.unit, evaluator.swing, measure)
    let_off, reason = (
        excuse(coach, move, played, better, cost, leeway),
        compare(coach, move, better),
    )
    verdict = Verdict.SOUND if let_off else Verdict.MISTAKE
    return Judgement(
        move,
        verdict,
        let_off.label if let_off else "Mistake",
        better,
        sentences(let_off.text if let_off else "", f"the expert would {coach.suggestion(better)}"),
        cost,
        reason.text,
        figures_of(coach, (move, better), result, cost, measure),
        reason.kind,
        urgency=_urgency(verdict, cost, reason.text),
    )


def _most_familiar(view: SeatView, run: Run, choice: Move) -> Move:
    """Of equal moves, the one for which a rule has a reason."""
    by_rule = (bot.advise(view).move for bot in (ClubBot(), SteadyBot()))
    return next((move for move in by_rule if move in run), choice)


def _urgency(verdict: Verdict, cost: Cost, reason: str) -> float:
    """A loss that is in doubt, or that no reason explains, makes a poor lesson."""
    if verdict is Verdict.MISTAKE:
        return MISTAKES_FIRST + cost.weight / (1 + (reason == UNEXPLAINED))
    in_doubt = not cost.is_clear
    return 0 if in_doubt or reason == UNEXPLAINED else cost.weight
