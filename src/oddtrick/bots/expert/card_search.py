"""Choosing a card, to play or to discard, by trying each one on imagined deals."""

from math import sqrt

import numpy as np

from oddtrick.bots.counting import Count
from oddtrick.bots.expert.appraisal import TRICK, Appraisal, Estimate
from oddtrick.bots.expert.card_race import TRIAL_BIAS, Budget, CardRace
from oddtrick.bots.expert.choices import equal_moves, looks_wrong, misleads_partner
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.expert.stakes import ByTricks, lean_of, without_lean
from oddtrick.bots.expert.trials import SearchContext, Trials, coded
from oddtrick.engine.playouts.coding import Floats
from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.chance import Chance
from oddtrick.rules.view import SeatView

_FIRST_DEALS, _DEALS_A_ROUND, _MOST_DEALS = 10, 48, 256
# In tricks. By these, a card must beat `club`'s.
_PLAINLY_BETTER, _WORTH_PUZZLING_PARTNER, _WORTH_LOOKING_WRONG, _NEVER = 0.01, 0.04, 0.06, 1e6
_UNTHOUGHT_OF = 0.1  # how far below all its choices is a card that the policy would not consider
_LEAST_SWING = 0.1  # of the greatest, since a few deals may all make the result look settled


def appraise_cards(
    view: SeatView, context: SearchContext, chance: Chance, favourite: Move, effort: int
) -> Appraisal:
    trials, side = Trials(view, context, chance), view.side_of(view.seat)
    codes, count = usual_codes(view, trials), Count(view)
    usual = next(run for run in codes if favourite in run)
    # More effort is asked for the figures' sake, so it goes to the deals that every card meets.
    deals = _FIRST_DEALS * effort
    budget = Budget(deals, _DEALS_A_ROUND, deals + _MOST_DEALS, context.reading.worth_a_trial)
    first = trials.run(list(codes.values()), deals, side)
    lean = lean_of(context.unit, trials.play.terms)
    swing = _swing(view, trials.play, context, first.odds) + abs(lean) or 1.0
    tricks: dict[Run, Floats] = {}
    worths: dict[Run, Floats] = {}

    def trial(runs: tuple[Run, ...], deals: int) -> Floats:
        tried = trials.run([codes[run] for run in runs], deals, side) if tricks else first
        leaning = tried.worths + lean * tried.tricks
        for record, rows in ((tricks, tried.tricks), (worths, leaning)):
            for run, row in zip(runs, rows, strict=True):
                record[run] = np.concatenate((record.get(run, ()), row))
        return leaning / swing

    least = min(trials.instincts.values(), default=0) - _UNTHOUGHT_OF
    instincts = {run: trials.instincts.get(code, least) for run, code in codes.items()}
    handicaps = {run: _handicap(count, trials.play, run, favourite) for run in codes}
    race = CardRace(trial, instincts, handicaps, usual)
    winner = race.run(budget, 1)

    estimates, expected = [], float(worths[winner].mean())
    for run, code in codes.items():
        gap = race.gap(run, winner)
        # The gain over `club`'s card is quoted as what the trials showed, as is one they agree on.
        worth = expected + swing * (gap.measured if run == usual or not gap.error else gap.believed)
        error = swing * sqrt(gap.error * gap.error + TRIAL_BIAS * TRIAL_BIAS) if gap.error else 0.0
        deals = min(len(tricks[run]), len(tricks[winner]))
        taken = float(tricks[winner].mean() + (tricks[run][:deals] - tricks[winner][:deals]).mean())
        taken = worth if context.unit == TRICK else taken
        figures = _within(worth, worths), error, _within(taken, tricks), len(tricks[run])
        moves = sorted(run, key=lambda move: (move != favourite, coded(view, move) != code))
        estimates += [(run != winner, Estimate(move, *figures)) for move in moves]
    estimates.sort(key=lambda each: (each[0], -each[1].worth))
    return without_lean(Appraisal(context.unit, tuple(each for _, each in estimates)), lean)


def usual_codes(view: SeatView, trials: Trials) -> dict[Run, int]:
    """For each run of equal moves, the one that the policy would make, or else the lowest."""
    codes = {run: [coded(view, move) for move in run] for run in equal_moves(view)}
    return {
        run: next((code for code in each if code in trials.instincts), each[-1])
        for run, each in codes.items()
    }


def _within(figure: float, seen: dict[Run, Floats]) -> float:
    """A figure that is pieced together can stray outside all that the trials gave."""
    rows = np.concatenate(list(seen.values()))
    return min(max(figure, float(rows.min())), float(rows.max()))


def _swing(view: SeatView, play: CardPlay, context: SearchContext, odds: Floats) -> float:
    """What one unit of the policy's aim is worth just now, given the odds from some trials."""
    if not isinstance(payoff := context.payoff, ByTricks):
        return context.swing
    aim = context.reading.aim(view, play)
    steps = np.abs(np.diff(payoff.worths))
    aims, totals = np.abs(np.diff(aim.worths))[: len(steps)], odds.sum(axis=0).sum(axis=0)
    near = totals[: len(steps)] + totals[1 : len(steps) + 1] + 1e-9
    least = _LEAST_SWING * float(steps.max() / aims.max())
    return max(float((near * steps).sum() / (near * aims).sum()), least)


def _handicap(count: Count, play: CardPlay, run: Run, favourite: Move) -> float:
    order, terms = count.order, play.terms
    if favourite in run:
        return 0
    if not is_card(run[0]) or terms.drawing or terms.may_pass:
        return _PLAINLY_BETTER
    if terms.discards:
        is_good = order.is_trump(run[0]) or count.is_top(run[0])
        return _WORTH_LOOKING_WRONG if is_good else _PLAINLY_BETTER
    if not play.trick and not order.suit(run[0]):
        return _NEVER  # it gives the trick away, and lets the next player choose the suit
    if terms.goal is Goal.FEWEST_TRICKS or terms.exact:
        return _PLAINLY_BETTER
    if looks_wrong(count, run[-1]):
        return _WORTH_LOOKING_WRONG
    puzzling = misleads_partner(count, run[0], favourite)
    return _WORTH_PUZZLING_PARTNER if puzzling else _PLAINLY_BETTER
