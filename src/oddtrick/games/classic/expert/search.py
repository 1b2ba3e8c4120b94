"""A search guided by the networks: the policy's instincts, corrected by trials."""

import numpy as np

from oddtrick.bots.counting import Count
from oddtrick.bots.expert.appraisal import TRICK, WIN, WINS_A_TRICK, Appraisal, Estimate
from oddtrick.bots.expert.card_race import Budget, CardRace
from oddtrick.bots.expert.choices import equal_moves, looks_wrong, misleads_partner
from oddtrick.bots.expert.stakes import without_lean
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.trials import Trials
from oddtrick.engine.playouts.coding import Floats
from oddtrick.games.classic.expert.stakes import PLAYED_OUT_FROM, Stakes
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.chance import Chance
from oddtrick.rules.view import SeatView

BUDGET = Budget(first_deals=12, deals_a_round=64, most_deals=512, worth_a_trial=6e-6)
# A safety play costs tricks, so it would drop out before the rare deal that needs it turned up.
LAST_TRICKS_BUDGET = BUDGET._replace(first_deals=48)

# In tricks. By these, a card must beat `club`'s.
_PLAINLY_BETTER, _WORTH_PUZZLING_PARTNER, _WORTH_LOOKING_WRONG = 0.015, 0.03, 0.06


class _Results:
    """The trials of each card. The race is given their worths as so many tricks' worth."""

    def __init__(self, trials: Trials, stakes: Stakes) -> None:
        self._trials, self._stakes = trials, stakes
        self.tricks: dict[Card, Floats] = {}
        self.swing = 1.0

    def trial(self, cards: Cards, deals: int) -> Floats:
        worths = tricks = self._trials.tricks(cards, deals, self._stakes.horizon).T
        if self._stakes.unit == WIN:
            worths = self._stakes.worths(tricks) + WINS_A_TRICK * tricks
            if not self.tricks:  # what the tricks that turn on this choice are worth
                at_stake = float(np.ptp(tricks, axis=0).sum())
                changes = float(np.ptp(worths, axis=0).sum())
                self.swing = changes / at_stake if changes else self._stakes.swing
        for card, row in zip(cards, tricks, strict=True):
            self.tricks[card] = np.concatenate((self.tricks.get(card, ()), row))
        return worths / self.swing

    def tricks_gained(self, card: Card, other: Card) -> float:
        deals = min(len(self.tricks[card]), len(self.tricks[other]))
        return float((self.tricks[card][:deals] - self.tricks[other][:deals]).mean())


def appraise(view: SeatView, chance: Chance, favourite: Card, effort: int) -> Appraisal:
    trials, count = Trials(weights.shipped(), view, chance.below(2**64)), Count(view)
    runs = {card: run for run in equal_moves(view) for card in run if card in trials.instincts}
    usual = next(card for card, run in runs.items() if favourite in run)
    handicaps = {card: _handicap(count, run, favourite) for card, run in runs.items()}
    stakes = Stakes(view)
    results = _Results(trials, stakes)
    race = CardRace(results.trial, trials.instincts, handicaps, usual)
    is_late = stakes.unit == WIN and len(view.hand) <= PLAYED_OUT_FROM
    winner = race.run(LAST_TRICKS_BUDGET if is_late else BUDGET, effort)

    best, expected = float(race.worths[winner].mean()), float(results.tricks[winner].mean())
    taken, swing = view.tricks_of(view.side_of(view.seat)), results.swing
    estimates = []
    for tried, run in runs.items():
        gap = race.gap(tried, winner)
        # The gain over `club`'s card is quoted as what the trials showed. Instincts are for tricks.
        is_measured = tried == usual or stakes.unit == WIN
        worth = swing * (best + (gap.measured if is_measured else gap.believed))
        tricks = worth if stakes.unit == TRICK else expected + results.tricks_gained(tried, winner)
        tricks, deals = min(max(tricks, taken), taken + len(view.hand)), len(race.worths[tried])
        worth = tricks if stakes.unit == TRICK else worth
        estimates += [Estimate(card, worth, swing * gap.error, tricks, deals) for card in run]
    move = favourite if winner == usual else winner
    estimates.sort(key=lambda each: (each.move != move, -each.worth))
    appraisal = Appraisal(stakes.unit, tuple(estimates))
    return without_lean(appraisal, WINS_A_TRICK * (stakes.unit == WIN))


def _handicap(count: Count, run: Cards, favourite: Card) -> float:
    if favourite in run:
        return 0
    if looks_wrong(count, run[-1]):
        return _WORTH_LOOKING_WRONG
    puzzling = misleads_partner(count, run[0], favourite)
    return _WORTH_PUZZLING_PARTNER if puzzling else _PLAINLY_BETTER
