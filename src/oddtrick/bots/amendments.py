"""What a memory for voids adds to `steady`, in any game where a side is playing to win tricks.

Each rule answers only where it has something to add to `steady`'s usual advice.
"""

from collections.abc import Collection
from enum import Enum, auto

from oddtrick.bots import tips
from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.bots.memory import Memory
from oddtrick.rules.cards import Card, Suit


class Amend(Enum):
    SURE_CARD = auto()
    CASH_UNOPPOSED = auto()
    PARTNERS_RUFF = auto()
    AVOID_PARTNERS_VOID = auto()
    RETURN_TRUMPS = auto()
    KEEP_CONTROL = auto()


def amended(memory: Memory, usual: Advice) -> Advice:
    if led := memory.view.order.suit_led(memory.view.plays):
        return _sure_card(memory, led, usual.move) or usual
    suit = memory.suit[usual.move]
    if suit not in memory.side_suits:
        return usual
    if usual.move in memory.masters(suit) and is_safe(memory, suit):
        return usual
    return _cash_unopposed(memory) or _partners_ruff(memory) or usual


def is_safe(memory: Memory, suit: Suit) -> bool:
    """Whether no opponent is known to be waiting to ruff a side suit."""
    return not any(memory.may_ruff(seat, suit) for seat in memory.opponents)


def another_lead(memory: Memory, avoided: Collection[Suit | None]) -> Card | None:
    """The Tips' lead from the safe side suits, apart from those `avoided`."""
    others = {
        suit: cards
        for suit, cards in memory.side_suits.items()
        if suit not in avoided and is_safe(memory, suit)
    }
    return tips.lead(Count(memory.view), others).move if others else None


def _sure_card(memory: Memory, led: Suit, usual: Card) -> Advice | None:
    view = memory.view
    winner, best = view.order.winning(view.plays)
    if winner in memory.allies or memory.suit[best] != led:
        return None
    sure = memory.above(memory.hand[led], best)
    for seat in view.still_to_play:
        if seat in memory.opponents:
            sure = memory.above_all(sure, memory.may_hold(seat, led))
    if not sure or sure[-1] == usual:
        return None
    return Advice(sure[-1], Reason(Amend.SURE_CARD, best, seat=winner))


def _cash_unopposed(memory: Memory) -> Advice | None:
    for suit, cards in memory.side_suits.items():
        if not memory.against(suit) and is_safe(memory, suit):
            return Advice(cards[0], Reason(Amend.CASH_UNOPPOSED))
    return None


def _partners_ruff(memory: Memory) -> Advice | None:
    for suit, cards in memory.side_suits.items():
        for ally in memory.allies:
            if memory.may_ruff(ally, suit) and is_safe(memory, suit):
                return Advice(cards[-1], Reason(Amend.PARTNERS_RUFF, seat=ally))
    return None


def _helpless(memory: Memory, suit: Suit) -> bool:
    """Whether the seat has allies, and none of them can follow a suit or ruff it."""
    held = (memory.may_hold(ally, s) for ally in memory.allies for s in (suit, memory.trump_suit))
    return bool(memory.allies) and not any(held)


def avoid_partners_void(memory: Memory, usual: Advice) -> Advice | None:
    suit = memory.suit[usual.move]
    if usual.move in memory.masters(suit):
        return None
    avoided = [other for other in memory.side_suits if _helpless(memory, other)]
    card = another_lead(memory, avoided) if suit in avoided else None
    return Advice(card, Reason(Amend.AVOID_PARTNERS_VOID, suit=suit)) if card else None


def return_trumps(memory: Memory, usual: Advice) -> Advice | None:
    suit, trumps = memory.trump_suit, memory.trumps
    if not trumps or usual.move in trumps or not memory.against(suit):
        return None
    for ally in memory.allies if not memory.has_led(memory.me, suit) else ():
        if memory.has_led(ally, suit) and memory.may_hold(ally, suit):
            return Advice(trumps[0], Reason(Amend.RETURN_TRUMPS, seat=ally))
    return None


def keep_control(memory: Memory, usual: Advice) -> Advice | None:
    """Hold the last trump back while two or more side cards can still lose the lead."""
    if memory.trumps != (usual.move,):
        return None
    losers = sum(len(cards) - len(memory.masters(s)) for s, cards in memory.side_suits.items())
    card = another_lead(memory, ()) if losers > 1 else None
    return Advice(card, Reason(Amend.KEEP_CONTROL, usual.move, count=losers)) if card else None
