"""`expert` at Bid whist: the discards and the cards here, and the auction in `auction`."""

from functools import partial

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.call_search import appraise_calls
from oddtrick.bots.expert.card_search import appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.reading import Reading
from oddtrick.bots.expert.stakes import unit_of
from oddtrick.bots.expert.trials import SearchContext
from oddtrick.engine.playouts.setting import Clues
from oddtrick.games.bid.expert.auction import outlook_of, payoff_of
from oddtrick.games.bid.rules import DOWN, DOWNTOWN, NO_TRUMP, BidWhist, Contract
from oddtrick.rules.cards import PASS, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import BIDDING, NAMING
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase in (BIDDING, NAMING):
        randomness = randomness_from(chance)
        outlook = outlook_of(view, randomness, effort)
        return appraise_calls(outlook, unit_of(view), randomness, favourite, effort)
    appraisal = appraise_cards(view, _context(view), chance, favourite, effort)
    kitty = view.details.bidder in view.side_of(view.seat)  # it is the bidders' first book
    return appraisal.recounted(lambda estimate: (estimate.tricks or 0) + kitty)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase in (BIDDING, NAMING):
        return CallEvaluator(partial(outlook_of, view), unit_of(view), chance)
    return PlayoutEvaluator(view, _context(view), chance)


def _context(view: SeatView) -> SearchContext:
    unit = unit_of(view)
    return SearchContext(READING, unit, payoff_of(view, view.details, unit))


def _clues(view: SeatView) -> Clues:
    contract: Contract = view.details
    calls: dict[Seat, int] = {}
    bidder = None
    for seat, call in view.history[: len(view.seats)]:
        if call == PASS:  # over nobody, over partner or over an opponent
            calls[seat] = 1 if bidder is None else 2 if bidder in view.side_of(seat) else 3
            continue
        is_other_way = (call[1:] == DOWN) != (contract.direction == DOWNTOWN)
        way, height = 2 if call[1:] == NO_TRUMP else is_other_way, min(max(int(call[0]) - 3, 0), 2)
        calls[seat], bidder = 4 + 9 * (seat == view.dealer) + 3 * way + height, seat
    return Clues(
        calls, sported=contract.kitty if BidWhist(view.options).is_sported(contract) else ()
    )


READING = Reading("oddtrick.games.bid", _clues)
