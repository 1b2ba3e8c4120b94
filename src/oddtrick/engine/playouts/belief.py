"""What the calls and the play so far suggest about where each hidden card lies.

For each suit and each other seat, the network says what some marks are worth, such as "the best
hidden card" or "lower than the card that it played". A card's weight is from the marks that it has.
"""

from oddtrick.engine.bits import lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.exponential import exp
from oddtrick.engine.networks.network import OUTPUT, TABLE, Network, Thought, fire, think
from oddtrick.engine.playouts.coding import CODES, SUITED, Floats
from oddtrick.engine.playouts.looking import (
    FAR,
    NEXT,
    above,
    holding,
    known_cards,
    slot_of,
    still_out,
)
from oddtrick.engine.playouts.position import FIRST, LAST, QUEEN, TEN, Position
from oddtrick.engine.playouts.seat_features import describe_seat

_MARKS, _MARKS_FROM_FAR = 16, 5
_SUREST = 8.0  # so nothing that the rules allow is ever ruled out


@inner
def hidden_from(position: Position, seat: int) -> int:
    hidden = still_out(position, seat)
    for other in range(position.seats):
        hidden &= ~known_cards(position, other)
    return int(hidden & ~(1 << position.face_up)) if position.stock_size else hidden


@inner
def block_of(thought: Thought, card: int) -> int:
    for block in range(TABLE):
        if thought.suits[block] == card >> 4 and SUITED >> card & 1:
            return OUTPUT + block
    return OUTPUT + TABLE


@inner
def _beside(position: Position, holder: int, card: int, which: int) -> int:
    """Two marks: below both a card that the holder played and the one it faced, and between."""
    played, faced = (
        position.rank[holder, card >> 4, which],
        position.faced[holder, card >> 4, which],
    )
    if card & 15 < min(played, faced):
        return 1
    return 2 if card & 15 < max(played, faced) else 0


@inner
def units_of(position: Position, seat: int, holder: int, card: int, hidden: int) -> int:
    """A bit for each unit of the card's block that bears on the holder's having it."""
    rank, suit, higher = card & 15, card >> 4, above(hidden, card)
    marks = 1 | (position.sported >> card & 1) << 15
    if SUITED >> card & 1:
        marks |= (higher == 0) << 1 | (rank >= TEN) << 2 | (higher == 1) << 5 | (higher == 2) << 6
        marks |= (rank >= 12) << 7 | (rank >= QUEEN) << 8 | (rank >= 6) << 9 | (rank >= 3) << 10
        if position.count[holder, suit]:
            marks |= _beside(position, holder, card, LAST) << 3
            marks |= _beside(position, holder, card, FIRST) << 11
            marks |= (rank == position.rank[holder, suit, FIRST] - 1) << 13
        shown = holding(position.shown[holder], suit)
        marks |= (shown != 0 and rank < lowest(shown)) << 14
    slot = slot_of(position, seat, holder)
    if slot < FAR:
        return int(marks << _MARKS * (slot - NEXT))
    first = _MARKS * (FAR - NEXT) + _MARKS_FROM_FAR * (slot - FAR)
    return int((marks & (1 << _MARKS_FROM_FAR) - 1) << first)


@inner
def believe(
    belief: Network, position: Position, seat: int, thought: Thought, weights: Floats
) -> None:
    """Fill `weights` by holder and code. The last holder is the spare cards, and has 1 for each."""
    describe_seat(position, seat, thought)
    think(belief, thought)
    for block in range(TABLE + 1):
        fire(belief, thought, OUTPUT + block)
    for holder in range(position.seats + 1):
        for code in range(CODES):
            weights[holder, code] = 1
    cards = hidden = hidden_from(position, seat)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        block = block_of(thought, card)
        for holder in range(position.seats):
            if holder != seat:
                logarithm, units = 0.0, units_of(position, seat, holder, card, hidden)
                while units:
                    logarithm += thought.units[block, lowest(units)]
                    units &= units - 1
                weights[holder, card] = exp(min(max(logarithm, -_SUREST), _SUREST))
