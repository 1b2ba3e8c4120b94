"""Bidding at Solo. Each of the others is pictured as having one call that the hand is worth."""

from collections.abc import Mapping
from functools import cache, partial

import numpy as np

from oddtrick.bots.expert.appraisal import POINT
from oddtrick.bots.expert.call_search import (
    CallOutlook,
    Course,
    Prospect,
    deals_to_call_on,
    holding_table,
    odds_of_calling,
    settled_outlook,
)
from oddtrick.bots.expert.stakes import unit_of
from oddtrick.engine.playouts.coding import Floats, Ints, holdings
from oddtrick.games.solo.expert.stakes import payoff_of
from oddtrick.games.solo.rules import BIDS, CONTRACTS, COP, MISERES, PROP, SLAM, Auction, Solo
from oddtrick.rules.cards import PASS, SUITS, Move, Suit
from oddtrick.rules.deal import NAMING
from oddtrick.rules.seats import Seat, Seats, clockwise_from, left_of
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

End = tuple[Move | None, Seats]  # the contract, if there is one, and its declarers

WISHES = (PASS, COP, PROP, "solo", "misere", "abundance")  # the weakest first
HALF_TRICKS_FOR = {COP: 5.5, PROP: 6.5, "solo": 9.5, "abundance": 17.5}
SAFE_RANKS = (2, 5, 7, 9)  # for a misère: the most for a suit's lowest card, its next, and so on
MISJUDGMENT = 1.5  # half tricks
TRUMP_ORDERS = tuple(map(CardOrder, SUITS))


@cache
def _tables() -> tuple[Ints, Ints, Ints]:
    """A holding's half tricks as a side suit and as trumps, and its danger in a misère."""

    def half_tricks(held: Ints, *, as_trumps: bool) -> Ints:
        length = held.sum(axis=1)
        ace, king, queen = held[:, 12], held[:, 11] * (length > 1), held[:, 10] * (length > 2)
        trumps: Ints = 2 * (ace + king + queen + np.maximum(length - 3, 0))
        return trumps if as_trumps else 2 * ace + king * (1 + ace) + queen * (ace | king)

    def danger(held: Ints) -> Ints:
        limits = np.array([0, *SAFE_RANKS, *[12] * 9], np.int64)[held.cumsum(axis=1)]
        excess: Ints = (held * np.maximum(np.arange(13, dtype=np.int64) - limits, 0)).max(axis=1)
        return excess

    side, trumps = (holding_table(partial(half_tricks, as_trumps=each)) for each in (False, True))
    return side, trumps, holding_table(danger)


class Valuation:
    """Of one hand in each of many deals."""

    def __init__(self, hands: Ints, turned: Suit) -> None:
        (side, trumps, danger), suits = _tables(), holdings(hands)
        halves = side[suits].sum(axis=0) - side[suits] + trumps[suits]
        self.in_turned: Ints = halves[SUITS.index(turned)]
        self.in_best: Ints = halves.max(axis=0)
        self.best_suit: Ints = (halves + trumps[suits]).argmax(axis=0)
        self.danger: Ints = danger[suits].sum(axis=0)

    def margin(self, call: Move) -> Floats:
        """How far the hand is above what a call needs, in a player's usual errors."""
        if call in MISERES:
            return (0.5 - self.danger) / MISJUDGMENT
        halves = self.in_best if call in ("abundance", SLAM) else self.in_turned
        return (halves - HALF_TRICKS_FOR.get(call, HALF_TRICKS_FOR["abundance"])) / MISJUDGMENT

    def wishes(self) -> Ints:
        worth = [(self.margin(call) > 0) * n for n, call in enumerate(WISHES) if n]
        best: Ints = np.max(worth, axis=0)
        return best


def outlook_of(view: SeatView, randomness: np.random.Generator, effort: int = 1) -> CallOutlook:
    likelihood = partial(_likelihood, view) if view.history else None
    deals = deals_to_call_on(view, view.seats, randomness, effort, likelihood)
    if view.phase != NAMING:
        return _outlook(view, deals)
    end = view.details.bid, view.details.declarers
    prospects = {move: _prospect(view, end, move[-1]) for move in view.legal_moves}
    return settled_outlook(deals, prospects)


