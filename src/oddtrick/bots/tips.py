"""The first Tips: a beginner's rules for taking tricks, which the `steady` bot follows."""

from collections.abc import Mapping
from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.view import SeatView


class Tip(Enum):
    LEAD_SEQUENCE = auto()
    LEAD_FOURTH_HIGHEST = auto()
    LEAD_TOP_OF_THREE = auto()
    LEAD_HIGHEST_SIDE_CARD = auto()
    LEAD_HIGHEST_TRUMP = auto()
    CANNOT_BEAT = auto()
    TOP_CARD = auto()
    SECOND_LOW = auto()
    THIRD_HIGH = auto()
    THIRD_HIGH_OVER_PARTNER = auto()
    PARTNER_HAS_TOP_CARD = auto()
    PARTNER_HAS_IT = auto()
    WIN_CHEAPLY = auto()
    TRUMP_OPPONENT = auto()
    TRUMP_FOR_PARTNER = auto()
    THROW_ON_PARTNER = auto()
    THROW_ON_TOP_CARD = auto()
    THROW_UNABLE_TO_WIN = auto()


def follow_the_tips(view: SeatView) -> Advice:
    count = Count(view)
    led = view.order.suit_led(view.plays)
    if led is None:
        return lead(count)
    return follow_suit(count, count.suits[led]) if count.suits[led] else play_when_void(count)


def lead(count: Count, among: Mapping[Suit, Cards] | None = None) -> Advice:
    rank = count.order.rank
    # `max` keeps the first of equals, which settles ties in the order ♠ ♥ ♦ ♣.
    suits = list((among or count.side_suits).values())
    if not suits:
        return Advice(count.trumps[0], Reason(Tip.LEAD_HIGHEST_TRUMP))
    longest = max(suits, key=lambda s: (len(s), _has_sequence(count, s), [rank(c) for c in s]))
    length = len(longest)
    if length < 3:
        highest = max(suits, key=lambda suit: (rank(suit[0]), len(suit)))[0]
        return Advice(highest, Reason(Tip.LEAD_HIGHEST_SIDE_CARD))
    if _has_sequence(count, longest):
        return Advice(longest[0], Reason(Tip.LEAD_SEQUENCE, longest[1], count=length))
    if length > 3:
        return Advice(longest[3], Reason(Tip.LEAD_FOURTH_HIGHEST, count=length))
    return Advice(longest[0], Reason(Tip.LEAD_TOP_OF_THREE, count=length))


def _has_sequence(count: Count, suit: Cards) -> bool:
    """Whether it is headed by A-K or K-Q, or by their like where the ranks differ."""
    best_three = count.order.ranks[:-4:-1]
    return len(suit) > 1 and suit[0][1] + suit[1][1] in best_three


def follow_suit(count: Count, cards: Cards) -> Advice:
    winner, best = count.order.winning(count.view.plays)
    highest, lowest = cards[0], cards[-1]
    beating = count.beating(cards, best)

    def play(card: Card, tip: Tip) -> Advice:
        return Advice(card, Reason(tip, best))

    if count.is_partner(winner):
        if count.is_last:
            return play(lowest, Tip.PARTNER_HAS_IT)
        if count.is_top(best):
            return play(lowest, Tip.PARTNER_HAS_TOP_CARD)
    if not beating:
        return play(lowest, Tip.CANNOT_BEAT)
    if count.is_partner(winner):
        return play(highest, Tip.THIRD_HIGH_OVER_PARTNER)
    if count.is_last:
        return play(beating[-1], Tip.WIN_CHEAPLY)
    if tops := [card for card in beating if count.is_top(card)]:
        return play(tops[-1], Tip.TOP_CARD)
    if len(count.view.plays) == 1:
        return play(lowest, Tip.SECOND_LOW)
    return play(highest, Tip.THIRD_HIGH)


def play_when_void(count: Count) -> Advice:
    winner, best = count.order.winning(count.view.plays)
    partner_winning = count.is_partner(winner)
    if partner_winning and count.is_last:
        return throw(count, Tip.THROW_ON_PARTNER, best)
    if partner_winning and count.is_top(best):
        return throw(count, Tip.THROW_ON_TOP_CARD, best)
    if winning_trumps := count.beating(count.trumps, best):
        tip = Tip.TRUMP_FOR_PARTNER if partner_winning else Tip.TRUMP_OPPONENT
        return Advice(winning_trumps[-1], Reason(tip, best))
    return throw(count, Tip.THROW_UNABLE_TO_WIN, best)


def throw(count: Count, tip: Tip, best: Card) -> Advice:
    suits = list(count.side_suits.values())
    if not suits:
        return Advice(count.trumps[-1], Reason(tip, best))
    suit = min(suits, key=lambda cards: (count.order.rank(cards[-1]), len(cards)))
    return Advice(suit[-1], Reason(tip, best, empties_suit=len(suit) == 1 and bool(count.trumps)))
