"""How `steady` values a Solo hand, and what it bids."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.games.solo.rules import COP, PROP, SLAM, Auction
from oddtrick.rules.cards import PASS, RANKS, SUITS, Cards, Move, Suit
from oddtrick.rules.view import SeatView

# Hands are valued in half tricks, so that a king without its ace can count for one.
HALVES_NEEDED = {COP: 6, PROP: 7, "solo": 10, "abundance": 18}
MOST_HALVES_FOR_EXACT_SOLO = 11
# The highest that each suit's lowest card may be, then its second lowest, and so on.
MISERE_LIMITS = "479J"
OUVERTE_LIMITS = "2468TQ"


class Call(Enum):
    ALL_WINNERS = auto()
    NOTHING_CAN_BE_FORCED = auto()
    LOW_IN_EVERY_SUIT = auto()
    ENOUGH_ALONE = auto()
    ENOUGH_TO_PROPOSE = auto()
    ENOUGH_TO_ACCEPT = auto()
    TOO_WEAK = auto()
    TOO_STRONG_FOR_EXACT = auto()
    CANNOT_OUTBID = auto()
    BEST_TRUMPS = auto()


def half_tricks(count: Count, trumps: Suit) -> int:
    """Twice the tricks that the hand is likely to take."""
    halves = 0
    for suit, cards in count.suits.items():
        ranks, length = [card[1] for card in cards], len(cards)
        ace, king, queen = "A" in ranks, "K" in ranks and length > 1, "Q" in ranks and length > 2
        if suit == trumps:
            halves += 2 * (ace + king + queen + max(length - 3, 0))
        else:
            halves += 2 * ace + king * (1 + ace) + (queen and (ace or king))
    return halves


def is_low(cards: Cards, limits: str) -> bool:
    """Whether one suit has enough low cards under its high ones."""
    pairs = zip(reversed(cards), limits, strict=False)
    return all(RANKS.index(card[1]) <= RANKS.index(limit) for card, limit in pairs)


def best_trumps(count: Count) -> Suit:
    return max(SUITS, key=lambda suit: (len(count.suits[suit]), half_tricks(count, suit)))


def name_trumps(view: SeatView) -> Advice:
    count = Count(view)
    suit = best_trumps(count)
    return Advice(
        f"trumps:{suit}", Reason(Call.BEST_TRUMPS, suit=suit, count=len(count.suits[suit]))
    )


def call(view: SeatView) -> Advice:
    count = Count(view)
    return _big_bid(count) or _bid_in_the_turned_suit(count)


def _big_bid(count: Count) -> Advice | None:
    view, suits = count.view, count.suits.values()
    legal = view.legal_moves
    # Where a slam has trumps, seven of them are enough to draw all the rest.
    longest = best_trumps(count)
    safe = view.options["slam_trumps"] == "none" or len(count.suits[longest]) > 6
    if SLAM in legal and safe and len(view.hand) == 13 and all(map(count.is_top, view.hand)):
        return Advice(SLAM, Reason(Call.ALL_WINNERS))
    if "misere_ouverte" in legal and all(is_low(cards, OUVERTE_LIMITS) for cards in suits):
        return Advice("misere_ouverte", Reason(Call.NOTHING_CAN_BE_FORCED))
    for bid, suit in (("abundance_in_trumps", view.details.turned), ("abundance", longest)):
        halves = half_tricks(count, suit)
        if bid in legal and halves >= HALVES_NEEDED["abundance"]:
            return Advice(bid, Reason(Call.ENOUGH_ALONE, suit=suit, count=halves))
    if "misere" in legal and all(is_low(cards, MISERE_LIMITS) for cards in suits):
        lowest = tuple(cards[-1] for cards in suits if cards)
        return Advice("misere", Reason(Call.LOW_IN_EVERY_SUIT, cards=lowest))
    return None


def _bid_in_the_turned_suit(count: Count) -> Advice:
    view = count.view
    auction: Auction = view.details
    halves = half_tricks(count, auction.turned)

    def say(move: Move, rule: Call) -> Advice:
        bidder = auction.declarers[0] if auction.declarers else None
        return Advice(move, Reason(rule, suit=auction.turned, seat=bidder, count=halves))

    within_reach = [bid for bid in ("solo", COP, PROP) if bid in view.legal_moves]
    enough = [bid for bid in within_reach if halves >= HALVES_NEEDED[bid]]
    too_strong = view.options["solo_target"] == "exact" and halves > MOST_HALVES_FOR_EXACT_SOLO
    if "solo" in enough and not too_strong:
        return say("solo", Call.ENOUGH_ALONE)
    if COP in enough:
        return say(COP, Call.ENOUGH_TO_ACCEPT)
    if PROP in enough:
        return say(PROP, Call.ENOUGH_TO_PROPOSE)
    if enough:
        return say(PASS, Call.TOO_STRONG_FOR_EXACT)
    return say(PASS, Call.TOO_WEAK if within_reach else Call.CANNOT_OUTBID)
