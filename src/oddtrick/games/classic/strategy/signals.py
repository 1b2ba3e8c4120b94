"""What the others' cards say, if they keep to the conventions. None of it is certain."""

from functools import cached_property

from oddtrick.bots.memory import Memory
from oddtrick.rules.cards import RANKS, Card, Cards, Suit
from oddtrick.rules.seats import Seat
from oddtrick.rules.tricks import Play
from oddtrick.rules.view import SeatView

SEVEN, EIGHT, TEN, JACK, QUEEN, KING, ACE = map(RANKS.index, "78TJQKA")
LONG_TRUMPS = 5  # enough to lead them, or to call for them
STRONG_TRUMPS = 4  # enough to echo, and to lead from with good side cards
ABOVE_FOURTH_BEST = 3


class Reading(Memory):
    """A memory of classic whist, with the signals read."""

    def __init__(self, view: SeatView) -> None:
        super().__init__(view)
        (self.left, self.right), (self.partner,) = self.opponents, self.allies

    def trumps_played_by(self, seat: Seat) -> int:
        played = self.view.played
        return sum(by == seat and self.view.order.is_trump(card) for by, card in played)

    def trumps_dealt(self) -> int:
        return len(self.trumps) + self.trumps_played_by(self.me)

    def is_hopeless(self, cards: Cards) -> bool:
        """Whether the opponents may have a higher card for every one of a holding."""
        return len(self.above(self.against(cards[0][0]), cards[0])) >= len(cards)

    def ceiling(self, seat: Seat, suit: Suit) -> Play | None:
        """A card of a side suit above which `seat` probably has none, and who played it.

        It is the seat's own try as third hand, or an opponent's that it let win from third or last.
        """
        shown = []
        for trick in self.view.past_tricks if suit != self.trump_suit else ():
            plays = trick.plays
            if plays[0].move[0] != suit or not any(
                p.seat == seat and p.move[0] == suit for p in plays[2:]
            ):
                continue
            best = self.view.order.winning(plays)
            if plays[2].seat == seat and self.tries_to_win(plays, 2):
                shown += [plays[2]] * (self.rank[plays[2].move] < KING)  # a king may hide the ace
            elif best.move[0] == suit and best.seat not in self.view.side_of(seat):
                shown.append(best)
        return min(shown, key=lambda play: self.rank[play.move], default=None)

    def partners_suit(self) -> Suit | None:
        """The first side suit that partner led, other than in returning this seat's."""
        mine = None
        for seat, suit in self.leads:
            if suit != self.trump_suit:
                if seat == self.partner and suit != mine:
                    return suit
                if seat == self.me:
                    mine = mine or suit
        return None

    @cached_property
    def _side_cards(self) -> dict[tuple[Seat, Suit], list[tuple[int, int, Card]]]:
        """Each seat's cards in each side suit, with the trick and the place of each."""
        found: dict[tuple[Seat, Suit], list[tuple[int, int, Card]]] = {}
        for number, plays in enumerate(self.tricks if self.trump_suit else ()):
            for place, (seat, card) in enumerate(plays):
                if card[0] != self.trump_suit:
                    found.setdefault((seat, card[0]), []).append((number, place, card))
        return found

    def tries_to_win(self, plays: tuple[Play, ...], place: int) -> bool:
        """Whether a card took the lead in its trick, as more than a second hand's small card."""
        order, card = self.view.order, plays[place].move
        if place and not order.beats(card, order.winning(plays[:place]).move):
            return False
        if place != 1 or self.rank[card] >= EIGHT:
            return True
        return any(c[0] != card[0] or self.rank[c] < self.rank[card] for _, c in plays[2:3])

    @cached_property
    def _high_lows(self) -> dict[Seat, tuple[int, Cards]]:
        """The first needlessly high card and lower one from each seat, with the second's trick."""
        found: dict[Seat, tuple[int, Cards]] = {}
        for (seat, _), cards in self._side_cards.items():
            if len(cards) > 1 and self.rank[cards[0][2]] > self.rank[cards[1][2]]:
                (first, place, high), (second, later_place, low) = cards[:2]
                if later_place and not self.tries_to_win(self.tricks[first], place):
                    signal = second, (high, low)
                    found[seat] = min(found.get(seat, signal), signal)
        return found

    def high_low(self, seat: Seat | None) -> Cards:
        return self._high_lows[seat][1] if seat in self._high_lows else ()

    def shows_trumps(self, seat: Seat) -> bool:
        """Whether `seat` has led trumps or called for them."""
        return self.has_led(seat, self.trump_suit) or seat in self._high_lows

    def partners_echo(self) -> Cards:
        """Partner's high-low, if it began after this seat had led trumps or called for them."""
        if not (cards := self.high_low(self.partner)):
            return ()
        began = self._side_cards[self.partner, cards[0][0]][0][0]
        called = self.me in self._high_lows and self._high_lows[self.me][0] < began
        return cards if called or (self.me, self.trump_suit) in self.leads[:began] else ()

    def unanswered_call(self) -> Cards:
        if self.partner not in self._high_lows or self.partners_echo():
            return ()
        since, cards = self._high_lows[self.partner]
        return () if (self.me, self.trump_suit) in self.leads[since:] else cards

    def signal_begun(self, suit: Suit) -> Card | None:
        """This seat's only card so far in a suit, if that was needlessly high."""
        match self._side_cards.get((self.me, suit)):
            case [(number, place, card)] if self.rank[card] > self.rank[self.hand[suit][-1]]:
                return None if self.tries_to_win(self.tricks[number], place) else card
        return None

    def has_played(self, suit: Suit) -> bool:
        return (self.me, suit) in self._side_cards

    def sees_all_by_eleven(self) -> bool:
        """Whether a lead that is fourth best leaves no higher card in the two other hands."""
        leader, card = self.view.plays[0]
        first_lead = sum(seat == leader for seat, _ in self.leads) == 1
        if not first_lead or self.rounds(card[0]) > 1 or not SEVEN <= self.rank[card] < TEN:
            return False
        higher = self.above(self.may_hold(leader, card[0]), card)
        on_the_table = [c for c in self.view.trick if c[0] == card[0]]
        seen = self.above((*self.hand[card[0]], *on_the_table), card)
        by_eleven = ACE - self.rank[card] - ABOVE_FOURTH_BEST
        return len(seen) == by_eleven and len(higher) == ABOVE_FOURTH_BEST
