"""Minnesota whist: bid on high cards, then play to win tricks or to lose them."""

from enum import Enum, auto
from math import ceil

from oddtrick.bots import tips
from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.bots.ducking import duck
from oddtrick.bots.sparing import sparing_partner
from oddtrick.games.minnesota.rules import BLACK, Minnesota
from oddtrick.rules.cards import Cards
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.view import SeatView

HIGH_CARDS = {"A": 4, "K": 3, "Q": 2, "J": 1}
ENOUGH_FOR_HIGH = 13  # an average hand counts 10
NEAR_GAME = 3  # points short of the target
BOLDER_NEAR_GAME = 2


class MinnesotaRule(Enum):
    BID_HIGH = auto()
    BID_HIGH_FOR_GAME = auto()
    BID_LOW = auto()
    BID_ONLY_COLOUR = auto()
    CASH_SUIT = auto()
    RETURN_HIGHEST = auto()
    RETURN_LOWEST = auto()
    AVOID_PARTNERS_VOID = auto()
    THROW_FROM_WEAK_SUIT = auto()
    THROW_LOWEST_LOSER = auto()
    THROW_A_WINNER = auto()


def steady(view: SeatView) -> Advice:
    if view.phase == BIDDING:
        return _bid(view)
    if view.details.grander is None:
        return duck(view)
    led = view.order.suit_led(view.plays)
    if led and (cards := view.order.of_suit(view.hand, led)):
        return sparing_partner(Count(view), tips.follow_the_tips(view), cards[-1])
    return _throw(Count(view)) if led else _lead(Count(view))


def strength(hand: Cards) -> int:
    return sum(HIGH_CARDS.get(card[1], 0) for card in hand)


def strength_needed(view: SeatView, *, bold: bool = False) -> int:
    """The least for a high bid, in proportion if the hands are short."""
    needed: int = ENOUGH_FOR_HIGH + view.options["set_bonus"] - BOLDER_NEAR_GAME * bold
    return ceil(needed * len(view.hand) / Minnesota.HAND_SIZE)


def needs_a_high_deal(view: SeatView) -> bool:
    """Whether the game is within reach, and a low deal could bring it no nearer."""
    short: float = view.options["target_score"] - view.scores[view.seat]
    return view.options["nullo_scoring"] == "subtract" and short <= NEAR_GAME


def _bid(view: SeatView) -> Advice:
    black = [card for card in view.hand if card[0] in BLACK]
    red = [card for card in view.hand if card[0] not in BLACK]
    held = strength(view.hand)
    if not black or not red:
        plan, colour = MinnesotaRule.BID_ONLY_COLOUR, black or red
    elif held >= strength_needed(view):
        plan, colour = MinnesotaRule.BID_HIGH, black
    elif held >= strength_needed(view, bold=needs_a_high_deal(view)):
        plan, colour = MinnesotaRule.BID_HIGH_FOR_GAME, black
    else:
        plan, colour = MinnesotaRule.BID_LOW, red
    return Advice(min(colour, key=view.order.rank), Reason(plan, count=held))


def _lead(count: Count) -> Advice:
    if running := [cards for cards in count.side_suits.values() if _runs(count, cards)]:
        cards = max(running, key=len)
        return Advice(cards[0], Reason(MinnesotaRule.CASH_SUIT, cards=cards))
    partner = next(filter(count.is_partner, count.view.seats))
    partner_lacks = count.view.shown_out(partner)
    for suit in count.partners_suits():
        if (cards := count.suits[suit]) and suit not in partner_lacks:
            if len(cards) < 3 or count.is_top(cards[0]):
                return Advice(cards[0], Reason(MinnesotaRule.RETURN_HIGHEST, cards=cards))
            return Advice(cards[-1], Reason(MinnesotaRule.RETURN_LOWEST, cards=cards))
    advice = tips.lead(count)
    suit = advice.move[0]
    others = {s: cards for s, cards in count.side_suits.items() if s not in partner_lacks}
    if suit not in partner_lacks or count.is_top(advice.move) or not others:
        return advice
    return Advice(
        tips.lead(count, others).move, Reason(MinnesotaRule.AVOID_PARTNERS_VOID, suit=suit)
    )


def _runs(count: Count, cards: Cards) -> bool:
    """Whether a suit, led from the top, wins a trick with every card."""
    out = len(count.out_of(cards[0][0]))
    if len(cards) == 1:
        return not out  # a lone winner in a live suit is kept, as a way back into the lead
    return sum(map(count.is_top, cards)) >= min(out, len(cards))


def _throw(count: Count) -> Advice:
    suits = sorted(count.side_suits.values(), key=lambda cards: count.order.rank(cards[-1]))
    for cards in suits:
        higher = len(count.beating(count.out_of(cards[0][0]), cards[0]))
        if higher >= len(cards):
            return Advice(
                cards[-1], Reason(MinnesotaRule.THROW_FROM_WEAK_SUIT, cards=cards, count=higher)
            )
    if losers := [cards[-1] for cards in suits if not count.is_top(cards[-1])]:
        return Advice(losers[0], Reason(MinnesotaRule.THROW_LOWEST_LOSER))
    return Advice(suits[0][-1], Reason(MinnesotaRule.THROW_A_WINNER))
