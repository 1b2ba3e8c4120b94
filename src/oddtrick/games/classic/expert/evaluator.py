"""An evaluator in which the networks play the imagined deals."""

from collections.abc import Sequence
from functools import cached_property

from oddtrick.bots.expert.choices import equal_moves
from oddtrick.bots.expert.evaluator import Batch, Run
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.trials import Trials, prospects
from oddtrick.games.classic.expert.stakes import Stakes
from oddtrick.rules.cards import Card, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import Seats
from oddtrick.rules.starting import new_game
from oddtrick.rules.view import SeatView

DEALS_A_BATCH = 32
GLANCE_DEALS, GLANCE_HORIZON = 384, 1  # for tricks to come


class NetworkEvaluator:
    """It counts only the tricks of the seat's own side."""

    def __init__(self, view: SeatView, chance: Chance) -> None:
        self._view, self._seed = view, chance.below(2**64)
        self._stakes = Stakes(view)
        self.unit, self.swing = self._stakes.unit, self._stakes.swing

    @cached_property
    def _trials(self) -> Trials:
        return Trials(weights.shipped(), self._view, self._seed)

    @cached_property
    def _usual(self) -> dict[Move, Card]:
        """For each card, the one of its equals that the policy would play."""
        runs = {card: run for run in self.runs() for card in run}
        return {card: usual for usual in self._trials.instincts for card in runs[usual]}

    def runs(self) -> Sequence[Run]:
        return equal_moves(self._view)

    def batch(self, moves: Sequence[Move], side: Seats) -> Batch:
        cards = tuple(self._usual[move] for move in moves)
        tricks = self._trials.tricks(cards, DEALS_A_BATCH, self._stakes.horizon)
        worths, taken = self._stakes.worths(tricks).mean(axis=0), self._view.tricks_of(side)
        return Batch(DEALS_A_BATCH, worths.tolist(), (tricks.mean(axis=0) - taken).tolist())

    def tricks_to_come(self, side: Seats, move: Move | None) -> float:
        glance = GLANCE_DEALS, GLANCE_HORIZON
        if move is None:
            tricks = prospects(weights.shipped(), self._view, self._seed, *glance)
        else:
            tricks = self._trials.tricks((self._usual[move],), *glance)
        # The critic's guess can stray a little outside what is possible.
        to_come = float(tricks.mean()) - self._view.tricks_of(side)
        return min(max(to_come, 0), max(self._view.hand_sizes.values()))


def warm_up() -> None:
    view = new_game(seed=0).view("S")
    NetworkEvaluator(view, Chance(0, "warm up")).tricks_to_come(view.side_of("S"), None)
