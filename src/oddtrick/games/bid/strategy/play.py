"""Playing the cards at bid whist. Strong and weak always go by the ranks in force."""

from collections.abc import Iterable
from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.bots.sparing import sparing_partner
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.view import SeatView


class LeadRule(Enum):
    DRAW_WITH_TOP_TRUMP = auto()
    DRAW_WITH_LAST_TRUMP = auto()
    DRIVE_OUT_WITH_RUN = auto()
    DRIVE_OUT_TRUMPS = auto()
    HELP_DRAW_TRUMPS = auto()
    TOP_CARD = auto()
    RETURN_PARTNERS_SUIT = auto()
    SEQUENCE = auto()
    LONG_SUIT = auto()
    ONLY_TRUMPS = auto()


class FollowRule(Enum):
    SHED_JOKER = auto()
    PARTNER_IS_SAFE = auto()
    CANNOT_WIN = auto()
    WIN_CHEAPLY = auto()
    TOP_CARD = auto()
    SECOND_LOW = auto()
    THIRD_HIGH = auto()
    TRUMP = auto()


def play_card(view: SeatView) -> Advice:
    count, led = Count(view), view.order.suit_led(view.plays)
    if led and count.suits[led]:
        cards = count.suits[led]
        return sparing_partner(count, _follow_suit(count, cards), cards[-1])
    jokers = view.order.of_suit(view.hand, None)
    if jokers and (led or len(jokers) == len(view.hand)):
        return Advice(jokers[-1], Reason(FollowRule.SHED_JOKER))
    return sparing_partner(count, _when_void(count), least_useful(count)) if led else _lead(count)


def opponents(view: SeatView) -> Seats:
    return next(side for side in view.sides if view.seat not in side)


def may_hold_trumps(count: Count, seats: Seats) -> bool:
    view = count.view
    out = count.out_of(view.trumps) if view.trumps else ()
    # A trump seen in the kitty can be with nobody but the bidder.
    return any(
        seat == view.details.bidder or card not in view.details.kitty
        for seat in seats
        if view.trumps not in view.shown_out(seat)
        for card in out
    )


def stronger_out(count: Count, card: Card) -> Cards:
    return count.beating(count.out_of(count.order.suit(card)), card)


def _lead(count: Count) -> Advice:
    if not count.side_suits:
        return Advice(count.trumps[0], Reason(LeadRule.ONLY_TRUMPS))
    return _draw_trumps(count) or _lead_side_suit(count)


def _draw_trumps(count: Count) -> Advice | None:
    view, trumps = count.view, count.trumps
    if not trumps or not may_hold_trumps(count, opponents(view)):
        return None
    if count.is_partner(view.details.bidder):
        if view.trumps in view.shown_out(view.details.bidder):
            return None
        return Advice(trumps[0], Reason(LeadRule.HELP_DRAW_TRUMPS))
    if view.seat != view.details.bidder:
        return None
    if len(trumps) == 1:
        # The last trump is kept to win the lead back, while there are losers to come.
        is_time = count.is_top(trumps[0]) and count.side_losers <= 1
        reason = Reason(LeadRule.DRAW_WITH_LAST_TRUMP, count=count.side_losers)
        return Advice(trumps[0], reason) if is_time else None
    if count.is_top(trumps[0]):
        return Advice(trumps[0], Reason(LeadRule.DRAW_WITH_TOP_TRUMP))
    if len(trumps) > 2 and count.has_strong_run(trumps):
        return Advice(trumps[0], Reason(LeadRule.DRIVE_OUT_WITH_RUN, trumps[1]))
    if len(trumps) > 2:
        return Advice(trumps[-1], Reason(LeadRule.DRIVE_OUT_TRUMPS))
    return None


