"""Evaluators that a game's networks work for: one for cards, and one for calls."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from oddtrick.bots.expert.call_search import CallOutlook, worths_of
from oddtrick.bots.expert.card_search import usual_codes
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.evaluator import Batch, Run
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.racing import SWING
from oddtrick.bots.expert.trials import SearchContext, Trials
from oddtrick.engine.playouts.running import OWN_CHOICE
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import Seats
from oddtrick.rules.view import SeatView

DEALS_A_BATCH = 16
GLANCE_DEALS = 320  # for tricks to come


class PlayoutEvaluator:
    def __init__(
        self, view: SeatView, context: SearchContext, chance: Chance, swing: float | None = None
    ) -> None:
        self.unit, self.swing = context.unit, swing or SWING[context.unit]
        self._view, self._context, self._chance = view, context, chance

    @cached_property
    def _trials(self) -> Trials:
        return Trials(self._view, self._context, self._chance)

    @cached_property
    def _codes(self) -> dict[Move, int]:
        codes = usual_codes(self._view, self._trials)
        return {move: code for run, code in codes.items() for move in run}

    def runs(self) -> Sequence[Run]:
        return equal_moves(self._view)

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        tried = self._trials.run([self._codes[move] for move in moves], DEALS_A_BATCH, side)
        to_come = tried.tricks.mean(axis=1) - self._trials.scored(side)
        return Batch(DEALS_A_BATCH, tried.worths.mean(axis=1).tolist(), to_come.tolist())

    def tricks_to_come(self, side: Seats, move: Move | None) -> float:
        first = OWN_CHOICE if move is None else self._codes[move]
        return self._trials.glance(first, GLANCE_DEALS, side) - self._trials.scored(side)


class CallEvaluator:
    """`outlook` imagines fresh deals, and where each call would lead in them."""

    def __init__(
        self, outlook: Callable[[np.random.Generator], CallOutlook], unit: str, chance: Chance
    ) -> None:
        self.unit, self.swing = unit, SWING[unit]
        self._outlook, self._randomness = outlook, randomness_from(chance)
        self._runs = list(outlook(self._randomness).calls)

    def runs(self) -> Sequence[Run]:
        return self._runs

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        outlook = self._outlook(self._randomness)
        calls = [next(run for run in self._runs if move in run) for move in moves]
        deals = range(len(outlook.deals))
        worths = worths_of(outlook.deals, deals, *outlook.ends(calls, deals), self._randomness)
        return Batch(len(deals), worths.mean(axis=1).tolist(), None)
