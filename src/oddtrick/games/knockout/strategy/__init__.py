"""`steady` at Knockout whist: take tricks early, for one of them is survival."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.bots.tips import Tip, play_when_void
from oddtrick.games.knockout.rules import KNOCK, PLAY_BLIND
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.deal import NAMING
from oddtrick.rules.view import SeatView


class KnockoutRule(Enum):
    NAME_LONGEST = auto()
    NAME_STRONGER = auto()
    NAME_EITHER = auto()
    LEAD_TOP_TRUMP = auto()
    LEAD_UNOPPOSED_TRUMP = auto()
    LEAD_FROM_MANY_TRUMPS = auto()
    LEAD_BEST_SIDE_CARD = auto()
    PLAY_TOP_CARD = auto()
    PLAY_HIGH = auto()
    DOG_MUST_PLAY = auto()
    DOG_CANNOT_WIN = auto()
    DOG_WINS_LAST = auto()
    DOG_TOP_TRUMP = auto()
    DOG_SAVES_TRUMP = auto()
    DOG_AVOIDS_LEAD = auto()
    DOG_TAKES_CHANCE = auto()
    BLIND_WAITS = auto()
    BLIND_TAKES_CHANCE = auto()


def steady(view: SeatView) -> Advice:
    count = Count(view)
    if view.phase == NAMING:
        return name_trumps(count)
    if view.seat in view.details.dogs:
        if KNOCK not in view.legal_moves:
            return Advice(view.legal_moves[0], Reason(KnockoutRule.DOG_MUST_PLAY))
        return play_blind(count) if view.seat in view.details.blind else play_as_dog(count)
    led = view.order.suit_led(view.plays)
    if led is None:
        return lead(count)
    return follow_suit(count, count.suits[led]) if count.suits[led] else play_when_void(count)


def name_trumps(count: Count) -> Advice:
    def strength(suit: str) -> tuple[int, list[int]]:
        return len(count.suits[suit]), [count.order.rank(card) for card in count.suits[suit]]

    # The sort is stable, which settles ties in the order ♠ ♥ ♦ ♣.
    best, rival, *_ = sorted(count.suits, key=strength, reverse=True)
    length = len(count.suits[best])
    if length > len(count.suits[rival]):
        rule = KnockoutRule.NAME_LONGEST
    else:
        rule = (
            KnockoutRule.NAME_EITHER
            if strength(best) == strength(rival)
            else KnockoutRule.NAME_STRONGER
        )
    return Advice(f"trumps:{best}", Reason(rule, suit=rival, count=length))


def is_top_trump(count: Count, card: Card) -> bool:
    return count.order.is_trump(card) and count.is_top(card)


def lead(count: Count) -> Advice:
    trumps = count.trumps
    if trumps and count.is_top(trumps[0]):
        return Advice(trumps[0], Reason(KnockoutRule.LEAD_TOP_TRUMP))
    view = count.view
    if 2 * len(trumps) >= len(view.hand):
        rivals = [seat for seat in view.still_to_play if view.trumps not in view.shown_out(seat)]
        if not rivals:
            return Advice(trumps[0], Reason(KnockoutRule.LEAD_UNOPPOSED_TRUMP))
        return Advice(trumps[0], Reason(KnockoutRule.LEAD_FROM_MANY_TRUMPS, count=len(trumps)))
    highest = max((cards[0] for cards in count.side_suits.values()), key=count.order.rank)
    return Advice(highest, Reason(KnockoutRule.LEAD_BEST_SIDE_CARD))


def follow_suit(count: Count, cards: Cards) -> Advice:
    best = count.order.winning(count.view.plays).move
    beating = count.beating(cards, best)
    if not beating:
        return Advice(cards[-1], Reason(Tip.CANNOT_BEAT, best))
    if count.is_last:
        return Advice(beating[-1], Reason(Tip.WIN_CHEAPLY, best))
    if tops := [card for card in beating if count.is_top(card)]:
        return Advice(tops[-1], Reason(KnockoutRule.PLAY_TOP_CARD, best))
    return Advice(beating[0], Reason(KnockoutRule.PLAY_HIGH, best))


def play_as_dog(count: Count) -> Advice:
    view, order = count.view, count.order
    card = view.hand[0]
    best = order.winning(view.plays).move if view.plays else None
    if best and not order.beats(card, best):
        return Advice(KNOCK, Reason(KnockoutRule.DOG_CANNOT_WIN, best))
    if best and count.is_last:
        return Advice(card, Reason(KnockoutRule.DOG_WINS_LAST, best))
    if is_top_trump(count, card):
        return Advice(card, Reason(KnockoutRule.DOG_TOP_TRUMP))
    # Each trick draws trumps from the full hands, so a dog's card gains by waiting.
    if order.is_trump(card):
        return Advice(KNOCK, Reason(KnockoutRule.DOG_SAVES_TRUMP))
    if best is None:
        return Advice(KNOCK, Reason(KnockoutRule.DOG_AVOIDS_LEAD))
    return Advice(card, Reason(KnockoutRule.DOG_TAKES_CHANCE, best))


def play_blind(count: Count) -> Advice:
    best = count.order.winning(count.view.plays).move if count.view.plays else None
    if best and count.is_last and not count.order.is_trump(best):
        return Advice(PLAY_BLIND, Reason(KnockoutRule.BLIND_TAKES_CHANCE, best))
    return Advice(KNOCK, Reason(KnockoutRule.BLIND_WAITS, best))
