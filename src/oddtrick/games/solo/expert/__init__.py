"""`expert` at Solo whist: the cards here, and the auction in `solo_auction`."""

from collections.abc import Iterator
from functools import partial

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.call_search import appraise_calls
from oddtrick.bots.expert.card_search import SearchContext, appraise_cards
from oddtrick.bots.expert.evaluator import Evaluator
from oddtrick.bots.expert.imagining import dealer_for, randomness_from
from oddtrick.bots.expert.inference import (
    ACES,
    ALL_RANKS,
    ALL_SUITS,
    HONOURS,
    KINGS,
    SIDE_SUITS,
    TRUMPS,
    Inference,
    Sign,
    from_the_play,
)
from oddtrick.bots.expert.playout_evaluator import CallEvaluator, PlayoutEvaluator
from oddtrick.bots.expert.stakes import unit_of
from oddtrick.games.solo.expert.auction import outlook_of
from oddtrick.games.solo.expert.stakes import payoff_of, swing_in_the_play, unit_in_the_play
from oddtrick.games.solo.rules import MISERES, PROP, Auction
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import PLAY
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.view import SeatView

# What each contract says of a declarer's trumps, trump honours, other aces and other kings.
STRENGTHS = ((TRUMPS, ALL_RANKS), (TRUMPS, HONOURS), (SIDE_SUITS, ACES), (SIDE_SUITS, KINGS))
PARTNERED = (Sign(1.3), Sign(2.4), Sign(2.3), Sign(1.2))
SOLO = (Sign(1.7), Sign(2.3), Sign(3.2), Sign(1.7))
ABUNDANCE = (Sign(4.2), Sign(2.3), Sign(6.0), Sign(2.5))
MISERE = (
    (slice(0, 3), Sign(2.4)),
    (slice(6, 13), Sign(0.5)),
)


def appraise(view: SeatView, chance: Chance, favourite: Move, effort: int) -> Appraisal:
    if view.phase != PLAY:
        randomness = randomness_from(chance)
        outlook = outlook_of(view, randomness, effort)
        return appraise_calls(outlook, unit_of(view), randomness, favourite, effort)
    appraisal = appraise_cards(view, _context(view), chance, favourite, effort)
    # In a general misère, the number of tricks means nothing.
    return appraisal if view.details.bid else appraisal.recounted(lambda _: None)


def evaluator(view: SeatView, chance: Chance) -> Evaluator:
    if view.phase != PLAY:
        return CallEvaluator(partial(outlook_of, view), unit_of(view), chance)
    return PlayoutEvaluator(view, _context(view), chance, swing_in_the_play(view))


def _context(view: SeatView) -> SearchContext:
    play = seen_card_play(view)
    dealer = dealer_for(view, play.seats, play.order, inferences(view, play))
    unit = unit_in_the_play(view)
    payoff = payoff_of(view, view.details.bid, view.details.declarers, unit)
    return SearchContext(play, dealer, unit, payoff)


def inferences(view: SeatView, play: CardPlay) -> Iterator[Inference]:
    yield from from_the_play(play)
    auction: Auction = view.details
    signs = {PROP: PARTNERED, "solo": SOLO}.get(auction.bid or "", ABUNDANCE)
    for seat in auction.declarers:
        if auction.bid in MISERES:
            yield from (Inference(seat, sign, ALL_SUITS, ranks) for ranks, sign in MISERE)
        elif view.trumps:
            yield from (
                Inference(seat, s, *cards) for s, cards in zip(signs, STRENGTHS, strict=True)
            )
        else:
            yield Inference(seat, ABUNDANCE[2], ALL_SUITS, HONOURS)
