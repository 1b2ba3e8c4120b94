"""`expert` at Minnesota whist."""

from functools import cache, lru_cache, partial

import numpy as np

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.call_search import (
    CallOutlook,
    Course,
    Prospect,
    appraise_calls,
    deals_to_call_on,
    holding_table,
)
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading
from oddtrick.bots.expert.stakes import ByTricks, by_tricks, unit_of, worth_of
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.engine.playouts.coding import Ints, holdings
from oddtrick.engine.playouts.setting import Clues
from oddtrick.games.minnesota.rules import BLACK, HIGH, Minnesota
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.seats import Seat, clockwise_from, left_of
from oddtrick.rules.standing import Standing, Tally
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.view import SeatView

POINTS_FOR_HIGH = 1.0  # for each card held, counting 4, 3, 2, 1 from the ace: 13 in a full hand


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase != BIDDING:
        return appraise_cards(view, _context(view), chance, favourite, effort)
    randomness = randomness_from(chance)
    outlook = _outlook(view, randomness, effort)
    return appraise_calls(outlook, unit_of(view), randomness, favourite, effort)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase != BIDDING:
        return PlayoutEvaluator(view, _context(view), chance)
    return CallEvaluator(partial(_outlook, view), unit_of(view), chance)


def _context(view: SeatView) -> SearchContext:
    unit = unit_of(view)
    return SearchContext(READING, unit, _payoff(view, view.details.grander, unit))


def _clues(view: SeatView) -> Clues:
    revealed = view.details.revealed
    return Clues({seat: 1 + (card[0] in BLACK) for seat, card in revealed}, revealed)


READING = Reading("oddtrick.games.minnesota", _clues)


def _payoff(view: SeatView, grander: Seat | None, unit: str) -> ByTricks:
    tricks = len(view.past_tricks) + len(view.hand)
    worths = _worths(Minnesota(view.options), view.opening, view.seat, grander, tricks, unit)
    return by_tricks(view.seats, view.side_of(view.seat), worths)


@lru_cache(maxsize=256)
def _worths(
    rules: Minnesota, standing: Standing, seat: Seat, grander: Seat | None, tricks: int, unit: str
) -> list[float]:
    rival, bids = left_of(seat, rules.seats), {grander: HIGH} if grander else {}
    tallies = (Tally({seat: won, rival: tricks - won}, bids) for won in range(tricks + 1))
    ends = (rules.score(tally, standing) for tally in tallies)
    return [worth_of(rules, seat, standing, end, unit) for end in ends]


@cache
def _high_card_points() -> Ints:
    return holding_table(lambda held: held[:, 9:] @ np.arange(1, 5, dtype=np.int64))


def _outlook(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    """An end is the place in turn of the first to bid high, or 4 for a low deal."""
    rules, play, unit = Minnesota(view.options), seen_card_play(view), unit_of(view)
    deals = deals_to_call_on(view, play.seats, randomness, effort)
    in_turn = clockwise_from(left_of(view.dealer, view.seats), view.seats)
    points = _high_card_points()[holdings(deals[:, [view.seats.index(s) for s in in_turn]])]
    bids_high = np.ones((len(deals), len(in_turn) + 1), bool)
    bids_high[:, :-1] = points.sum(axis=0) >= POINTS_FOR_HIGH * len(view.hand)
    ends = {}
    for is_high in (False, True):
        colour = [card for card in view.hand if (card[0] in BLACK) == is_high]
        bids_high[:, in_turn.index(view.seat)] = is_high
        if colour:
            ends[tuple(sorted(colour, key=view.order.rank))] = bids_high.argmax(axis=1)

    def prospect(place: int) -> Prospect:
        grander = (*in_turn, None)[place]
        leader, terms = rules.leader(grander, view.dealer), rules.terms_of(grander)
        course = Course(view.game, play._replace(terms=terms, turn=leader, still_to_play=None))
        return Prospect(course, _payoff(view, grander, unit))

    return CallOutlook(deals, ends, prospect)
