"""The tricks that a seat could expect, card by card, from only what it had seen."""

from oddtrick.bots.expert.player import card_evaluator
from oddtrick.coach.coaches import coach_for
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.rules.view import SeatView
from oddtrick.study.review.judging import SEED
from oddtrick.study.review.measure import measure_of


def expected_tricks(
    game: Game, seat: Seat, indexes: range | None = None, seed: int = SEED
) -> list[float | None]:
    """In the seat's `Measure`, at some of the deal's positions or at all. None before the play."""
    positions, moves = positions_of(game), moves_of(game)

    def at(index: int) -> float | None:
        view = positions[index].view(seat)
        if index and moves[index - 1].seat == view.seat:
            # The same deals are imagined before and after it, so the step is the card's own doing.
            before = positions[index - 1].view(seat)
            if _is_all_that_happened(before, view):
                return _expected(before, moves[index - 1].move, seed)
        return _expected(view, None, seed)

    return [at(index) for index in (range(len(positions)) if indexes is None else indexes)]


def _is_all_that_happened(before: SeatView, after: SeatView) -> bool:
    """Whether the seat's own card showed it nothing new, as a draw from the stock would."""
    same_cards = (before.unseen, before.exposed) == (after.unseen, after.exposed)
    return before.phase == after.phase == PLAY and same_cards


def _expected(view: SeatView, move: Move | None, seed: int) -> float | None:
    measure = measure_of(view)
    if measure is None:
        return None
    to_come = 0 if view.outcome else card_evaluator(view, seed).tricks_to_come(measure.side, move)
    return round(float(coach_for(view).tricks_counted(measure.side) + to_come), 2)
