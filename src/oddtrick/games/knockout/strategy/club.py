"""`club` at Knockout whist. It differs from the first Tips only on lead, with a full hand."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.games.knockout.strategy import KnockoutRule, steady
from oddtrick.rules.cards import Card
from oddtrick.rules.view import SeatView

WEAK_TRUMP = 3  # or more higher ones unseen


class KnockoutClubRule(Enum):
    KEEP_WEAK_TRUMPS = auto()
    HIGHER_CARD_FIRST = auto()
    WEAK_SUIT_FIRST = auto()
    SHORT_SUIT_FIRST = auto()


def club(view: SeatView) -> Advice:
    usual = steady(view)
    leads = (KnockoutRule.LEAD_FROM_MANY_TRUMPS, KnockoutRule.LEAD_BEST_SIDE_CARD)
    if usual.reason.rule not in leads or view.trumps is None:
        return usual
    count = Count(view)
    may_ruff = any(view.trumps not in view.shown_out(seat) for seat in view.still_to_play)
    if not count.side_suits or not may_ruff:
        return usual
    if usual.reason.rule is KnockoutRule.LEAD_FROM_MANY_TRUMPS:
        return _keep_trumps(count) or usual
    if len(count.side_suits) == 1:
        return usual
    if count.trumps:
        return Advice(_top_of_weakest_suit(count), Reason(KnockoutClubRule.WEAK_SUIT_FIRST))
    cards = min(
        count.side_suits.values(), key=lambda cards: (len(cards), -view.order.rank(cards[0]))
    )
    if cards[0] == usual.move:
        return usual
    return Advice(cards[0], Reason(KnockoutClubRule.SHORT_SUIT_FIRST, usual.move))


def _top_of_weakest_suit(count: Count) -> Card:
    return min((cards[0] for cards in count.side_suits.values()), key=count.order.rank)


def _keep_trumps(count: Count) -> Advice | None:
    view, best, card = count.view, count.trumps[0], _top_of_weakest_suit(count)
    higher = len(count.beating(count.out_of(view.trumps), best))
    # Whoever is behind needs every trick to name the next trumps, and must take the risk.
    if higher < WEAK_TRUMP or view.tricks[view.seat] < max(view.tricks.values()):
        return None
    if view.details.chooser != view.seat:
        return Advice(card, Reason(KnockoutClubRule.KEEP_WEAK_TRUMPS, best, count=higher))
    if len(view.hand) == 2 and view.order.rank(card) > view.order.rank(best):
        return Advice(card, Reason(KnockoutClubRule.HIGHER_CARD_FIRST, best, count=higher))
    return None