def _lead_side_suit(count: Count) -> Advice:
    view = count.view
    partner = next(filter(count.is_partner, view.seats))
    trumpers = [seat for seat in opponents(view) if may_hold_trumps(count, (seat,))]
    suits = _avoiding(view, trumpers, count.side_suits)
    main = _longest(count, suits.values())
    tops = [cards for cards in suits.values() if count.is_top(cards[0])]
    # In no-trump the bidder's other winners will keep, and they guard their suits meanwhile.
    building = not view.trumps and view.seat == view.details.bidder and len(main) > 3
    returns = [s for s in count.partners_suits() if s in suits and s not in view.shown_out(partner)]
    bidders_suit_first = returns and partner == view.details.bidder
    if tops and not bidders_suit_first and (not building or main in tops):
        return Advice(_longest(count, tops)[0], Reason(LeadRule.TOP_CARD))
    if building:
        return _open(count, main, ())
    if returns:
        return Advice(suits[returns[0]][0], Reason(LeadRule.RETURN_PARTNERS_SUIT, seat=partner))
    helpless = [] if may_hold_trumps(count, (partner,)) else [partner]
    main = _longest(count, _avoiding(view, helpless, suits).values())
    return _open(count, main, (*trumpers, *helpless))


def _avoiding(view: SeatView, seats: list[Seat], suits: dict[Suit, Cards]) -> dict[Suit, Cards]:
    """The suits that none of `seats` has shown out of, if there are any."""
    lacking = {suit for seat in seats for suit in view.shown_out(seat)}
    return {suit: cards for suit, cards in suits.items() if suit not in lacking} or suits


def _longest(count: Count, suits: Iterable[Cards]) -> Cards:
    return max(suits, key=lambda cards: (len(cards), count.order.rank(cards[0])))


def _open(count: Count, cards: Cards, avoided: Seats) -> Advice:
    """Lead from `cards`. The reason names any longer suit that was passed over, and for whom."""
    passed_over = (
        (suit, seat)
        for suit, longer in count.side_suits.items()
        for seat in avoided
        if len(longer) > len(cards) and suit in count.view.shown_out(seat)
    )
    suit, seat = next(passed_over, (None, None))
    if len(cards) > 1 and stronger_out(count, cards[0]) == stronger_out(count, cards[1]):
        reason = Reason(LeadRule.SEQUENCE, cards[1], suit=suit, seat=seat, count=len(cards))
        return Advice(cards[0], reason)
    return Advice(cards[-1], Reason(LeadRule.LONG_SUIT, suit=suit, seat=seat, count=len(cards)))


def _partner_is_safe(count: Count) -> bool:
    winner, best = count.order.winning(count.view.plays)
    return count.is_partner(winner) and (count.is_last or count.is_top(best))


def _follow_suit(count: Count, cards: Cards) -> Advice:
    winner, best = count.order.winning(count.view.plays)
    beating = count.beating(cards, best)

    def play(card: Card, rule: FollowRule) -> Advice:
        return Advice(card, Reason(rule, best, seat=winner))

    if _partner_is_safe(count):
        return play(cards[-1], FollowRule.PARTNER_IS_SAFE)
    if not beating:
        return play(cards[-1], FollowRule.CANNOT_WIN)
    if count.is_last:
        return play(beating[-1], FollowRule.WIN_CHEAPLY)
    threats = stronger_out(count, beating[0])
    equal = [card for card in beating if stronger_out(count, card) == threats][-1]
    if not threats:
        return play(equal, FollowRule.TOP_CARD)
    if len(count.view.plays) == 1:
        return play(cards[-1], FollowRule.SECOND_LOW)
    return play(equal, FollowRule.THIRD_HIGH)


def _when_void(count: Count) -> Advice:
    winner, best = count.order.winning(count.view.plays)
    rule = FollowRule.PARTNER_IS_SAFE if _partner_is_safe(count) else FollowRule.CANNOT_WIN
    if rule is FollowRule.CANNOT_WIN and (winning := count.beating(count.trumps, best)):
        return Advice(winning[-1], Reason(FollowRule.TRUMP, best, seat=winner))
    return Advice(least_useful(count), Reason(rule, best, seat=winner))


def worth_keeping(count: Count, cards: Cards) -> int:
    """How many of a suit's cards are top cards, or are a second-best card and its guard."""
    tops = sum(map(count.is_top, cards))
    guarded = len(cards) > 1 and len(stronger_out(count, cards[0])) == 1
    return 2 if guarded else tops


def least_useful(count: Count) -> Card:
    """The weakest card of the shortest side suit that can spare one."""
    suits = list(count.side_suits.values())
    if not suits:
        return count.trumps[-1]
    spare = [cards for cards in suits if len(cards) > worth_keeping(count, cards)]
    losers = [cards for cards in suits if not count.is_top(cards[-1])]
    return min(spare or losers or suits, key=lambda s: (len(s), count.order.rank(s[0])))[-1]
