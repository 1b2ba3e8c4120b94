"""What a player who counts the cards can work out from their own view."""

from collections.abc import Iterable

from oddtrick.rules.cards import SUITS, Card, Cards, Suit
from oddtrick.rules.view import SeatView

STRONG_RUN = 2  # the most cards that may be out above a run that is worth leading


class Count:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.order = view.order
        # The hand, suit by suit and the best card first.
        self.suits = {suit: self.order.of_suit(view.hand, suit) for suit in SUITS}
        self.trumps = self.suits[view.trumps] if view.trumps else ()
        self.side_suits = {
            suit: cards for suit, cards in self.suits.items() if cards and suit != view.trumps
        }

    def out_of(self, suit: Suit | None) -> Cards:
        """The cards of a suit that are neither played nor in this hand."""
        return self.order.of_suit(self.view.unseen, suit)

    def is_top(self, card: Card) -> bool:
        """Whether no higher card of its suit is still out."""
        rank = self.order.rank(card)
        return all(self.order.rank(other) < rank for other in self.out_of(self.order.suit(card)))

    def has_strong_run(self, cards: Cards) -> bool:
        """Whether a suit's best two are as good as each other, with few cards out above them."""
        out = self.out_of(self.order.suit(cards[0]))
        first, *second = (len(self.beating(out, card)) for card in cards[:2])
        return second == [first] and first <= STRONG_RUN

    @property
    def side_losers(self) -> int:
        """How many cards outside trumps are not top cards."""
        return sum(not self.is_top(card) for cards in self.side_suits.values() for card in cards)

    def beating(self, cards: Iterable[Card], best: Card) -> Cards:
        return tuple(card for card in cards if self.order.beats(card, best))

    def is_partner(self, seat: str) -> bool:
        return seat != self.view.seat and seat in self.view.side_of(self.view.seat)

    def partners_suits(self) -> list[Suit]:
        """The suits that partner has led, the earliest first."""
        leads = (trick.plays[0] for trick in self.view.past_tricks)
        suits = (self.order.suit(card) for seat, card in leads if self.is_partner(seat))
        return list(dict.fromkeys(filter(None, suits)))

    @property
    def is_last(self) -> bool:
        """Whether every other player has played to this trick."""
        return not self.view.still_to_play