def _prospect(view: SeatView, end: End, trumps: Suit | None) -> Prospect:
    (bid, declarers), rules = end, Solo(view.options)
    play = seen_card_play(view)._replace(
        sides=(declarers, rules.other_side(declarers)) if bid else rules.scoring_sides,
        order=CardOrder(trumps),
        terms=rules.terms_of(bid, declarers),
        turn=declarers[0] if bid == SLAM else left_of(view.dealer, view.seats),
        still_to_play=None,
    )
    return Prospect(Course(view.game, play), payoff_of(view, bid, declarers, unit_of(view)))


def _likelihood(view: SeatView, deals: Ints) -> Floats:
    odds, cheapest = np.ones(len(deals)), PROP
    for seat, call in view.history:
        if seat != view.seat:
            hand = Valuation(deals[:, view.seats.index(seat)], view.details.turned)
            if call == PASS:  # a proposer who withdraws has passed up a solo
                withdrew = (seat, PROP) in view.history
                odds *= odds_of_calling(-hand.margin("solo" if withdrew else cheapest))
            else:
                odds *= odds_of_calling(hand.margin(call))
                if call in (PROP, COP):
                    odds *= odds_of_calling(-hand.margin("solo"))
        cheapest = {PASS: cheapest, PROP: COP, COP: "solo"}.get(call, "abundance")
    return odds


def _outlook(view: SeatView, deals: Ints) -> CallOutlook:
    rules, auction = Solo(view.options), view.details
    hands = {s: Valuation(deals[:, n], auction.turned) for n, s in enumerate(view.seats)}
    others = [seat for seat in view.seats if seat != view.seat]
    shape = (len(WISHES),) * len(others)
    together = np.ravel_multi_index([hands[seat].wishes() for seat in others], shape)
    cases, case_of = np.unique(together, return_inverse=True)
    tables = [
        {seat: WISHES[wish] for seat, wish in zip(others, case, strict=True)}
        for case in np.transpose(np.unravel_index(cases, shape)).tolist()
    ]
    numbers: dict[End, int] = {}
    ends: dict[tuple[Move, ...], Ints] = {}
    for call in view.legal_moves:
        after = rules.after_call(auction, view.seat, call)
        reached = [numbers.setdefault(_end(view, after, table), len(numbers)) for table in tables]
        ends[call,] = np.array(reached, np.int64)[case_of]

    def prospect(number: int) -> Prospect | None:
        bid, declarers = end = list(numbers)[number]
        if bid is None and view.options["all_pass"] == "redeal" and unit_of(view) == POINT:
            return None  # which is worth no points
        if bid is None or not rules.names_trumps(bid):
            return _prospect(view, end, auction.turned if bid and CONTRACTS[bid].trumps else None)
        course, payoff = _prospect(view, end, SUITS[0])
        return Prospect(
            Course(view.game, course.play, TRUMP_ORDERS, hands[declarers[0]].best_suit), payoff
        )

    return CallOutlook(deals, ends, prospect)


def _end(view: SeatView, auction: Auction, wishes: Mapping[Seat, Move]) -> End:
    """Where the auction would end, if the view's seat said no more."""
    bid, declarers = auction.bid, auction.declarers
    waiting = clockwise_from(view.seat, view.seats)[1 : max(len(view.seats) - len(view.history), 0)]
    for seat, wish in wishes.items():
        may_speak = seat in waiting or (seat not in auction.passed and auction.bid != PROP)
        outbids = wish in BIDS[1:] and (bid is None or BIDS.index(wish) > BIDS.index(bid))
        if may_speak and outbids and seat not in auction.declarers:
            bid, declarers = wish, (seat,)
    eldest = left_of(view.dealer, view.seats)
    second_chance = (eldest,) if waiting or view.seat == view.dealer else ()
    for seat in (*waiting, *second_chance):
        wish = wishes.get(seat, PASS)
        if bid is None and wish == PROP and seat in waiting:
            bid, declarers = PROP, (seat,)
        elif bid == PROP and len(declarers) == 1 and wish != PASS and seat not in declarers:
            declarers = (*declarers, seat)
    return (None, ()) if bid == PROP and len(declarers) == 1 else (bid, declarers)
