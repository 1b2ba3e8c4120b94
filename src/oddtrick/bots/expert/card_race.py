"""The policy's instincts, corrected by trials on imagined deals.

Cards race on the same deals. One drops out when more deals are unlikely to gain anything, since
it is plainly worse than the leader or plainly no different. All worths here are in tricks.
"""

from collections.abc import Callable, Hashable, Mapping
from math import sqrt
from statistics import NormalDist
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from oddtrick.engine.playouts.coding import Floats

Entrant = TypeVar("Entrant", bound=Hashable)

_INSTINCT_ERROR = 0.06  # between two cards that it rates alike; it grows with the gap
TRIAL_BIAS = 0.015  # what no number of deals removes
_USUAL_SPREAD = 0.35  # of the difference between two cards, from deal to deal

_NORMAL = NormalDist()


class Budget(NamedTuple):
    first_deals: int
    deals_a_round: int
    most_deals: int
    worth_a_trial: float  # the least gain to hope for from each further deal


class Advantage(NamedTuple):
    """How much better one card is than another."""

    measured: float
    error: float  # of that measure
    believed: float  # with the instincts weighed in
    doubt: float  # how far more deals might move that belief
    merit: float  # the belief, after the two cards' handicaps


class CardRace(Generic[Entrant]):
    """`trial` gives a row of worths for each card, on so many fresh deals.

    A card's handicap is by how much it must beat the usual one.
    """

    def __init__(
        self,
        trial: Callable[[tuple[Entrant, ...], int], Floats],
        instincts: Mapping[Entrant, float],
        handicaps: Mapping[Entrant, float],
        usual: Entrant,
    ) -> None:
        self._trial, self._instincts, self._handicaps = trial, instincts, handicaps
        self._usual = self._leader = usual
        self.worths: dict[Entrant, Floats] = {card: np.empty(0) for card in handicaps}

    def run(self, budget: Budget, effort: int) -> Entrant:
        candidates, deals, done = tuple(self.worths), budget.first_deals * effort, 0
        while not done or (len(candidates) > 1 and done < budget.most_deals * effort):
            for card, worths in zip(candidates, self._trial(candidates, deals), strict=True):
                self.worths[card] = np.concatenate((self.worths[card], worths))
            done += deals
            deals = min(done, budget.deals_a_round * effort)
            self._leader = max(candidates, key=lambda card: self.gap(card, self._leader).merit)
            price = budget.worth_a_trial * (done + budget.deals_a_round * effort)
            candidates = tuple(
                card
                for card in candidates
                if card == self._leader or self._stays(card, price, effort)
            )
        gain = self.gap(self._leader, self._usual)
        return self._leader if gain.measured > 0 and gain.merit > 0 else self._usual

    def _stays(self, card: Entrant, price: float, effort: int) -> bool:
        gap = self.gap(self._leader, card)
        if card == self._usual and gap.measured <= 0 < gap.error:
            return True  # it is left only for a gain that the trials show too
        lead = gap.merit / gap.doubt
        hope = gap.doubt * (_NORMAL.pdf(lead) - lead * _NORMAL.cdf(-lead))
        return hope * effort**2 > price

    def gap(self, card: Entrant, other: Entrant) -> Advantage:
        deals = min(len(self.worths[card]), len(self.worths[other]))
        gaps = self.worths[card][:deals] - self.worths[other][:deals]
        measured = float(gaps.sum()) / deals
        squares = max(float((gaps * gaps).sum()) - deals * measured * measured, 0)
        error = sqrt(squares / (deals - 1) / deals)

        # A few deals can all miss the rare lie of the cards that matters.
        noise = (squares + 4 * _USUAL_SPREAD**2) / (deals + 4) / deals
        instinct = self._instincts[card] - self._instincts[other]
        instinct_noise = _INSTINCT_ERROR**2 + (0.3 * instinct) * (0.3 * instinct)
        trust = instinct_noise / (instinct_noise + noise + TRIAL_BIAS**2)
        believed = instinct + trust * (measured - instinct)
        merit = believed - self._handicaps[card] + self._handicaps[other]
        return Advantage(measured, error, believed, sqrt(trust * noise), merit)
