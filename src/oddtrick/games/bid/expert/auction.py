"""Bidding at Bid whist. The others are pictured as bidding what their hands are worth."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.call_search import (
    CallOutlook,
    Course,
    Prospect,
    appraise_calls,
    deals_to_call_on,
    holding_table,
    odds_of_calling,
    settled_outlook,
)
from oddtrick.bots.expert.imagining import randomness_from
from oddtrick.bots.expert.stakes import ByTricks, by_tricks, worth_of
from oddtrick.engine.playouts.coding import SUITLESS_CODES, Floats, Ints, holdings
from oddtrick.games.bid.rules import (
    DIRECTIONS,
    DOWN,
    KINDS,
    NO_TRUMP,
    TOP_LEVEL,
    BidWhist,
    Contract,
)
from oddtrick.rules.cards import PASS, RANKS, SUITS, Move
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import NAMING
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.standing import Standing
from oddtrick.rules.starting import seen_card_play
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

# Bids are numbered, from 0 for none. A level needs four points more than the last.
FOR_A_LEVEL = 4
BIDS = (PASS, *(f"{level}{kind}" for level in range(1, TOP_LEVEL + 1) for kind in KINDS))
NEEDS = np.array([np.inf, *(FOR_A_LEVEL * int(bid[0]) - 0.5 for bid in BIDS[1:])])
WITH_TRUMPS, WITHOUT_TRUMPS = (1, 1, 2), (1, 3, 4)  # for the three best ranks, the best last
FOR_A_TRUMP, FOR_A_JOKER, FOR_AN_OPEN_SUIT = 2, 4, -5
MISJUDGMENT = 2.5  # points


class Plans(NamedTuple):
    """For a hand in each deal, a row for each kind of bid."""

    strength: Ints
    order: Ints  # the best of `orders_of`


@cache
def orders_of(ranks: tuple[str, ...]) -> tuple[CardOrder, ...]:
    return tuple(CardOrder(trumps, each) for each in ranks for trumps in (*SUITS, None))


def ranks_of(rules: BidWhist) -> tuple[str, ...]:
    return tuple(map(rules.ranks, DIRECTIONS))


@cache
def _tables(ranks: str) -> tuple[Ints, Ints, Ints]:
    """A holding's worth beside trumps, without trumps, and as trumps, in hundredths for ties."""
    places = [RANKS.index(rank) for rank in ranks]

    def without_trumps(held: Ints) -> Ints:
        best, length = held[:, places[-3:]], held.sum(axis=1)
        stopped = (best * (length[:, None] > np.array([2, 1, 0], np.int64))).any(axis=1)
        worth: Ints = best @ WITHOUT_TRUMPS + FOR_AN_OPEN_SUIT * ~stopped
        return worth

    return (
        holding_table(lambda held: held[:, places[-3:]] @ WITH_TRUMPS),
        holding_table(without_trumps),
        holding_table(
            lambda held: (
                held[:, places] @ (100 * FOR_A_TRUMP + np.arange(len(ranks), dtype=np.int64))
            )
        ),
    )


def plans_of(hands: Ints, ranks: tuple[str, ...]) -> Plans:
    suits = holdings(hands)
    jokers = sum(hands >> code & 1 for code in SUITLESS_CODES)
    strength, order = np.empty((2, len(KINDS), len(hands)), np.int64)
    plain = []
    for way, (side, bare, trumps) in enumerate(map(_tables, ranks)):
        lengths = trumps[suits]
        strength[way] = side[suits].sum(axis=0) + FOR_A_JOKER * jokers + lengths.max(axis=0) // 100
        order[way] = 5 * way + lengths.argmax(axis=0)
        plain.append(bare[suits].sum(axis=0))
    strength[-1], order[-1] = np.maximum(*plain), 5 * (plain[1] > plain[0]) + 4
    return Plans(strength, order)


@lru_cache(maxsize=32)
def _cheapest_bids(rules: BidWhist, is_dealer: bool) -> Ints:
    """For each kind, and each bid to beat, the cheapest bid that does; 0 if there is none."""

    def cheapest(top: Move) -> Iterator[int]:
        calls = rules.calls_over(_contract(top, None if top == PASS else "N", 0), is_dealer)
        for kind in KINDS:
            yield next((BIDS.index(call) for call in calls if call[1:] == kind), 0)

    return np.array([list(cheapest(top)) for top in BIDS], np.int64).T


def _contract(bid: Move, bidder: Seat | None, kitty: int) -> Contract:
    return Contract(kitty) if bid == PASS else Contract(kitty, bidder, int(bid[0]), bid[1:])


def payoff_of(view: SeatView, contract: Contract, unit: str) -> ByTricks:
    assert contract.bidder
    tricks = len(view.past_tricks) + len(view.hand) - _surplus(view)
    bare = Contract(0, contract.bidder, contract.level, contract.kind)
    worths = _worths(BidWhist(view.options), view.opening, view.seat, bare, tricks, unit)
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


