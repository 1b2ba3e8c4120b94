"""`expert` at Knockout whist, which plays to stay in, and then to name the next trumps."""

from functools import cache, partial
from itertools import combinations_with_replacement

import numpy as np

from oddtrick.bots.expert.appraisal import WIN, Appraisal
from oddtrick.bots.expert.call_search import (
    CallOutlook,
    Course,
    Prospect,
    appraise_calls,
    deals_to_call_on,
    settled_outlook,
)
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading
from oddtrick.bots.expert.stakes import ByTricks, Payoff, by_tricks
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.engine.playouts.setting import Clues
from oddtrick.games.knockout.rules import Field, Knockout
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import NAMING
from oddtrick.rules.seats import Seats, clockwise_from
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

# A player's share of the chances of winning the game, where an ordinary survivor has 1.
# The share of the one who will name trumps was measured in games between `steady` players.
CHOOSERS_SHARE = (1.0, 6.1, 3.5, 3.0, 2.5, 2.1, 1.8)  # by the cards in the next deal
DOGS_SHARE = 0.2
A_TRICKS_SHARE = 0.4  # roughly what one trick adds


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase != NAMING:
        return appraise_cards(view, _context(view), chance, favourite, effort)
    randomness = randomness_from(chance)
    return appraise_calls(_outlook(view, randomness, effort), WIN, randomness, favourite, effort)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase != NAMING:
        context = _context(view)
        return PlayoutEvaluator(view, context, chance, context.swing)
    return CallEvaluator(partial(_outlook, view), WIN, chance)


def _context(view: SeatView) -> SearchContext:
    seats = view.details.players
    return SearchContext(READING, WIN, _chance_of_winning(view, seats), A_TRICKS_SHARE / len(seats))


def _outlook(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    play = seen_card_play(view)
    payoff = _by_own_tricks(view)
    leader = next(s for s in clockwise_from(view.dealer, view.seats)[1:] if s in play.seats)
    play = play._replace(terms=Knockout(view.options).terms(view), turn=leader, still_to_play=None)
    prospects = {
        move: Prospect(Course(view.game, play._replace(order=CardOrder(move[-1]))), payoff)
        for move in view.legal_moves
    }
    return settled_outlook(deals_to_call_on(view, play.seats, randomness, effort), prospects)


def _clues(view: SeatView) -> Clues:
    return Clues({view.details.chooser: 1} if view.details.chooser else {})


def _aim(view: SeatView, play: CardPlay) -> ByTricks:
    swings = _by_own_tricks(view).worths * (len(play.seats) / A_TRICKS_SHARE)
    return by_tricks(play.seats, (view.seat,), swings.tolist())


READING = Reading("oddtrick.games.knockout", _clues, _aim, worth_a_trial=4e-5)


def _by_own_tricks(view: SeatView) -> ByTricks:
    """The chance of winning, where every way for the others to share their tricks is as likely."""
    seats, size = view.details.players, view.details.size
    own = seats.index(view.seat)
    endings = _endings(len(seats), size)
    chances, taken = _chance_of_winning(view, seats)(endings), endings[:, own]
    means = np.bincount(taken.astype(np.intp), chances) / np.bincount(taken.astype(np.intp))
    return by_tricks(seats, (view.seat,), means.tolist())


@cache
def _endings(players: int, tricks: int) -> Ints:
    ways = combinations_with_replacement(range(players), tricks)
    return np.array(
        [[winners.count(seat) for seat in range(players)] for winners in ways], np.int64
    )


def _chance_of_winning(view: SeatView, seats: Seats) -> Payoff:
    field: Field = view.details
    rules, own = Knockout(view.options), seats.index(view.seat)
    spared = [[rules.reprieve(seat, view.opening, field.size) > 0] for seat in seats]
    reprieves = DOGS_SHARE * np.array(spared)
    extra = CHOOSERS_SHARE[field.size - 1] - 1

    def payoff(tricks: Ints) -> Floats:
        by_seat = tricks.reshape(-1, len(seats)).T.copy()
        shares, leaders = np.maximum(by_seat > 0, reprieves), by_seat == by_seat.max(axis=0)
        share = shares[own] + extra * leaders[own] / leaders.sum(axis=0)
        chance: Floats = share / (shares.sum(axis=0) + extra)
        return chance.reshape(tricks.shape[:-1])

    return payoff
