"""Bidding at Bid whist, and naming trumps or the direction."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

import numpy as np

from oddtrick.bots.expert.appraisal import POINT, WIN
from oddtrick.bots.expert.auction import Auction, BestOrders, Bid, Calls
from oddtrick.bots.expert.bidders import deals_after, open_outlook
from oddtrick.bots.expert.call_search import CallOutlook, Course, Prospect, settled_outlook
from oddtrick.bots.expert.stakes import ByTricks, by_tricks, unit_of, worth_of
from oddtrick.games.bid.rules import DIRECTIONS, DOWN, KINDS, TOP_LEVEL, BidWhist, Contract
from oddtrick.rules.base import BOOK
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import PASS, SUITS, Move
from oddtrick.rules.deal import NAMING
from oddtrick.rules.seats import Seat
from oddtrick.rules.standing import Standing
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

USUAL_LEVEL = 4
OVER_PARTNER = 1.0  # swings that a bid must gain to take the contract from partner
# On points alone it pays to bid whatever keeps the other side out, and half of all contracts are
# set. No partner would stand for that, so a set counts for more, unless the game is at stake.
DREAD_OF_A_SET = {POINT: 5.0, WIN: 0.0}


class BidAuction(Auction):
    CALLS = (PASS, *(f"{level}{kind}" for level in range(1, TOP_LEVEL + 1) for kind in KINDS))
    MISJUDGMENT = 0.25
    HOUSE_RULES = (
        ("jokers", 0),
        ("min_bid", 1),
        ("score_bid_only", True),
        ("no_trump_doubles", False),
    )

    def state(self, calls: Calls) -> tuple[Bid, int | None, Calls]:
        contract, place, legal = self.by_the_rules(calls)
        if not contract.bidder:
            return Bid(), place, legal
        bidder = self.rules.seats.index(contract.bidder)
        return Bid(f"{contract.level}{contract.kind}", (bidder,)), place, legal

    def handicap(self, standing: Bid, place: int, call: Move) -> float:
        return OVER_PARTNER * (call != PASS and place - 2 in standing.places)

    def kinds(self, view: SeatView) -> Mapping[Move, tuple[CardOrder, ...]]:
        ranks = [BidWhist(view.options).ranks(direction) for direction in DIRECTIONS]
        up, down = (tuple(CardOrder(suit, each) for suit in SUITS) for each in ranks)
        orders = up, down, tuple(CardOrder(None, each) for each in ranks)
        return {f"{USUAL_LEVEL}{kind}": each for kind, each in zip(KINDS, orders, strict=True)}

    def courses(self, view: SeatView, best: BestOrders) -> Callable[[Bid], Course]:
        kinds = self.kinds(view)

        @cache
        def course(seat: Seat, kind: Move) -> Course:
            play = _play(view, seat, kinds[kind][0])
            return Course(view.game, play, kinds[kind], best(seat, kind))

        return lambda bid: course(*bid.declarers(view), f"{USUAL_LEVEL}{_contract(view, bid).kind}")

    def payoff(self, view: SeatView, bid: Bid) -> ByTricks:
        return payoff_of(view, _contract(view, bid), unit_of(view))

    def appeal(self, view: SeatView, bid: Bid) -> ByTricks | None:
        contract, unit = _contract(view, bid), unit_of(view)
        if contract.bidder not in view.side_of(view.seat):
            return None
        return payoff_of(view, contract, unit, DREAD_OF_A_SET[unit])


def _contract(view: SeatView, bid: Bid) -> Contract:
    assert bid.call
    return Contract(0, bid.declarers(view)[0], int(bid.call[0]), bid.call[1:])


def payoff_of(view: SeatView, contract: Contract, unit: str, dread: float = 0) -> ByTricks:
    assert contract.bidder
    tricks = len(view.past_tricks) + len(view.hand) - _surplus(view)
    bare = Contract(0, contract.bidder, contract.level, contract.kind)
    worths = _worths(BidWhist(view.options), view.opening, view.seat, bare, tricks, unit)
    needed = BOOK + contract.level - 1  # with the kitty
    worths = [worth - dread * (won < needed) for won, worth in enumerate(worths)]
    return by_tricks(view.seats, view.side_of(contract.bidder), worths)


def _surplus(view: SeatView) -> int:
    """The cards that the seat has yet to discard."""
    contract: Contract = view.details
    return contract.kitty_size - contract.discarded if contract.direction else 0


@lru_cache(maxsize=1024)
def _worths(
    rules: BidWhist, standing: Standing, seat: Seat, contract: Contract, tricks: int, unit: str
) -> list[float]:
    ends = (rules.outcome(contract, won, tricks - won, standing) for won in range(tricks + 1))
    return [worth_of(rules, seat, standing, end, unit) for end in ends]


def outlook_of(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    auction = BidAuction.of(view)
    if view.phase != NAMING:
        return open_outlook(auction, view, randomness, effort)
    rules, contract = BidWhist(view.options), view.details
    ranks = rules.ranks(DIRECTIONS[contract.kind == DOWN])
    payoff, prospects = payoff_of(view, contract, unit_of(view)), {}
    for move in view.legal_moves:
        named = (None, rules.ranks(move)) if move in DIRECTIONS else (move[-1], ranks)
        prospects[move] = Prospect(
            Course(view.game, _play(view, view.seat, CardOrder(*named))), payoff
        )
    return settled_outlook(deals_after(auction, view, randomness, effort), prospects)


def _play(view: SeatView, bidder: Seat, order: CardOrder) -> CardPlay:
    terms = BidWhist(view.options).terms_of(Contract(view.details.kitty_size, bidder))
    play = seen_card_play(view)
    return play._replace(order=order, terms=terms, turn=bidder, still_to_play=None)
