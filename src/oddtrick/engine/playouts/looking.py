"""Looking at a position from one seat: what it knows, and suits and seats by their roles."""

from oddtrick.engine.bits import size
from oddtrick.engine.compiling import inner
from oddtrick.engine.networks.network import Thought, note
from oddtrick.engine.networks.suits import places
from oddtrick.engine.playouts.coding import LANE
from oddtrick.engine.playouts.position import NO_TARGET, NOBODY, Position

PLAIN, TRUMP, DUCKED, KINDS = range(4)  # of suit
# Where a seat sits from another. Only a table of five or more has any from FAR on.
SELF, NEXT, ACROSS, PREVIOUS, FAR = range(5)
PRIZES = 14


@inner
def own_cards(position: Position, seat: int) -> int:
    return 0 if position.blind >> seat & 1 else int(position.hands[seat])


@inner
def still_out(position: Position, seat: int) -> int:
    """The cards that may yet be played against the seat. A declarer knows the discards."""
    discards = position.spare if seat == position.declarer else 0
    out: int = position.live & ~own_cards(position, seat) & ~discards
    return out


@inner
def known_cards(position: Position, seat: int) -> int:
    """Those that everyone knows the seat to hold."""
    return int(position.hands[seat] if position.exposed >> seat & 1 else position.shown[seat])


@inner
def slot_of(position: Position, seat: int, other: int) -> int:
    step: int = other - seat + (position.seats if other < seat else 0)
    if step > NEXT and step == position.seats - 1:
        return PREVIOUS
    return step if step <= ACROSS else step + 1


@inner
def near_allies(position: Position, seat: int) -> int:
    """A bit for each of NEXT, ACROSS and PREVIOUS."""
    allies = 0
    for other in range(position.seats):
        allies |= (position.allies[seat] >> other & 1) << slot_of(position, seat, other)
    return allies >> NEXT & 7


@inner
def declarers_slot(position: Position, seat: int) -> int:
    """Counting from 1, with 0 for nobody."""
    return 0 if position.declarer == NOBODY else 1 + slot_of(position, seat, position.declarer)


@inner
def defends(position: Position, seat: int) -> int:
    return (
        0 if position.declarer == NOBODY else int(~position.allies[seat] >> position.declarer & 1)
    )


@inner
def kind_of(position: Position, suit: int) -> int:
    return TRUMP if suit == 0 and position.trumps else DUCKED if position.ducking else PLAIN


@inner
def holding(cards: int, suit: int) -> int:
    return cards >> 16 * suit & LANE


@inner
def above(cards: int, card: int) -> int:
    """How many of the cards are higher in the same suit."""
    return size(holding(cards, card >> 4) >> (card & 15) + 1)


@inner
def by_worth(position: Position, cards: int) -> int:
    """With each lane upside down if tricks are bad, so that the best cards are the highest."""
    if not position.ducking:
        return cards
    cards = (
        (cards & 0x007F_007F_007F_007F) << 8
        | cards & 0x0080_0080_0080_0080
        | (cards >> 8 & 0x007F_007F_007F_007F)
    )
    cards = (
        (cards & 0x0707_0707_0707_0707) << 4
        | cards & 0x0888_0888_0888_0888
        | (cards >> 4 & 0x0707_0707_0707_0707)
    )
    return (
        (cards & 0x1111_1111_1111_1111) << 2
        | cards & 0x2AAA_2AAA_2AAA_2AAA
        | (cards >> 2 & 0x1111_1111_1111_1111)
    )


@inner
def standings(held: int, live: int) -> int:
    """A holding by rank among the live cards of its suit: bit 0 is the best, bit 1 the next."""
    return places(held >> 1, live >> 1) | (held & live & 1) << size(live >> 1)


@inner
def interleaving(held: int, live: int, most: int) -> int:
    """A number below 2 << `most`, for which of the best live cards are held, and how many live."""
    ones = (1 << min(size(live), most)) - 1
    return ones + (standings(held, live) & ones)


@inner
def prize_of(position: Position) -> int:
    """A number below PRIZES for the face-up card's worth."""
    if not position.stock_size:
        return 0
    higher = above(position.live, position.face_up)
    return int(7 * (position.trumps >> position.face_up & 1) + min(higher, 3) + min(higher // 3, 3))


@inner
def put_in_order(position: Position, hand: int, thought: Thought) -> None:
    """Trumps, then the suit led, then the hand's longest and strongest."""
    keys = thought.suits
    for suit in range(4):
        held = holding(hand, suit)
        role = 2 * (kind_of(position, suit) == TRUMP) + (suit == position.led)
        key, place = ((role << 4 | size(held)) << 15 | held) << 2 | 3 - suit, suit
        while place and keys[place - 1] < key:
            keys[place] = keys[place - 1]
            place -= 1
        keys[place] = key
    for block in range(4):
        keys[block] = 3 - (keys[block] & 3)


@inner
def note_if(
    applies: bool, thought: Thought, facts: tuple[int, ...], limits: tuple[int, ...]
) -> None:
    """A feature that does not apply keeps its rows, and is not read. Its facts may be anything."""
    note(thought, facts, limits)
    thought.noted -= not applies


@inner
def note_needs(position: Position, seat: int, thought: Thought) -> None:
    """The tricks that each seat still needs, or else those that it has."""
    first = thought.next_row
    for other in range(position.seats):
        thought.next_row = first
        standing = min(position.scored[other], 3)
        if position.targets[other] != NO_TARGET:
            standing = 4 + max(position.targets[other] - position.totals[other] + 1, 0)
        facts = slot_of(position, seat, other), standing, position.waiting >> other & 1
        note(thought, facts, (7, 12, 2))
    need = max(position.targets[seat] - position.totals[seat] + 1, 0)
    has_target = position.targets[seat] != NO_TARGET
    note_if(has_target, thought, (defends(position, seat), need, position.left), (2, 11, 14))
