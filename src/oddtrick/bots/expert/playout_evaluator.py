"""Evaluators that play imagined deals out to the end: one for cards, and one for calls."""

from collections.abc import Callable, Sequence

import numpy as np

from oddtrick.bots.expert.call_search import CallOutlook, trial_of
from oddtrick.bots.expert.card_search import SearchContext, coded
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.evaluator import Batch, Run
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.racing import SWING
from oddtrick.bots.expert.stakes import tricks_of
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.engine.playouts.running import OWN_CHOICE, play_out
from oddtrick.engine.playouts.setting import set_up
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import Seats
from oddtrick.rules.view import SeatView

DEALS_A_BATCH = 100
GLANCE_DEALS = 800  # for tricks to come


class PlayoutEvaluator:
    def __init__(
        self, view: SeatView, context: SearchContext, chance: Chance, swing: float | None = None
    ) -> None:
        self.unit, self.swing = context.unit, swing or SWING[context.unit]
        self._view, self._context, self._start = view, context, set_up(context.play)
        self._randomness = randomness_from(chance)

    def runs(self) -> Sequence[Run]:
        return equal_moves(self._view)

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        scored = self._scored([coded(self._view, move) for move in moves], DEALS_A_BATCH)
        worths = self._context.payoff(scored).mean(axis=1)
        return Batch(DEALS_A_BATCH, worths.tolist(), self._to_come(scored, side).tolist())

    def tricks_to_come(self, side: Seats, move: Move | None) -> float:
        first = OWN_CHOICE if move is None else coded(self._view, move)
        return float(self._to_come(self._scored([first], GLANCE_DEALS), side)[0])

    def _scored(self, first_moves: list[int], deals: int) -> Ints:
        dealt = self._context.dealer.deal(deals, self._randomness)
        return play_out(self._start, dealt, first_moves, self._randomness).scored

    def _to_come(self, scored: Ints, side: Seats) -> Floats:
        seats = self._context.play.seats
        gained = tricks_of(scored, seats, side) - tricks_of(self._start["scored"], seats, side)
        means: Floats = gained.mean(axis=1)
        return means


class CallEvaluator:
    """`outlook` imagines fresh deals, and where each call would lead in them."""

    def __init__(
        self, outlook: Callable[[np.random.Generator], CallOutlook], unit: str, chance: Chance
    ) -> None:
        self.unit, self.swing = unit, SWING[unit]
        self._outlook, self._randomness = outlook, randomness_from(chance)
        self._runs = list(outlook(self._randomness).ends)

    def runs(self) -> Sequence[Run]:
        return self._runs

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        outlook = self._outlook(self._randomness)
        calls = [next(run for run in self._runs if move in run) for move in moves]
        trial, deals = trial_of(outlook, calls, self._randomness), len(outlook.deals)
        worths, _ = trial(list(range(len(calls))), range(deals))
        return Batch(deals, worths.mean(axis=1).tolist(), None)
