"""A game's networks at work on one seat's view: its instincts, its beliefs and its trials."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.reading import Reading, card_play
from oddtrick.bots.expert.stakes import ByTricks, Payoff
from oddtrick.engine.playouts.coding import Floats, as_bits, codes_of
from oddtrick.engine.playouts.position import MOST_TRICKS
from oddtrick.engine.playouts.running import (
    ONLY_CARD,
    PASS,
    TO_THE_END,
    Endings,
    first_thoughts,
    play_out,
)
from oddtrick.engine.playouts.setting import Positions, set_up
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.chance import Chance
from oddtrick.rules.seats import Seats
from oddtrick.rules.view import SeatView

_TRICKS = np.arange(MOST_TRICKS + 1, dtype=np.float64)


class SearchContext(NamedTuple):
    """What a search needs to know of one seat's position, besides its view."""

    reading: Reading
    unit: str
    payoff: Payoff  # the worth of each ending, in that unit
    swing: float = 1.0  # about what a trick is worth, for a payoff that is not `by_tricks`


class Tried(NamedTuple):
    """By move and by imagined deal."""

    worths: Floats
    tricks: Floats  # that count for the side asked about, in the whole deal
    odds: Floats  # by the tricks of the side that the payoff is about, if it is `by_tricks`


def coded(view: SeatView, move: Move) -> int:
    """A seat that may pass has two moves: to play its card, seen or not, and then to pass."""
    if is_card(move):
        return codes_of(view.order)[move]
    return ONLY_CARD if move == view.legal_moves[0] else PASS


def as_seen(view: SeatView, play: CardPlay, reading: Reading) -> Positions:
    """The position, with only those cards in place that the seat can see."""
    seen, order = set_up(play, reading.clues(view)), play.order
    for seat, hand in play.hands.items():
        seen["hands"][0, play.seats.index(seat)] = as_bits(hand, order)
    if play.terms.drawing and not play.terms.drawing.left:  # counting shows the other hand
        seen["hands"][0, 1 - play.seats.index(view.seat)] = as_bits(view.unseen, order)
    discards = as_bits((card for card in view.set_aside if card != view.turn_up), order)
    seen["spare"], seen["live"] = discards, as_bits((*view.hand, *view.unseen), order) | discards
    return seen


class Trials:
    def __init__(self, view: SeatView, context: SearchContext, chance: Chance) -> None:
        reading, self._payoff = context.reading, context.payoff
        self.play = play = card_play(view)
        self._networks, self._start = reading.networks, as_seen(view, play, reading)
        weights, self.instincts = first_thoughts(
            self._networks, self._start, play.seats.index(view.seat)
        )
        if view.seat in play.terms.blind:  # its card was laid out as none
            self.instincts = {
                code if code == PASS else ONLY_CARD: each for code, each in self.instincts.items()
            }
        self._dealer = reading.dealer(view, play.seats, play.order, weights)
        self._randomness = randomness_from(chance)
        # The critic judges one side at a time, so any other payoff needs the deal's very end.
        horizon = 1 if play.terms.discards else reading.horizon  # the other discards come first
        self._horizon = horizon if isinstance(self._payoff, ByTricks) else TO_THE_END

    def run(self, moves: Sequence[int], deals: int, side: Seats) -> Tried:
        """Each move, which is coded, meets the same fresh deals."""
        payoff = self._payoff
        sides = dict.fromkeys((side, payoff.side if isinstance(payoff, ByTricks) else side))
        scored, odds = self._play_out(moves, deals, self._horizon, list(sides))
        worths = payoff.expected(odds[:, :, -1]) if isinstance(payoff, ByTricks) else payoff(scored)
        return Tried(worths, (odds[:, :, 0] * _TRICKS).sum(axis=-1), odds[:, :, -1])

    def glance(self, move: int, deals: int, side: Seats) -> float:
        """The side's tricks in the whole deal, as the critic sees them straight after the move."""
        _, odds = self._play_out([move], deals, 0, [side])
        return float((odds * _TRICKS).sum(axis=-1).sum()) / deals

    def scored(self, side: Seats) -> int:
        return int(self._start["totals"][0, self.play.seats.index(side[0])])

    def _play_out(
        self, moves: Sequence[int], deals: int, horizon: int, sides: list[Seats]
    ) -> Endings:
        dealt = self._dealer.deal(deals, self._randomness)
        watched = [self.play.seats.index(side[0]) for side in sides]
        return play_out(
            self._networks, self._start, dealt, moves, self._randomness, horizon, watched
        )
