"""`expert` at Bid whist: the discards and the cards here, and the auction in `bid_auction`."""

from collections.abc import Iterator
from functools import partial

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.card_search import STAGES, SearchContext, appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import dealer_for
from oddtrick.bots.expert.inference import (
    ACES,
    ALL_RANKS,
    ALL_SUITS,
    HONOURS,
    KINGS,
    SIDE_SUITS,
    SUITLESS,
    TRUMPS,
    Inference,
    Sign,
    from_the_play,
)
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.racing import Stage
from oddtrick.bots.expert.stakes import unit_of
from oddtrick.games.bid.expert.auction import appraise_call, outlook_of, payoff_of
from oddtrick.games.bid.rules import DOWN, DOWNTOWN, NO_TRUMP, BidWhist, Contract
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import PASS, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import BIDDING, NAMING, PLAY
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.view import SeatView

DISCARD_STAGES = (Stage(16, 3), Stage(64, 1), Stage(160, 0))  # most discards can wait their turn
JOKERS_AND_ACE, WORST_THREE = slice(12, 15), slice(0, 3)

BIDDERS_TRUMPS, BIDDERS_BEST_TRUMPS = Sign(4.5), Sign(2.3)
BIDDERS_ACES, BIDDERS_KINGS = Sign(2.8), Sign(3.0)
NO_TRUMP_HONOURS, JOKER_KEPT = Sign(3.5), Sign(0.05)
TRUMP_DISCARDED, ACE_DISCARDED, KING_DISCARDED = Sign(0.01), Sign(0.01), Sign(0.08)
BID_THE_SAME_WAY, BID_THE_OTHER_WAY, BID_WITH_A_JOKER = Sign(1.5), Sign(1.6), Sign(3.0)


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase in (BIDDING, NAMING):
        return appraise_call(view, unit_of(view), chance, favourite, effort)
    stages = STAGES if view.phase == PLAY else DISCARD_STAGES
    appraisal = appraise_cards(view, _context(view), chance, favourite, effort, stages)
    kitty = view.details.bidder in view.side_of(view.seat)  # it is the bidders' first book
    return appraisal.recounted(lambda estimate: (estimate.tricks or 0) + kitty)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase in (BIDDING, NAMING):
        return CallEvaluator(partial(outlook_of, view, unit_of(view)), unit_of(view), chance)
    return PlayoutEvaluator(view, _context(view), chance)


def _context(view: SeatView) -> SearchContext:
    play, unit = seen_card_play(view), unit_of(view)
    if view.phase != PLAY:
        play = play._replace(terms=BidWhist(view.options).terms(view), still_to_play=None)
    dealer = dealer_for(view, play.seats, play.order, inferences(view, play))
    return SearchContext(play, dealer, unit, payoff_of(view, view.details, unit))


def inferences(view: SeatView, play: CardPlay) -> Iterator[Inference]:
    yield from from_the_play(play)
    contract: Contract = view.details
    bidder, plain = contract.bidder, SIDE_SUITS if view.trumps else ALL_SUITS
    yield Inference(None, ACE_DISCARDED, plain, ACES)
    yield Inference(None, KING_DISCARDED, plain, KINGS)
    if view.trumps:
        yield Inference(None, TRUMP_DISCARDED, TRUMPS, ALL_RANKS)
        yield Inference(bidder, BIDDERS_TRUMPS, TRUMPS, ALL_RANKS)
        yield Inference(bidder, BIDDERS_BEST_TRUMPS, TRUMPS, JOKERS_AND_ACE)
        yield Inference(bidder, BIDDERS_ACES, plain, ACES)
        yield Inference(bidder, BIDDERS_KINGS, plain, KINGS)
    else:
        yield Inference(bidder, NO_TRUMP_HONOURS, plain, HONOURS)
        yield Inference(bidder, JOKER_KEPT, ALL_SUITS, SUITLESS)
    for seat, call in view.history[: len(view.seats)]:
        if seat != bidder and call != PASS and call[1:] != NO_TRUMP:
            yield Inference(seat, BID_WITH_A_JOKER, ALL_SUITS, slice(13, 16))
            if (call[1:] == DOWN) == (contract.direction == DOWNTOWN):
                yield Inference(seat, BID_THE_SAME_WAY, ALL_SUITS, slice(10, 13))
            else:
                yield Inference(seat, BID_THE_OTHER_WAY, ALL_SUITS, WORST_THREE)
