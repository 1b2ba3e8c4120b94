"""What one seat knows for certain: the cards gone, the voids and the turn-up."""

from collections.abc import Iterable
from functools import cache

from oddtrick.rules.cards import JOKERS, PACK, SUITS, Card, Cards, Suit
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView


@cache
def _tables(order: CardOrder) -> tuple[dict[Card, Suit | None], dict[Card, int]]:
    cards = order.sorted(JOKERS + PACK)
    return {card: order.suit(card) for card in cards}, {card: order.rank(card) for card in cards}


class Memory:
    """For a game in which all follow suit. Every run of cards is of one suit, the best first."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.suit, self.rank = _tables(view.order)
        self.me, *others = clockwise_from(view.seat, view.seats)
        side = view.side_of(view.seat)
        self.allies = [seat for seat in others if seat in side]
        self.opponents = [seat for seat in others if seat not in side]
        self.tricks = [trick.plays for trick in view.past_tricks] + [view.plays] * bool(view.plays)
        self.hand, self.out = self._by_suit(view.hand), self._by_suit(view.unseen)
        self.trump_suit = view.trumps
        self.trumps = self.hand[view.trumps] if view.trumps else ()
        self.side_suits = {s: cards for s, cards in self.hand.items() if cards and s != view.trumps}
        # Cards that were shown, and the only seat that can still hold each.
        self.placed: dict[Card, Seat] = {view.turn_up: view.dealer} if view.turn_up else {}
        self.voids: set[tuple[Seat, Suit]] = set()
        self.leads: list[tuple[Seat, Suit]] = []
        for plays in self.tricks:
            led = None
            for seat, card in plays:
                if led and self.suit[card] != led:
                    self.voids.add((seat, led))
                elif not led and (led := self.suit[card]):
                    self.leads.append((seat, led))

    def _by_suit(self, cards: Iterable[Card]) -> dict[Suit, Cards]:
        suits: dict[Suit | None, list[Card]] = {suit: [] for suit in (*SUITS, None)}
        for card in sorted(cards, key=self.rank.__getitem__, reverse=True):
            suits[self.suit[card]].append(card)
        return {suit: tuple(suits[suit]) for suit in SUITS}

    def may_hold(self, seat: Seat, suit: Suit | None) -> Cards:
        if suit is None or (seat, suit) in self.voids:
            return ()
        return tuple([card for card in self.out[suit] if self.placed.get(card, seat) == seat])

    def against(self, suit: Suit | None) -> Cards:
        """The cards of a suit that either opponent may hold."""
        if suit is None:
            return ()
        holders = [seat for seat in self.opponents if (seat, suit) not in self.voids]
        if not holders:
            return ()
        return tuple([c for c in self.out[suit] if self.placed.get(c, holders[0]) in holders])

    def may_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether `seat` is known to have none of a side suit, and may hold a trump."""
        return (
            suit != self.trump_suit
            and not self.may_hold(seat, suit)
            and bool(self.may_hold(seat, self.trump_suit))
        )

    def above(self, cards: Cards, card: Card) -> Cards:
        rank = self.rank[card]
        return tuple([other for other in cards if self.rank[other] > rank])

    def above_all(self, cards: Cards, rivals: Cards) -> Cards:
        return self.above(cards, rivals[0]) if rivals else cards

    def masters(self, suit: Suit | None) -> Cards:
        """The seat's cards that no opponent can beat in their own suit."""
        return self.above_all(self.hand[suit], self.against(suit)) if suit else ()

    def in_sequence(self, suit: Suit) -> bool:
        """Whether no card that is still out lies between the seat's best two."""
        cards, out = self.hand[suit], self.out[suit]
        return len(cards) > 1 and self.above(out, cards[0]) == self.above(out, cards[1])

    def rounds(self, suit: Suit | None) -> int:
        """How many times a suit has been led, the present trick included."""
        return sum(led == suit for _, led in self.leads)

    def has_led(self, seat: Seat, suit: Suit | None) -> bool:
        return (seat, suit) in self.leads
