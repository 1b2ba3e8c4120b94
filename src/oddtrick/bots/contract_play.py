"""`club`'s exceptions to the first Tips that hold wherever a bidder plays for a contract.

Each rule is given `steady`'s usual advice, and answers only where it applies.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.amendments import is_safe
from oddtrick.bots.counting import STRONG_RUN
from oddtrick.bots.memory import Memory
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.seats import Seat

ENDING = 4  # with so few cards, there is no time to wait
SMALL_CARD = 3  # the fewest cards that are out above one


class Patience(Enum):
    WAIT_SECOND = auto()
    ALLY_MAY_WIN = auto()
    KEEP_THE_TOP_CARD = auto()
    NO_NEW_SUIT = auto()


class Way(Enum):
    """Which card to lead, once the suit is chosen."""

    TOP_CARD = auto()
    HEAD_OF_RUN = auto()
    WEAKEST = auto()


@dataclass(frozen=True, kw_only=True)
class LeadReason(Reason):
    """Its `cards` are those of the suit led, and its `card` is the one that is kept, if any."""

    way: Way


def first_of(usual: Advice, *exceptions: Advice | None) -> Advice:
    """The first exception that applies. If that agrees with the Tips, their reason will do."""
    found = next(filter(None, exceptions), usual)
    return usual if found.move == usual.move else found


def stronger(memory: Memory, card: Card) -> int:
    """How many cards of its suit are out above a card."""
    suit = memory.suit[card]
    return len(memory.above(memory.out[suit], card)) if suit else 0


def heads_a_run(memory: Memory, cards: Cards) -> bool:
    return len(cards) > 1 and stronger(memory, cards[0]) == stronger(memory, cards[1])


def losers(memory: Memory, cards: Iterable[Card]) -> int:
    return sum(stronger(memory, card) > 0 for card in cards)


def longest(memory: Memory, suits: Iterable[Cards]) -> Cards:
    return max(suits, key=lambda cards: (len(cards), memory.rank[cards[0]]), default=())


def safe_suits(memory: Memory) -> dict[Suit, Cards]:
    return {suit: cards for suit, cards in memory.side_suits.items() if is_safe(memory, suit)}


def suit_to_build(memory: Memory) -> Cards:
    """The longest safe side suit in which the seat has no winner yet."""
    return longest(memory, (c for s, c in safe_suits(memory).items() if not memory.masters(s)))


def way_to_lead(memory: Memory, cards: Cards) -> Way:
    above = stronger(memory, cards[0])
    if not above:
        return Way.TOP_CARD
    return Way.HEAD_OF_RUN if above <= STRONG_RUN and heads_a_run(memory, cards) else Way.WEAKEST


def lead_from(
    memory: Memory, cards: Cards, rule: Enum, kept: Card | None = None, seat: Seat | None = None
) -> Advice | None:
    if not cards:
        return None
    way = way_to_lead(memory, cards)
    reason = LeadReason(rule, kept, cards, seat=seat, way=way)
    return Advice(cards[-1] if way is Way.WEAKEST else cards[0], reason)


def _is_new(memory: Memory, card: Card) -> bool:
    suit = memory.suit[card]
    return suit in memory.side_suits and not memory.rounds(suit)


def no_new_suit(memory: Memory, usual: Advice, among: Collection[Suit]) -> Advice | None:
    """For a defender: whoever opens a suit is apt to give a trick away in it."""
    if not _is_new(memory, usual.move):
        return None
    played = longest(memory, (memory.hand[suit] for suit in among if memory.rounds(suit)))
    return lead_from(memory, played, Patience.NO_NEW_SUIT, usual.move)


def keep_the_top_card(memory: Memory, usual: Advice) -> Advice | None:
    """For a defender: a lone ace that is led catches only small cards."""
    card = usual.move
    if not memory.trump_suit or len(memory.view.hand) <= ENDING or not _is_new(memory, card):
        return None
    if stronger(memory, card) or heads_a_run(memory, memory.hand[card[0]]):
        return None
    return lead_from(memory, suit_to_build(memory), Patience.KEEP_THE_TOP_CARD, card)


def _last_ally(memory: Memory) -> Seat | None:
    to_come = memory.view.still_to_play
    return to_come[-1] if to_come and to_come[-1] in memory.allies else None


def wait_second(memory: Memory, usual: Advice, bidder: Seat) -> Advice | None:
    """Second hand keeps a top card, unless the bidder is there to profit."""
    view, ally = memory.view, _last_ally(memory)
    if not ally or len(view.plays) != 1 or bidder in view.still_to_play:
        return None
    (led,), suit = view.trick, memory.suit[view.trick[0]]
    if not suit or not memory.may_hold(ally, suit):
        return None
    beating = memory.above(memory.hand[suit], led)
    if usual.move not in beating or stronger(memory, usual.move):
        return None
    if stronger(memory, beating[-1]):
        card = beating[-1]
    elif view.trumps and stronger(memory, led) >= SMALL_CARD:
        card = memory.hand[suit][-1]
    else:
        return None
    reason = Reason(Patience.WAIT_SECOND, usual.move, seat=ally)
    return Advice(card, reason) if stronger(memory, card) else None


def ally_may_win(memory: Memory, usual: Advice, spare: Card) -> Advice | None:
    """Save a trump that would win, and play `spare`, if an ally who plays last may win anyway."""
    view, ally = memory.view, _last_ally(memory)
    winner, best = view.order.winning(view.plays)
    led = view.order.suit_led(view.plays)
    if not ally or winner in memory.allies or memory.suit[best] != led:
        return None
    if usual.move not in memory.trumps or view.order.beats(spare, best):
        return None
    if not memory.above(memory.may_hold(ally, led), best):
        return None
    return Advice(spare, Reason(Patience.ALLY_MAY_WIN, usual.move, seat=ally))
