"""What `club` lets go at bid whist: into the kitty, and when it cannot follow suit."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.contract_play import first_of, longest, losers, stronger
from oddtrick.bots.counting import Count
from oddtrick.bots.memory import Memory
from oddtrick.games.bid.strategy.play import worth_keeping
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView

# A side suit's worth to the bidder is its length, with these added.
FOR_A_STRONG_CARD = 2  # each of its first two that has at most one card out above it
FOR_NO_ROOM = 3  # if its losers cannot all go into the kitty


class LetGo(Enum):
    POOREST_SUIT = auto()
    CLEAR_A_SUIT = auto()
    NEITHER_LONG_NOR_GUARD = auto()
    FROM_LENGTH = auto()
    GIVE_SIGNAL = auto()


def put_away(view: SeatView, usual: Advice) -> Advice:
    memory = Memory(view)
    if not memory.suit[usual.move]:
        return usual
    return (_poorest_suit(memory) if view.trumps else _spare_in_no_trump(memory)) or usual


def _poorest_suit(memory: Memory) -> Advice | None:
    room = memory.view.details.kitty_size - memory.view.details.discarded

    def worth(cards: Cards) -> tuple[int, int]:
        strong = sum(stronger(memory, card) <= 1 for card in cards[:2])
        no_room = losers(memory, cards) > room
        return len(cards) + FOR_A_STRONG_CARD * strong + FOR_NO_ROOM * no_room, memory.rank[
            cards[0]
        ]

    suits = [cards for cards in memory.side_suits.values() if losers(memory, cards)]
    if not suits:
        return None
    cards = min(suits, key=worth)
    rule = LetGo.CLEAR_A_SUIT if losers(memory, cards) <= room else LetGo.POOREST_SUIT
    return Advice(cards[-1], Reason(rule))


def _spare_in_no_trump(memory: Memory) -> Advice | None:
    """The bidder keeps winners, the longest suit, and a second-best card with its guard."""
    main = longest(memory, memory.side_suits.values())
    spare = [
        cards
        for cards in memory.side_suits.values()
        if cards != main and losers(memory, cards)
        if len(cards) > 2 or stronger(memory, cards[0]) != 1
    ]
    if not spare:
        return None
    cards = min(spare, key=lambda cards: 2 * len(cards) + memory.rank[cards[-1]])
    return Advice(cards[-1], Reason(LetGo.NEITHER_LONG_NOR_GUARD, cards=main))


def throw(memory: Memory, usual: Advice) -> Advice:
    """In place of `usual`, a side card that the seat lets go as it cannot follow suit."""
    view = memory.view
    if view.seat == view.details.bidder:
        better = None if view.trumps else _spare_in_no_trump(memory)
    else:
        better = _from_length(memory)
    return _give_signal(memory) or first_of(usual, better)


def _from_length(memory: Memory) -> Advice | None:
    """An empty suit is of use only to a hand with trumps. In no-trump, partner's may yet run."""
    view, count = memory.view, Count(memory.view)
    if memory.trumps or (not view.trumps and view.details.bidder in memory.allies):
        return None
    spare = (c for c in memory.side_suits.values() if len(c) > worth_keeping(count, c))
    cards = longest(memory, (cards for cards in spare if losers(memory, cards)))
    return Advice(cards[-1], Reason(LetGo.FROM_LENGTH)) if cards else None


def first_discard(view: SeatView, seat: Seat) -> Card | None:
    """It says: do not lead this suit. A trump is no discard, and a joker has no suit to name."""
    thrown = (card for _, card in view.failures_to_follow(seat))
    return next((card for card in thrown if view.order.suit(card) not in (None, view.trumps)), None)


def _give_signal(memory: Memory) -> Advice | None:
    view = memory.view
    if first_discard(view, view.seat):
        return None
    count = Count(view)
    unwanted = [cards for cards in memory.side_suits.values() if not worth_keeping(count, cards)]
    if not unwanted:
        return None
    cards = min(unwanted, key=lambda cards: (len(cards), memory.rank[cards[0]]))
    return Advice(cards[-1], Reason(LetGo.GIVE_SIGNAL))