def appraise_call(
    view: SeatView, unit: str, chance: Chance, favourite: Move, effort: int
) -> Appraisal:
    randomness = randomness_from(chance)
    outlook = outlook_of(view, unit, randomness, effort)
    over_partner = view.details.bidder in view.side_of(view.seat)
    suspect = BIDS[1:] if over_partner else ()
    return appraise_calls(outlook, unit, randomness, favourite, effort, suspect)


def outlook_of(
    view: SeatView, unit: str, randomness: np.random.Generator, effort: int = 1
) -> CallOutlook:
    likelihood = partial(_likelihood, view) if view.history else None
    deals = deals_to_call_on(view, view.seats, randomness, effort, likelihood)
    if view.phase != NAMING:
        return _outlook(view, deals, unit)
    rules, contract = BidWhist(view.options), view.details
    ranks, payoff = rules.ranks(DIRECTIONS[contract.kind == DOWN]), payoff_of(view, contract, unit)
    prospects = {}
    for move in view.legal_moves:
        named = (None, rules.ranks(move)) if move in DIRECTIONS else (move[-1], ranks)
        prospects[move] = Prospect(_course(view, view.seat, CardOrder(*named)), payoff)
    return settled_outlook(deals, prospects)


def _course(view: SeatView, bidder: Seat, order: CardOrder) -> Course:
    terms = BidWhist(view.options).terms_of(Contract(view.details.kitty_size, bidder))
    play = seen_card_play(view)
    return Course(
        view.game, play._replace(order=order, terms=terms, turn=bidder, still_to_play=None)
    )


def _likelihood(view: SeatView, deals: Ints) -> Floats:
    rules, odds = BidWhist(view.options), np.ones(len(deals))
    top, bidder = 0, view.seat
    for seat, call in view.history:
        leaves_to_partner = call == PASS and top and bidder in view.side_of(seat)
        if seat != view.seat and not leaves_to_partner:
            strength = plans_of(deals[:, view.seats.index(seat)], ranks_of(rules)).strength
            margins = strength - NEEDS[_cheapest_bids(rules, seat == view.dealer)[:, top], None]
            if call == PASS:
                odds *= odds_of_calling(-margins.max(axis=0) / MISJUDGMENT)
            else:
                kind = KINDS.index(call[1:])
                odds *= odds_of_calling((strength[kind] - NEEDS[BIDS.index(call)]) / MISJUDGMENT)
                odds *= odds_of_calling((margins[kind] - margins.max(axis=0)) / MISJUDGMENT)
        if call != PASS:
            top, bidder = BIDS.index(call), seat
    return odds


def _outlook(view: SeatView, deals: Ints, unit: str) -> CallOutlook:
    """An end is four times the winning bid's number, plus its bidder's."""
    rules, seats, contract = BidWhist(view.options), view.seats, view.details
    ranks = ranks_of(rules)
    plans = cache(lambda seat: plans_of(deals[:, seats.index(seat)], ranks))
    standing = f"{contract.level}{contract.kind}" if contract.bidder else PASS
    tops = [BIDS.index(standing if call == PASS else call) for call in view.legal_moves]
    holders = [(call == PASS and contract.bidder) or view.seat for call in view.legal_moves]
    top = np.repeat(np.array(tops, np.int64)[:, None], len(deals), axis=1)
    bidder = np.repeat(
        np.array([[seats.index(seat)] for seat in holders], np.int64), len(deals), axis=1
    )
    to_speak = clockwise_from(view.seat, seats)[1 : len(seats) - len(view.history)]
    for seat in to_speak:
        bids = _cheapest_bids(rules, seat == view.dealer)[:, top]
        margins = plans(seat).strength[:, None] - NEEDS[bids]
        bid = np.take_along_axis(bids, margins.argmax(axis=0)[None], axis=0)[0]
        if seat != view.dealer:  # who need bid no higher than the last
            spare = np.maximum(margins.max(axis=0), 0).astype(np.int64) // FOR_A_LEVEL
            bid += len(KINDS) * np.minimum(spare, (len(BIDS) - 1 - bid) // len(KINDS))
        over_partner = (top > 0) & (bidder % 2 == seats.index(seat) % 2)
        speaks = (margins.max(axis=0) > 0) & ~over_partner | (top == 0) & (seat == view.dealer)
        top, bidder = np.where(speaks, bid, top), np.where(speaks, seats.index(seat), bidder)

    @cache
    def course(seat: Seat, kind: str) -> Course:
        orders, which = orders_of(ranks), plans(seat).order[KINDS.index(kind)]
        play = _course(view, seat, orders[-1 if kind == NO_TRUMP else 0]).play
        return Course(view.game, play, orders, which)

    def prospect(end: int) -> Prospect:
        bid, seat = BIDS[end // 4], seats[end % 4]
        return Prospect(course(seat, bid[1:]), payoff_of(view, _contract(bid, seat, 0), unit))

    calls: list[tuple[Move, ...]] = [(call,) for call in view.legal_moves]
    return CallOutlook(deals, dict(zip(calls, 4 * top + bidder, strict=True)), prospect)
