"""A moment of card play as plain numbers, which is all that the search knows of a game.

A set of cards is an int64 with a lane of 16 bits for each suit, trumps first. Ranks are relative:
a lane's lowest bit is the best card still in play, and the rest follow with no gaps.
"""

from typing import NamedTuple

from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.cards import SUITS, Card
from oddtrick.rules.seats import clockwise_from

LANE = 0x7FFF  # the first suit's cards; with jokers there are 15 trumps
SUITLESS = 1 << 15 | 1 << 31  # jokers in no-trump take the spare bit of a lane


class Position(NamedTuple):
    """The start of the current trick. Seats are numbered clockwise from its leader.

    Each trick is a point for one side: its winners, or their opponents if the goal is few tricks.
    The search counts the points of one side, the scorers.
    """

    hands: tuple[int, ...]  # with the cards on the table put back
    table: tuple[int, ...]  # those cards, in order of play
    bits: dict[Card, int]
    trumps: int  # LANE, or 0 in no-trump
    scorers: int  # a bit for each of their seats
    ducking: bool  # the goal is few tricks
    sudden_death: bool  # the deal stops at the first point that the scorers miss
    sheds_suitless: bool

    @property
    def tricks(self) -> int:
        return self.hands[0].bit_count()

    @property
    def is_low(self) -> bool:
        """Partners sit opposite, and both sides duck to the end, with no trumps."""
        is_plain = not (self.trumps or self.sudden_death or sum(self.hands) & SUITLESS)
        return self.ducking and is_plain and self.scorers in (0b0101, 0b1010)

    @property
    def scorer_to_move(self) -> bool:
        return bool(self.scorers >> len(self.table) & 1)


def position_of(play: CardPlay) -> Position:
    leader = play.trick[0].seat if play.trick else play.turn
    assert leader is not None
    seats = clockwise_from(leader, play.seats)
    held = {seat: list(play.hands[seat]) for seat in seats}
    for seat, card in play.trick:
        held[seat].append(card)
    bits = _bits(play, [card for hand in held.values() for card in hand])
    ducking, stoppers = play.terms.goal is Goal.FEWEST_TRICKS, play.terms.ends_if_won_by
    marked = stoppers or play.sides[0]
    scorers = [seat for seat in seats if (seat in marked) == ducking]
    return Position(
        hands=tuple(sum(1 << bits[card] for card in held[seat]) for seat in seats),
        table=tuple(bits[card] for _, card in play.trick),
        bits=bits,
        trumps=LANE if play.order.trumps else 0,
        scorers=sum(1 << seats.index(seat) for seat in scorers),
        ducking=ducking,
        sudden_death=bool(stoppers),
        sheds_suitless=play.terms.sheds_suitless,
    )


def _bits(play: CardPlay, cards: list[Card]) -> dict[Card, int]:
    order = play.order
    suits = sorted(SUITS, key=lambda suit: suit != order.trumps)
    free = {None: 15} | {suit: 16 * lane for lane, suit in enumerate(suits)}
    bits = {}
    for card in sorted(cards, key=order.rank, reverse=True):
        suit = order.suit(card)
        bits[card] = free[suit]
        free[suit] += 1 if suit else 16
    return bits
