"""`expert` at Knockout whist, which plays to stay in, and then to name the next trumps."""

from collections.abc import Iterator
from functools import partial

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
from oddtrick.bots.expert.card_search import SearchContext, appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import dealer_for, randomness_from
from oddtrick.bots.expert.inference import ALL_RANKS, TRUMPS, Inference, Sign, from_the_play
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.stakes import Payoff
from oddtrick.engine.playouts.coding import Floats, Ints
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

TRUMPS_NAMED = Sign(2.5)


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase != NAMING:
        return appraise_cards(view, _context(view), chance, favourite, effort)
    randomness = randomness_from(chance)
    return appraise_calls(_outlook(view, randomness, effort), WIN, randomness, favourite, effort)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase != NAMING:
        context = _context(view)
        return PlayoutEvaluator(view, context, chance, A_TRICKS_SHARE / len(context.play.seats))
    return CallEvaluator(partial(_outlook, view), WIN, chance)


def _context(view: SeatView) -> SearchContext:
    play = seen_card_play(view)
    dealer = dealer_for(view, play.seats, play.order, inferences(view, play))
    return SearchContext(play, dealer, WIN, _chance_of_winning(view, play.seats))


def _outlook(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    play = seen_card_play(view)
    payoff = _chance_of_winning(view, play.seats)
    leader = next(s for s in clockwise_from(view.dealer, view.seats)[1:] if s in play.seats)
    play = play._replace(terms=Knockout(view.options).terms(view), turn=leader, still_to_play=None)
    prospects = {
        move: Prospect(Course(play._replace(order=CardOrder(move[-1]))), payoff)
        for move in view.legal_moves
    }
    return settled_outlook(deals_to_call_on(view, play.seats, randomness, effort), prospects)


def inferences(view: SeatView, play: CardPlay) -> Iterator[Inference]:
    yield from from_the_play(play)
    if view.details.chooser:
        yield Inference(view.details.chooser, TRUMPS_NAMED, TRUMPS, ALL_RANKS)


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
