"""Playing Solo for tricks. Allies may sit anywhere, so what counts is who has yet to play."""

from enum import Enum, auto

from oddtrick.bots import tips
from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.bots.sparing import sparing_partner
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.seats import Seats
from oddtrick.rules.view import SeatView

TRUMPS_TO_DRAW = 3


class Win(Enum):
    DRAW_WITH_TOP_TRUMP = auto()
    DRAW_WITH_RUN = auto()
    DRAW_FROM_LENGTH = auto()
    CASH_TOP_CARD = auto()
    RETURN_SUIT = auto()
    AVOID_A_RUFF = auto()
    SAFE_WITH_ALLY = auto()
    ALLY_HAS_TOP_CARD = auto()
    CANNOT_BEAT = auto()
    WIN_CHEAPLY = auto()
    TOP_CARD = auto()
    LOW_BEFORE_OTHERS = auto()
    HIGH_BEFORE_OPPONENT = auto()
    TRUMP = auto()


def opponents(view: SeatView) -> Seats:
    return tuple(seat for seat in view.seats if seat not in view.side_of(view.seat))


def opponents_to_come(view: SeatView) -> Seats:
    return tuple(seat for seat in view.still_to_play if seat not in view.side_of(view.seat))


def play_to_win(count: Count) -> Advice:
    if not count.view.plays:
        return _lead(count)
    cheapest = cheapest_card(count)
    return sparing_partner(count, _follow(count, cheapest), cheapest)


def cheapest_card(count: Count) -> Card:
    return (count.suits[count.view.trick[0][0]] or _spare_suit(count))[-1]


def _lead(count: Count) -> Advice:
    view, trumps = count.view, count.trumps
    armed = [seat for seat in opponents(view) if view.trumps not in view.shown_out(seat)]
    out = len(count.out_of(view.trumps)) if armed else 0

    def may_be_trumped(suit: Suit) -> bool:
        lacking = not count.out_of(suit) or any(suit in view.shown_out(seat) for seat in armed)
        return bool(out) and lacking

    if trumps and out and view.seat in view.details.declarers:
        can_afford = len(trumps) >= min(TRUMPS_TO_DRAW, out) or count.side_losers <= 1
        if count.is_top(trumps[0]) and can_afford:
            return Advice(trumps[0], Reason(Win.DRAW_WITH_TOP_TRUMP, count=out))
        if len(trumps) > TRUMPS_TO_DRAW and count.has_strong_run(trumps):
            return Advice(trumps[0], Reason(Win.DRAW_WITH_RUN, trumps[1], count=len(trumps)))
        if len(trumps) > TRUMPS_TO_DRAW:
            return Advice(trumps[-1], Reason(Win.DRAW_FROM_LENGTH, count=len(trumps)))
    safe = {suit: cards for suit, cards in count.side_suits.items() if not may_be_trumped(suit)}
    returned = _return_a_suit(count, safe)
    if returned and view.seat in view.details.declarers:
        return returned
    if tops := [cards for cards in safe.values() if count.is_top(cards[0])]:
        return Advice(max(tops, key=len)[0], Reason(Win.CASH_TOP_CARD))
    if returned:
        return returned
    advice = tips.lead(count)
    if not safe or advice.move[0] in safe:
        return advice
    return Advice(tips.lead(count, safe).move, Reason(Win.AVOID_A_RUFF, suit=advice.move[0]))


def _return_a_suit(count: Count, safe: dict[Suit, Cards]) -> Advice | None:
    for trick in count.view.past_tricks:
        seat, card = trick.plays[0]
        if count.is_partner(seat) and (cards := safe.get(card[0])):
            returned = cards[0] if len(cards) < 3 or count.is_top(cards[0]) else cards[-1]
            return Advice(returned, Reason(Win.RETURN_SUIT, seat=seat, count=len(cards)))
    return None


def _follow(count: Count, cheapest: Card) -> Advice:
    view = count.view
    winner, best = count.order.winning(view.plays)
    following = count.suits[view.trick[0][0]]
    beating = count.beating(following or count.trumps, best)
    to_come = opponents_to_come(view)

    def play(card: Card, rule: Win) -> Advice:
        return Advice(card, Reason(rule, best, seat=winner))

    if count.is_partner(winner) and not to_come:
        return play(cheapest, Win.SAFE_WITH_ALLY)
    if count.is_partner(winner) and count.is_top(best):
        return play(cheapest, Win.ALLY_HAS_TOP_CARD)
    if not beating:
        return play(cheapest, Win.CANNOT_BEAT)
    if not to_come:
        return play(beating[-1], Win.WIN_CHEAPLY)
    if not following:
        return play(beating[-1], Win.TRUMP)
    if tops := [card for card in beating if count.is_top(card)]:
        return play(tops[-1], Win.TOP_CARD)
    if len(view.still_to_play) > 1:
        return play(cheapest, Win.LOW_BEFORE_OTHERS)
    return play(following[0], Win.HIGH_BEFORE_OPPONENT)


def _spare_suit(count: Count) -> Cards:
    """The side suit with the lowest card, or else the trumps."""
    return min(
        count.side_suits.values(),
        key=lambda cards: (count.order.rank(cards[-1]), len(cards)),
        default=count.trumps,
    )
