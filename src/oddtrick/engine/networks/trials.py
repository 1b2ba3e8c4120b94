"""The networks at work on one position, for Python to call."""

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.memory import aligned
from oddtrick.engine.networks.encoding import NUMBERS, position_of
from oddtrick.engine.networks.network import THOUGHT, Network, Thought
from oddtrick.engine.networks.rollouts import first_thoughts, look_ahead, try_cards
from oddtrick.engine.networks.sampler import SAMPLER, Sampler
from oddtrick.engine.networks.weights import TEMPERATURE
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.view import SeatView

_CARDS = {number: card for card, number in NUMBERS.items()}


class Trials:
    """`instincts` has a card from each run of equals, with its worth in tricks to the policy.

    Only the differences between instincts mean anything.
    """

    def __init__(self, networks: Network, view: SeatView, seed: int) -> None:
        self._networks = networks
        self._positions = position_of(view).repeat(3)
        self._thought, self._sampler = _scratch_space(seed)
        thought = self._thought
        first_thoughts(networks, self._positions[0], thought, self._sampler)
        self.instincts: dict[Card, float] = {
            _CARDS[thought["cards"][choice]]: TEMPERATURE * float(thought["ratings"][choice])
            for choice in range(thought["choices"])
        }

    def tricks(self, cards: Cards, deals: int, horizon: int) -> NDArray[np.float64]:
        """By new imagined deal and by card, with `horizon` tricks played before the verdict."""
        tricks = np.zeros((deals, len(cards)), np.float64)
        numbers = np.array([NUMBERS[card] for card in cards], np.int64)
        work = self._positions, self._thought, self._sampler
        try_cards(self._networks, *work, numbers, horizon, tricks)
        return tricks


def prospects(
    networks: Network, view: SeatView, seed: int, deals: int, horizon: int
) -> NDArray[np.float64]:
    """By imagined deal, the tricks that the view's side can expect. Any seat may be to play."""
    tricks, seat = np.zeros(deals, np.float64), view.seats.index(view.seat)
    look_ahead(networks, position_of(view).repeat(3), *_scratch_space(seed), seat, horizon, tricks)
    return tricks


def _scratch_space(seed: int) -> tuple[Thought, Sampler]:
    sampler = np.zeros(1, SAMPLER)[0]
    sampler["rng"] = seed
    return aligned((1,), THOUGHT)[0], sampler
