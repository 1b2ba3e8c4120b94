"""A deal in play, as one record, and how a move changes it.

Seats are numbered clockwise from 0, and a set of seats has a bit for each.
"""

from typing import Any, TypeAlias

import numpy as np

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.playouts.coding import LANE, SUITED, Floats, Ints

Position: TypeAlias = Any  # a record of POSITION

NOBODY = NO_SUIT = NO_CARD = -1
MOST_SEATS = 7
LONGEST_STOCK = 50

POSITION = np.dtype(
    [
        # The terms
        ("seats", np.int64),
        ("allies", np.int64, MOST_SEATS),  # each seat's side
        ("trumps", np.int64),  # the first lane, or no cards
        ("declarer", np.int64),
        ("target", np.int64),
        ("exposed_from", np.int64),  # the declarer's hand lies open with this many tricks left
        ("scoring_from", np.int64),  # and tricks count with this many
        ("ends_if_won_by", np.int64),
        ("may_pass", np.int64),
        ("blind", np.int64),
        ("free_play", np.int64),
        ("ducking", np.int64),  # whether anyone may want to be rid of a high card
        ("roles", np.int64, (MOST_SEATS, 3)),  # of each seat, by stage
        # The cards
        ("hands", np.int64, MOST_SEATS),
        ("spare", np.int64),  # in no hand: undealt, in the stock or discarded
        ("live", np.int64),  # in a hand or spare
        ("discards", np.int64),  # still to be made
        ("stock_size", np.int64),
        ("face_up", np.int64),
        ("stock", np.int8, LONGEST_STOCK),  # under the face-up card, with the next one last
        # The play so far
        ("left", np.int64),  # tricks, the one in progress included
        ("taken", np.int64, MOST_SEATS),
        ("scored", np.int64, MOST_SEATS),
        ("voids", np.int64, 4),  # the seats that have shown out of each lane
        ("openers", np.int64, 4),  # who first led it
        # The trick in progress
        ("turn", np.int64),
        ("waiting", np.int64),  # yet to act, the seat to move included
        ("led", np.int64),
        ("best", np.int64),
        ("winner", np.int64),
        ("beating", np.int64),  # the cards that would head it
    ],
    align=True,
)


@inner
def lay_out(position: Position, deal: Ints, randoms: Floats) -> None:
    """Put one deal's cards in place. `randoms` shuffles the stock."""
    spare = live = deal[position.seats]
    for seat in range(position.seats):
        position.hands[seat] = deal[seat]
        live |= deal[seat]
    position.spare, position.live = spare, live
    if position.discards and size(position.hands[position.declarer]) == position.left:
        position.hands[position.declarer] |= spare  # the kitty had not been taken
        position.spare = 0
    for place in range(position.stock_size - 1):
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
        _gather(position)
    position.turn = lowest(position.waiting >> seat << seat or position.waiting)


@inner
def _add_to_trick(position: Position, card: int) -> None:
    seat, bit = position.turn, 1 << card
    suit = card >> 4 if bit & SUITED else NO_SUIT
    position.live ^= bit
    if position.led == NO_SUIT:
        position.led = suit
        if suit == NO_SUIT:
            position.winner = seat if position.winner == NOBODY else position.winner
        elif position.openers[suit] == NOBODY:
            position.openers[suit] = seat
    elif suit != position.led and not position.stock_size:
        position.voids[position.led] |= 1 << seat
    if bit & position.beating:
        position.best, position.winner = card, seat
        position.beating = LANE << 16 * suit & -bit ^ bit | (position.trumps if suit else 0)


@inner
def _gather(position: Position) -> None:
    winner = position.winner
    position.taken[winner] += 1
    position.scored[winner] += position.left <= position.scoring_from
    position.left = 0 if position.ends_if_won_by >> winner & 1 else position.left - 1
    if position.stock_size:
        position.stock_size -= 2
        drawn = 1 << position.stock[position.stock_size]
        position.hands[winner] |= 1 << position.face_up
        position.hands[1 - winner] |= drawn
        position.live |= 1 << position.face_up
        if position.stock_size:
            position.face_up = position.stock[position.stock_size - 1]
            position.live ^= 1 << position.face_up
    for seat in range(position.seats):
        position.waiting |= (position.hands[seat] != 0) << seat
    position.led, position.best, position.winner = NO_SUIT, NO_CARD, NOBODY
    position.beating = SUITED
