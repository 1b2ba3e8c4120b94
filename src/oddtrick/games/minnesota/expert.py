"""`expert` at Minnesota whist."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial

import numpy as np

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.auction import Auction, BestOrders, Bid, Calls, in_turn
from oddtrick.bots.expert.bidders import Bidders, prospects_in
from oddtrick.bots.expert.call_search import (
    NEUTRAL,
    CallOutlook,
    Course,
    Prospect,
    appraise_calls,
    deals_to_call_on,
)
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator, Run
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading
from oddtrick.bots.expert.stakes import ByTricks, by_tricks, unit_of, worth_of
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.engine.playouts.coding import Ints
from oddtrick.engine.playouts.setting import Clues
from oddtrick.games.minnesota.rules import BLACK, HIGH, Minnesota
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.seats import Seat, left_of
from oddtrick.rules.standing import Standing, Tally
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

LOW = "low"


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


class MinnesotaAuction(Auction):
    """A bid counts only if all before it are low, so it may as well be made on hearing that."""

    CALLS = (LOW, HIGH)
    MISJUDGMENT = 0.08
    HOUSE_RULES = (("set_bonus", True),)

    def state(self, calls: Calls) -> tuple[Bid, int | None, Calls]:
        if HIGH in calls:
            return Bid(HIGH, (calls.index(HIGH),)), None, ()
        return Bid(), len(calls) if len(calls) < len(self.rules.seats) else None, self.CALLS

    def kinds(self, view: SeatView) -> Mapping[Move, tuple[CardOrder, ...]]:
        return dict.fromkeys(self.CALLS, (NEUTRAL,))

    def typical(self, kind: Move) -> Bid:
        return Bid(HIGH, (0,)) if kind == HIGH else Bid()

    def courses(self, view: SeatView, best: BestOrders) -> Callable[[Bid], Course]:
        rules, play = Minnesota(view.options), seen_card_play(view)

        @cache
        def course(bid: Bid) -> Course:
            grander = next(iter(bid.declarers(view)), None)
            leader, terms = rules.leader(grander, view.dealer), rules.terms_of(grander)
            return Course(view.game, play._replace(terms=terms, turn=leader, still_to_play=None))

        return course

    def payoff(self, view: SeatView, bid: Bid) -> ByTricks:
        return _payoff(view, next(iter(bid.declarers(view)), None), unit_of(view))


def _outlook(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    """An end is the place of the first to bid high, or 4 for a low deal."""
    deals, places = deals_to_call_on(view, view.seats, randomness, effort), range(len(view.seats))
    bidders = Bidders(MinnesotaAuction.of(view), view, deals)
    worths = np.array([bidders.worths((LOW,) * place) for place in places])
    for_low, for_high = (worths + bidders.misjudgments(randomness)).T
    bids_high = np.column_stack([for_high > for_low, np.ones(len(deals), bool)])
    first_high = {}
    for is_high in (False, True):
        colour = [card for card in view.hand if (card[0] in BLACK) == is_high]
        bids_high[:, in_turn(view).index(view.seat)] = is_high
        if colour:
            first_high[tuple(sorted(colour, key=view.order.rank))] = bids_high.argmax(axis=1)
    bids = (*(Bid(HIGH, (place,)) for place in places), Bid())
    prospects = list(map(prospects_in(bidders, view), bids))

    def ends(calls: Sequence[Run], stage: range) -> tuple[list[Prospect | None], Ints]:
        return prospects, np.array([first_high[run] for run in calls])[:, stage.start : stage.stop]

    return CallOutlook(deals, dict.fromkeys(first_high, 0), ends)
