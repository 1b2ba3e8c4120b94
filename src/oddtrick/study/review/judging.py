"""One decision, judged on what its seat could know then. Nothing here is given a game."""

from enum import StrEnum
from typing import NamedTuple

from oddtrick.bots.advice import Bot
from oddtrick.bots.expert import player
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.simple_bots import ClubBot, SteadyBot
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.comparing import compare
from oddtrick.coach.wording import sentences
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.deal import BIDDING, PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.legality import legal_move
from oddtrick.rules.starting import sample
from oddtrick.rules.view import SeatView, view_to_move
from oddtrick.study.review.costs import Cost, cost_of, figures_of
from oddtrick.study.review.duel import duel
from oddtrick.study.review.measure import measure_of

SEED = 0  # so that one deal always gets one review
EFFORT = 3  # of the search for a better move, in times that of the expert's own
# In tricks, or in what a trick is about worth. A smaller loss than the first is none to speak of.
AS_GOOD, MATTERS = 0.1, 0.25
CALLS_LEEWAY = 2  # times those, since the search pictures the other bidders only roughly
CLEAR = 3  # standard errors

NO_REAL_CHOICE = "No real choice"


class Verdict(StrEnum):
    FORCED = "forced"
    BEST = "best"
    SOUND = "sound"
    MISTAKE = "mistake"


class Judgement(NamedTuple):
    """Texts have both wordings. All from `better` on are empty if the move was forced or best."""

    move: Move
    verdict: Verdict
    label: str  # the verdict in a few words
    better: Move | None = None
    advice: str = ""  # why a sound move is no mistake, and then "The expert would play the ♠4."
    cost: Cost | None = None
    reason: str = ""  # why, or that no rule says why
    figures: str = ""  # what the trials showed
    kind: str | None = None  # of fault, where the reason has one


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
    choice = player.appraise(tried, seed, EFFORT).estimates[0].move
    played, best = (next(run for run in runs if each in run) for each in (move, choice))
    if played == best:
        return Judgement(move, Verdict.BEST, "Best")

    measure = measure_of(view)
    side = measure.side if measure else view.side_of(view.seat)
    leeway = 1 if view.phase == PLAY or is_discarding(view) else CALLS_LEEWAY
    swing = evaluator.swing * leeway
    result = duel(evaluator, (played[0], best[0]), side, (AS_GOOD * swing, MATTERS * swing))
    if result.worth.size < AS_GOOD * swing:
        return Judgement(move, Verdict.BEST, "As good as the best")

    coach, better = coach_for(view), _most_familiar(view, best, choice)
    cost = cost_of(coach, result, evaluator.unit, evaluator.swing, measure)
    excuse, reason = _excuse(coach, move, played, cost, leeway), compare(coach, move, better)
    return Judgement(
        move,
        Verdict.SOUND if excuse else Verdict.MISTAKE,
        "Sound; the expert found better" if excuse else "Mistake",
        better,
        sentences(excuse, f"the expert would {coach.suggestion(better)}"),
        cost,
        reason.text,
        figures_of(coach, (move, better), result, evaluator.unit, measure),
        reason.kind,
    )


def _most_familiar(view: SeatView, run: Run, choice: Move) -> Move:
    """Of equal moves, the one for which a rule has a reason."""
    by_rule = (bot.advise(view).move for bot in (SteadyBot(), ClubBot()))
    return next((move for move in by_rule if move in run), choice)


def _excuse(coach: Coach, move: Move, played: Run, cost: Cost, leeway: int) -> str:
    """Why a move that lost something is no mistake, if it is none."""
    view = coach.view
    hint = SteadyBot().advise(view).move
    hints = (hint, *discards_after(view, hint, SteadyBot()))
    if move in hints:
        return "Hint would do the same, so this is no mistake"
    if equal := next((each for each in hints if each in played), None):
        return f"Hint would {coach.suggestion(equal)}, which is no different, so this is no mistake"
    if cost.amount < CLEAR * cost.error:
        return "the difference is too close to be sure of"
    if cost.weight < MATTERS * leeway:
        return "the difference is too small to call a mistake"
    return ""


def is_discarding(view: SeatView) -> bool:
    return view.phase not in (BIDDING, PLAY) and is_card(view.legal_moves[0])


def discards_after(view: SeatView, first: Move, bot: Bot) -> list[Move]:
    """Those that `bot` would go on to make. There are none if `first` is no discard."""
    if not is_discarding(view):
        return []
    game, discards = _stand_in(view).play(first), []
    while (later := game.view(view.seat)).phase == view.phase:
        discards.append(bot.advise(later).move)
        game = game.play(discards[-1])
    return discards


def left_until_last(view: SeatView, move: Move, bot: Bot) -> SeatView:
    """The view in which `move` would complete the set, once `bot` had chosen the rest of it.

    Judged there, a discard is not blamed for going before a more pressing one.
    """
    if not (others := discards_after(view, move, bot)):
        return view
    game = _stand_in(view)
    for card in others:
        game = game.play(card)
    return game.view(view.seat)


def _stand_in(view: SeatView) -> Game:
    """Any game that fits will do, since the seat's own discards show it nothing."""
    return sample(view, 0)
