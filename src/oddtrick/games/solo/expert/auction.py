"""Bidding at Solo, and naming trumps."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np

from oddtrick.bots.expert.appraisal import POINT
from oddtrick.bots.expert.auction import Auction, BestOrders, Bid, Calls
from oddtrick.bots.expert.bidders import deals_after, open_outlook
from oddtrick.bots.expert.call_search import (
    NEUTRAL,
    CallOutlook,
    Course,
    Prospect,
    settled_outlook,
)
from oddtrick.bots.expert.stakes import ByTricks, unit_of
from oddtrick.games.solo.expert.stakes import payoff_of
from oddtrick.games.solo.rules import BIDS, CONTRACTS, COP, PROP, SLAM, Solo
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import PASS, SUITS, Move, Suit
from oddtrick.rules.deal import NAMING
from oddtrick.rules.seats import Seats, left_of
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

TRUMP_ORDERS = tuple(map(CardOrder, SUITS))
FOR_A_PROP = 0.05  # swings that it must gain, so that a partner can trust it


class SoloAuction(Auction):
    CALLS = (PASS, COP, *BIDS)
    MISJUDGMENT = 0.04
    CUSTOM = 0.3  # left to themselves, they settle on meanings for a prop that no person would know
    HOUSE_RULES = (("solo_target", "exact"), ("all_pass", "general_misere"))

    def state(self, calls: Calls) -> tuple[Bid, int | None, Calls]:
        auction, place, legal = self.by_the_rules(calls)
        return Bid(auction.bid, tuple(map(self.rules.seats.index, auction.declarers))), place, legal

    def handicap(self, standing: Bid, place: int, call: Move) -> float:
        return FOR_A_PROP * (call == PROP)

    def kinds(self, view: SeatView) -> Mapping[Move, tuple[CardOrder, ...]]:
        turned = (CardOrder(view.details.turned),)
        return {PROP: turned, "solo": turned, "misere": (NEUTRAL,), "abundance": TRUMP_ORDERS}

    def typical(self, kind: Move) -> Bid:
        return Bid(kind, (0, 2) if kind == PROP else (0,))

    def courses(self, view: SeatView, best: BestOrders) -> Callable[[Bid], Course | None]:
        @cache
        def course(bid: Bid) -> Course | None:
            call, declarers = bid.call, bid.declarers(view)
            if call is None and view.options["all_pass"] == "redeal" and unit_of(view) == POINT:
                return None  # which is worth no points
            if call and Solo(view.options).names_trumps(call):
                play = _play(view, call, declarers, SUITS[0])
                return Course(view.game, play, TRUMP_ORDERS, best(declarers[0], "abundance"))
            trumps = view.details.turned if call and CONTRACTS[call].trumps else None
            return Course(view.game, _play(view, call, declarers, trumps))

        return course

    def payoff(self, view: SeatView, bid: Bid) -> ByTricks:
        return payoff_of(view, bid.call, bid.declarers(view), unit_of(view))


def outlook_of(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    auction = SoloAuction.of(view)
    if view.phase != NAMING:
        return open_outlook(auction, view, randomness, effort)
    contract = view.details.bid, view.details.declarers
    payoff = payoff_of(view, *contract, unit_of(view))
    prospects = {
        move: Prospect(Course(view.game, _play(view, *contract, move[-1])), payoff)
        for move in view.legal_moves
    }
    return settled_outlook(deals_after(auction, view, randomness, effort), prospects)


def _play(view: SeatView, bid: Move | None, declarers: Seats, trumps: Suit | None) -> CardPlay:
    rules = Solo(view.options)
    return seen_card_play(view)._replace(
        sides=(declarers, rules.other_side(declarers)) if bid else rules.scoring_sides,
        order=CardOrder(trumps),
        terms=rules.terms_of(bid, declarers),
        turn=declarers[0] if bid == SLAM else left_of(view.dealer, view.seats),
        still_to_play=None,
    )
