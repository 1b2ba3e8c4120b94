"""Valuing a hand at bid whist, bidding it, and naming trumps or the direction."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from oddtrick.bots.advice import Advice, Reason
from oddtrick.games.bid.rules import DOWN, DOWNTOWN, NO_TRUMP, UP, UPTOWN, BidWhist, Contract
from oddtrick.rules.cards import JOKERS, PASS, SUITS, Suit
from oddtrick.rules.seats import Seat
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

# Strength, for the three best ranks in force. It allows for an average kitty and partner.
HONOURS_WITH_TRUMPS = (2, 1, 1)
HONOURS_IN_NO_TRUMP = (4, 3, 1)
FOR_A_TRUMP = FOR_A_JOKER = FOR_PARTNERS_DIRECTION = 2
STRETCH = 2  # how far short of strength a bid may be when passing would risk the game


class AuctionRule(Enum):
    BID = auto()
    BID_IN_FULL = auto()
    BID_TO_SAVE_GAME = auto()
    FORCED = auto()
    LEAVE_TO_PARTNER = auto()
    TOO_WEAK = auto()
    NOTHING_HIGHER = auto()
    NAME_TRUMPS = auto()
    NAME_DIRECTION = auto()


class HandPlan(NamedTuple):
    """One way to play a hand."""

    kind: str
    direction: str
    trumps: Suit | None
    strength: int
    partner: Seat | None  # if that partner's bid in the same direction added to the strength
    unguarded: int = 0  # in no-trump, the suits that the hand cannot stop

    @property
    def sound(self) -> bool:
        return not self.unguarded

    @property
    def own_strength(self) -> int:
        return self.strength - FOR_PARTNERS_DIRECTION * bool(self.partner)


@dataclass(frozen=True, kw_only=True)
class PlanReason(Reason):
    """A reason that rests on the strength of a plan, and on the level that it was weighed for."""

    plan: HandPlan
    level: int


def strength_for(level: int) -> int:
    return 4 * level


def plans(view: SeatView) -> list[HandPlan]:
    """Every way to play the hand, the strongest first."""
    rules, partners = BidWhist(view.options), set(view.side_of(view.seat)) - {view.seat}
    partners_bids = {bid[1:]: seat for seat, bid in view.history if seat in partners}
    suits = {suit: [card[1] for card in CardOrder().of_suit(view.hand, suit)] for suit in SUITS}
    held = [rank for ranks in suits.values() for rank in ranks]
    jokers = sum(card in JOKERS for card in view.hand)
    found = []
    for kind, direction in ((UP, UPTOWN), (DOWN, DOWNTOWN)):
        partner = partners_bids.get(kind)
        support = FOR_PARTNERS_DIRECTION if partner else 0
        best = rules.ranks(direction)[:-4:-1]
        with_trumps, without = (
            support + sum(held.count(rank) * value for rank, value in zip(best, table, strict=True))
            for table in (HONOURS_WITH_TRUMPS, HONOURS_IN_NO_TRUMP)
        )
        for suit, ranks in suits.items():
            trumps = FOR_A_TRUMP * (len(ranks) + jokers) + FOR_A_JOKER * jokers
            found.append(HandPlan(kind, direction, suit, with_trumps + trumps, partner))
        unguarded = sum(not set(ranks) & set(best[: len(ranks)]) for ranks in suits.values())
        found.append(HandPlan(NO_TRUMP, direction, None, without, partner, unguarded))

    def merit(plan: HandPlan) -> tuple[int, int]:
        order = CardOrder(None, rules.ranks(plan.direction))
        return plan.strength, sum(map(order.rank, order.of_suit(view.hand, plan.trumps)))

    return sorted(found, key=merit, reverse=True)


def levels_of(view: SeatView, kind: str) -> list[int]:
    """At which a kind of bid may be made, the lowest first."""
    return [int(bid[0]) for bid in view.legal_moves if bid[1:] == kind]


def call(view: SeatView) -> Advice:
    contract: Contract = view.details
    if contract.bidder in view.side_of(view.seat):
        return Advice(PASS, Reason(AuctionRule.LEAVE_TO_PARTNER, seat=contract.bidder))
    options = [
        (plan, levels)
        for plan in plans(view)
        if plan.sound and (levels := levels_of(view, plan.kind))
    ]
    if not options:
        return Advice(PASS, Reason(AuctionRule.NOTHING_HIGHER))
    plan, levels = max(options, key=lambda pair: (pair[0].strength, -pair[1][0]))
    level = levels[0]
    shortfall = strength_for(level) - plan.strength
    if shortfall <= 0 and (view.options["score_bid_only"] or view.seat != view.dealer):
        rule = AuctionRule.BID_IN_FULL
        level = max(n for n in levels if strength_for(n) <= plan.strength)
    elif shortfall <= 0:
        rule = AuctionRule.BID
    elif PASS not in view.legal_moves:
        rule = AuctionRule.FORCED
    elif shortfall <= STRETCH and would_win_the_game(view):
        rule = AuctionRule.BID_TO_SAVE_GAME
    else:
        rule = AuctionRule.TOO_WEAK
    move = PASS if rule is AuctionRule.TOO_WEAK else f"{level}{plan.kind}"
    return Advice(move, PlanReason(rule, plan=plan, level=level))


def would_win_the_game(view: SeatView) -> bool:
    """Whether making the bid that stands would take its side to the target."""
    contract: Contract = view.details
    if contract.bidder is None:
        return False
    points = contract.level * BidWhist(view.options).multiplier(contract.kind)
    return bool(view.scores[contract.bidder] + points >= view.options["target_score"])


def name(view: SeatView) -> Advice:
    contract: Contract = view.details
    possible = [plan for plan in plans(view) if plan.kind == contract.kind]
    plan = next((plan for plan in possible if plan.sound), possible[0])
    if contract.kind == NO_TRUMP:
        move, rule = plan.direction, AuctionRule.NAME_DIRECTION
    else:
        move, rule = f"trumps:{plan.trumps}", AuctionRule.NAME_TRUMPS
    return Advice(move, PlanReason(rule, plan=plan, level=contract.level))
