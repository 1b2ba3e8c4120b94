"""A deal in play, as one record, and how a move changes it.

Seats are numbered clockwise from 0, and a set of seats has a bit for each.
"""

from typing import Any, TypeAlias

import numpy as np

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import compiled, inner
from oddtrick.engine.playouts.coding import LANE, SUITED, Floats, Ints

Position: TypeAlias = Any  # a record of POSITION

NOBODY = NO_SUIT = NO_CARD = NO_TARGET = -1
MOST_SEATS = 7
MOST_TRICKS = 26
LONGEST_STOCK = 50
CALLS = 24  # the different things that a seat's calls can have said
TEN, QUEEN = 8, 10
FIRST, LAST = 0, 1  # of a seat's cards in one lane
# A manner of play is four times one of these, and then two bits that `_remember` explains.
_LEAD, _SECOND, _LATER, _LAST_IN_TRICK, _OFF_SUIT = range(5)
MANNERS = 20

POSITION = np.dtype(
    [
        # The terms
        ("seats", np.int64),
        ("allies", np.int64, MOST_SEATS),  # each seat's side
        ("targets", np.int64, MOST_SEATS),  # the tricks that it needs
        ("exact", np.int64),  # whether a trick too many fails
        ("ducking", np.int64),  # whether everyone wants few tricks
        ("zero_sum", np.int64),  # whether one side is sure to take all that the other does not
        ("trumps", np.int64),  # the first lane, or no cards
        ("declarer", np.int64),
        ("exposes", np.int64),  # the seats whose hands lie open after the first trick
        ("scoring_from", np.int64),  # tricks count with this many left
        ("ends_if_won_by", np.int64),
        ("may_pass", np.int64),
        ("blind", np.int64),
        ("free_play", np.int64),
        # The cards
        ("hands", np.int64, MOST_SEATS),
        ("spare", np.int64),  # in no hand: undealt, face down in the stock or discarded
        ("live", np.int64),  # in a hand, spare or face up
        ("discards", np.int64),  # still to be made
        ("stock_size", np.int64),
        ("face_up", np.int64),
        ("stock", np.int8, LONGEST_STOCK),  # under the face-up card, with the next one last
        # What everyone has seen
        ("left", np.int64),  # tricks, the one in progress included
        ("scored", np.int64, MOST_SEATS),
        ("totals", np.int64, MOST_SEATS),  # scored by the seat's side
        ("shown", np.int64, MOST_SEATS),  # cards known to be in the hand
        ("sported", np.int64),  # cards that the declarer took, and may have discarded
        ("exposed", np.int64),  # the seats whose whole hands are known
        ("voids", np.int64, 4),  # the seats that have none of each lane
        ("calls", np.int8, MOST_SEATS),
        ("openers", np.int8, 4),  # who first led each lane
        ("rounds", np.int8, 4),
        ("first_throw", np.int8, MOST_SEATS),  # the lane of the seat's first discard to a trick
        # And of each seat in each lane
        ("room", np.int8, (MOST_SEATS, 4)),  # the most hidden cards that it can have
        ("count", np.int8, (MOST_SEATS, 4)),  # of those that it has played
        ("when", np.int8, (MOST_SEATS, 4)),  # the tricks that were left at the last of them
        ("rank", np.int8, (MOST_SEATS, 4, 2)),
        ("faced", np.int8, (MOST_SEATS, 4, 2)),  # the rank to beat, or else its own
        ("manner", np.int8, (MOST_SEATS, 4, 2)),
        # The trick in progress
        ("turn", np.int64),
        ("waiting", np.int64),  # yet to act, the seat to move included
        ("played", np.int64),
        ("led", np.int64),
        ("best", np.int64),
        ("winner", np.int64),
        ("beating", np.int64),  # the cards that would head it
    ],
    align=True,
)


@inner
def lay_out(position: Position, deal: Ints, randoms: Floats) -> None:
    """Put one deal's cards in place. `randoms` shuffles the stock; with none, it is left alone."""
    spare = live = deal[position.seats]
    for seat in range(position.seats):
        position.hands[seat] = deal[seat]
        live |= deal[seat]
    position.spare = spare
    position.live = live | 1 << position.face_up if position.stock_size else live
    if position.discards and size(position.hands[position.declarer]) == position.left:
        position.hands[position.declarer] |= spare  # the kitty had not been taken
        position.spare = 0
    for place in range(min(position.stock_size - 1, len(randoms))):
        other = int(randoms[place] * (place + 1))
        position.stock[place] = position.stock[other]
        position.stock[other] = lowest(spare)
        spare &= spare - 1


