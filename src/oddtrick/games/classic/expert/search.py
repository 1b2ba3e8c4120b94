"""A search guided by the networks: the policy's instincts, corrected by trials on imagined deals.

Cards race on the same deals. One drops out when more deals are unlikely to gain anything, since
it is plainly worse than the leader or plainly no different.
"""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from oddtrick.bots.counting import Count
from oddtrick.bots.expert.appraisal import TRICK, Appraisal, Estimate
from oddtrick.bots.expert.choices import equal_moves, looks_wrong, misleads_partner
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.trials import Trials
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.chance import Chance
from oddtrick.rules.view import SeatView

HORIZON = 3  # tricks played before the critic judges, the one in progress included
_FIRST_DEALS, _DEALS_A_ROUND, _MOST_DEALS = 12, 64, 512

# The rest are in tricks. By these, a card must beat `club`'s.
_PLAINLY_BETTER, _WORTH_PUZZLING_PARTNER, _WORTH_LOOKING_WRONG = 0.015, 0.03, 0.06
_INSTINCT_ERROR = 0.06  # between two cards that it rates alike; it grows with the gap
_TRIAL_BIAS = 0.015  # what no number of deals removes
_USUAL_SPREAD = 0.35  # of the difference between two cards, from deal to deal
_WORTH_A_TRIAL = 6e-6  # the least gain to hope for from each further deal

_NORMAL = NormalDist()


class _Advantage(NamedTuple):
    """How much better one card is than another."""

    measured: float
    error: float  # of that measure
    believed: float  # with the instincts weighed in
    doubt: float  # how far more deals might move that belief
    merit: float  # the belief, after the two cards' handicaps


class _Race:
    def __init__(self, trials: Trials, usual: Card, handicaps: dict[Card, float]) -> None:
        self.trials, self.usual, self.handicaps = trials, usual, handicaps
        self.tricks = {card: np.empty(0) for card in handicaps}
        self.leader = usual

    def run(self, effort: int) -> Card:
        candidates, deals, done = tuple(self.tricks), _FIRST_DEALS * effort, 0
        while not done or (len(candidates) > 1 and done < _MOST_DEALS * effort):
            tried = self.trials.tricks(candidates, deals, HORIZON)
            for card, tricks in zip(candidates, tried.T, strict=True):
                self.tricks[card] = np.concatenate((self.tricks[card], tricks))
            done += deals
            deals = min(done, _DEALS_A_ROUND * effort)
            self.leader = max(candidates, key=lambda card: self.gap(card, self.leader).merit)
            candidates = tuple(
                c for c in candidates if c == self.leader or self._stays(c, done, effort)
            )
        gain = self.gap(self.leader, self.usual)
        return self.leader if gain.measured > 0 and gain.merit > 0 else self.usual

    def _stays(self, card: Card, deals: int, effort: int) -> bool:
        gap = self.gap(self.leader, card)
        if card == self.usual and gap.measured <= 0 < gap.error:
            return True  # it is left only for a gain that the trials show too
        lead = gap.merit / gap.doubt
        hope = gap.doubt * (_NORMAL.pdf(lead) - lead * _NORMAL.cdf(-lead))
        return hope * effort**2 > _WORTH_A_TRIAL * (deals + _DEALS_A_ROUND * effort)

    def gap(self, card: Card, other: Card) -> _Advantage:
        deals = min(len(self.tricks[card]), len(self.tricks[other]))
        gaps = self.tricks[card][:deals] - self.tricks[other][:deals]
        measured = float(gaps.sum()) / deals
        squares = max(float((gaps * gaps).sum()) - deals * measured * measured, 0)
        error = sqrt(squares / (deals - 1) / deals)

        # A few deals can all miss the rare lie of the cards that matters.
        noise = (squares + 4 * _USUAL_SPREAD**2) / (deals + 4) / deals
        instinct = self.trials.instincts[card] - self.trials.instincts[other]
        instinct_noise = _INSTINCT_ERROR**2 + (0.3 * instinct) * (0.3 * instinct)
        trust = instinct_noise / (instinct_noise + noise + _TRIAL_BIAS**2)
        believed = instinct + trust * (measured - instinct)
        merit = believed - self.handicaps[card] + self.handicaps[other]
        return _Advantage(measured, error, believed, sqrt(trust * noise), merit)


def appraise(view: SeatView, chance: Chance, favourite: Card, effort: int) -> Appraisal:
    trials, count = Trials(weights.shipped(), view, chance.below(2**64)), Count(view)
    runs = {card: run for run in equal_moves(view) for card in run if card in trials.instincts}
    usual = next(card for card, run in runs.items() if favourite in run)
    handicaps = {card: _handicap(count, run, favourite) for card, run in runs.items()}
    race = _Race(trials, usual, handicaps)
    winner = race.run(effort)

    expected, taken = float(race.tricks[winner].mean()), view.tricks_of(view.side_of(view.seat))
    estimates = []
    for tried, run in runs.items():
        gap = race.gap(tried, winner)
        # The gain over `club`'s card is quoted as what the trials showed.
        tricks = expected + (gap.measured if tried == usual else gap.believed)
        tricks, deals = min(max(tricks, taken), taken + len(view.hand)), len(race.tricks[tried])
        estimates += [Estimate(card, tricks, gap.error, tricks, deals) for card in run]
    move = favourite if winner == usual else winner
    estimates.sort(key=lambda each: (each.move != move, -each.worth))
    return Appraisal(TRICK, tuple(estimates))


def _handicap(count: Count, run: Cards, favourite: Card) -> float:
    if favourite in run:
        return 0
    if looks_wrong(count, run[-1]):
        return _WORTH_LOOKING_WRONG
    puzzling = misleads_partner(count, run[0], favourite)
    return _WORTH_PUZZLING_PARTNER if puzzling else _PLAINLY_BETTER