@inner
def make_move(position: Position, card: int) -> None:
    """Play or discard a card, or pass with NO_CARD."""
    seat = position.turn
    if card != NO_CARD:
        position.hands[seat] ^= 1 << card
        if position.discards:
            position.spare |= 1 << card
            position.discards -= 1
            return
        _add_to_trick(position, card)
    position.waiting &= ~(1 << seat)
    if not position.waiting:
        seat = position.winner
        _gather(position, _draw(position) if position.stock_size else NO_CARD)
        for other in range(position.seats):
            position.waiting |= (position.hands[other] != 0) << other
    position.turn = lowest(position.waiting >> seat << seat or position.waiting)


@compiled
def replay(position: Position, plays: Ints) -> None:
    """Record what everyone saw of the cards so far. The hands may be laid out afterwards.

    A row is a seat, its card, whether that ended the trick, and the card then turned face up.
    """
    for row in range(len(plays)):
        position.turn = plays[row, 0]
        _add_to_trick(position, plays[row, 1])
        if plays[row, 2]:
            _gather(position, plays[row, 3])


@inner
def _add_to_trick(position: Position, card: int) -> None:
    seat, bit = position.turn, 1 << card
    suit = card >> 4 if bit & SUITED else NO_SUIT
    if suit != NO_SUIT:
        _remember(position, card)
    position.live &= ~bit
    position.shown[seat] &= ~bit
    position.played += 1
    if position.led == NO_SUIT:
        position.led = suit
        if suit == NO_SUIT:
            position.winner = seat if position.winner == NOBODY else position.winner
        else:
            position.openers[suit] = position.openers[suit] if position.rounds[suit] else seat
            position.rounds[suit] += 1
    elif suit != position.led and not (position.free_play and position.stock_size):
        position.voids[position.led] |= 1 << seat
        position.room[seat, position.led] = 0
    if bit & position.beating:
        position.best, position.winner = card, seat
        position.beating = LANE << 16 * suit & -bit ^ bit | (position.trumps if suit else 0)


@inner
def _remember(position: Position, card: int) -> None:
    """A manner tells whether the card headed the trick or opened the suit, and then whether the
    trick was already the side's or, with a stock, was for a good card.
    """
    seat, suit = position.turn, card >> 4
    place, heads, context = _LEAD, int(position.rounds[suit] == 0), 0
    if position.led != NO_SUIT:
        place = _LAST_IN_TRICK if position.played == position.seats - 1 else _LATER
        place = _SECOND if place == _LATER and position.played == 1 else place
        place = place if suit == position.led else _OFF_SUIT
        heads, context = position.beating >> card & 1, position.allies[seat] >> position.winner & 1
    if position.stock_size:
        context = int(position.trumps >> position.face_up & 1 or position.face_up & 15 >= QUEEN)
    if place == _OFF_SUIT and not heads and position.first_throw[seat] == NO_SUIT:
        position.first_throw[seat] = suit
    faced = position.best if position.best >> 4 == suit else card
    for which in range(min(position.count[seat, suit], LAST), LAST + 1):
        position.rank[seat, suit, which] = card & 15
        position.faced[seat, suit, which] = faced & 15
        position.manner[seat, suit, which] = 4 * place + 2 * heads + context
    position.count[seat, suit] += 1
    position.when[seat, suit] = position.left
    position.room[seat, suit] -= ~position.shown[seat] >> card & 1


@inner
def _draw(position: Position) -> int:
    """Refill the two hands, and give the next face-up card."""
    rest = position.stock_size - 2
    drawn = 1 << position.stock[rest]
    position.hands[position.winner] |= 1 << position.face_up
    position.hands[1 - position.winner] |= drawn
    position.spare &= ~drawn
    if not rest:
        return NO_CARD
    position.spare &= ~(1 << position.stock[rest - 1])
    face_up: int = position.stock[rest - 1]
    return face_up


@inner
def _gather(position: Position, face_up: int) -> None:
    winner = position.winner
    if position.left <= position.scoring_from:
        position.scored[winner] += 1
        for seat in range(position.seats):
            position.totals[seat] += position.allies[winner] >> seat & 1
    position.left = 0 if position.ends_if_won_by >> winner & 1 else position.left - 1
    position.exposed |= position.exposes
    if position.stock_size:
        position.shown[winner] |= 1 << position.face_up
        position.voids[position.face_up >> 4] &= ~(1 << winner)
        for suit in range(4):
            position.voids[suit] &= 1 << winner
            position.room[1 - winner, suit] += 1
        position.stock_size -= 2
        position.face_up = face_up
        position.exposed = 0 if position.stock_size else 0b11  # counting tells all
    position.played, position.led, position.best, position.winner = 0, NO_SUIT, NO_CARD, NOBODY
    position.beating = SUITED
