"""What one seat knows, as features. Nothing here reads a hidden card.

A change to any of them calls for training every game's networks again.
"""

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.networks.network import TABLE, Thought, note
from oddtrick.engine.playouts.coding import SUITED
from oddtrick.engine.playouts.looking import (
    FAR,
    KINDS,
    NEXT,
    PREVIOUS,
    PRIZES,
    SELF,
    TRUMP,
    above,
    by_worth,
    declarers_slot,
    holding,
    interleaving,
    kind_of,
    known_cards,
    near_allies,
    note_if,
    note_needs,
    own_cards,
    prize_of,
    put_in_order,
    slot_of,
    standings,
    still_out,
)
from oddtrick.engine.playouts.position import CALLS, FIRST, LAST, MANNERS, NO_SUIT, Position

_STANCES = 13


@inner
def describe_seat(position: Position, seat: int, thought: Thought) -> None:
    hand, out = own_cards(position, seat), still_out(position, seat)
    side, led, left = position.allies[seat], position.led, position.left
    put_in_order(position, hand, thought)
    my_trumps, trumps_out = size(hand & position.trumps), size(out & position.trumps)
    to_come = position.waiting & ~(1 << seat)
    foes, friends = to_come & ~side, to_come & side
    stance = void = 0
    if led != NO_SUIT:
        stance = 1 + 4 * min(size(foes), 2) + 2 * (friends != 0) + (side >> position.winner & 1)
        void = int(holding(hand, led) == 0)
    declarer, discarding = declarers_slot(position, seat), int(position.discards > 0)
    need = position.targets[seat] - position.totals[seat]
    urge = 1 + (need <= 1) + (need <= 0) if position.exact else 0

    thought.noted = 0
    for block in range(TABLE):
        suit = thought.suits[block]
        kind, length = kind_of(position, suit), size(holding(hand, suit))
        thought.next_row = 0
        _note_holding(position, seat, thought, suit, stance)
        _note_history(position, seat, thought, suit)
        lacking = _lacking(position, suit, out, foes), _lacking(position, suit, out, friends)
        has_best = int(holding(hand, suit) > holding(out, suit))
        note(thought, (kind, lacking[0], lacking[1], my_trumps, has_best), (KINDS, 4, 4, 2, 2))
        note(thought, (kind, length, my_trumps, trumps_out), (KINDS, 4, 7, 10))
        note(thought, (kind, void, stance, left // 2), (KINDS, 2, _STANCES, 7))
        rounds, opener = position.rounds[suit] + 0, position.openers[suit]
        opened = 1 + (opener != seat) + (~side >> opener & 1) if rounds else 0
        note(thought, (kind, rounds, opened, declarer, discarding), (KINDS, 3, 4, 5, 2))
        note(thought, (int(kind == TRUMP), urge, position.seats - 2, left), (2, 4, 6, 8))
        thought.ends[block] = thought.noted

    lead = 0 if led == NO_SUIT else 1 + (kind_of(position, led) == TRUMP)
    note(thought, (int(position.trumps == 0), stance, left), (2, _STANCES, 14))
    note(thought, (lead, void, my_trumps, trumps_out), (3, 2, 7, 10))
    note(thought, (near_allies(position, seat), declarer, position.played), (8, 5, 4))
    _note_table(position, seat, thought)
    thought.ends[TABLE] = thought.noted


@inner
def _lacking(position: Position, suit: int, out: int, seats: int) -> int:
    """Two bits: whether one of `seats` may trump the suit, and whether none can follow."""
    void = position.voids[suit] if holding(out, suit) else -1
    armed = ~position.voids[0] if suit and out & position.trumps else 0
    return int(2 * (seats & void & armed != 0) + (seats & ~void == 0))


@inner
def _note_holding(position: Position, seat: int, thought: Thought, suit: int, stance: int) -> None:
    hand, out = own_cards(position, seat), still_out(position, seat)
    held = holding(by_worth(position, hand), suit)
    live = holding(by_worth(position, hand | out), suit)
    pattern, length, kind = standings(held, live), size(held), kind_of(position, suit)
    role = 2 * kind + (suit == position.led)
    note(thought, (kind, pattern & 63, size(pattern >> 6)), (KINDS, 64, 5))
    note(thought, (kind, pattern >> 6 & 63), (KINDS, 64))
    note(thought, (role, length, size(live) - length), (2 * KINDS, 9, 13))
    note(thought, (kind, highest(held) + 1, lowest(held)), (KINDS, 16, 16))

    contested = position.best >> 4 == suit
    note(thought, (role, stance, int(contested), pattern & 7), (2 * KINDS, _STANCES, 2, 8))
    mine = theirs = over_my_cheapest = 0
    if contested:
        best = holding(by_worth(position, 1 << position.best), suit)
        better, others = held & -best, live & ~held
        mine, theirs = size(better), size(others & -best)
        over_my_cheapest = size(others & -(better & -better))
    facts = kind, stance, mine, theirs, over_my_cheapest
    note_if(contested, thought, facts, (KINDS, _STANCES, 4, 4, 3))

    drawing, trump = position.stock_size > 0, int(kind == TRUMP)
    on_offer = 1 + above(position.live, position.face_up) if position.face_up >> 4 == suit else 0
    facts_of_prize = trump, prize_of(position), position.played, pattern & 7
    note_if(drawing, thought, facts_of_prize, (2, PRIZES, 2, 8))
    note_if(on_offer > 0, thought, (trump, on_offer, length), (2, 14, 6))
    note_if(drawing, thought, (trump, position.stock_size // 4, length), (2, 7, 8))


@inner
def _note_history(position: Position, seat: int, thought: Thought, suit: int) -> None:
    """Adding 0 widens a byte, since the facts of a feature must all be as wide."""
    hand, out = own_cards(position, seat), still_out(position, seat)
    held = holding(by_worth(position, hand), suit)
    live = holding(by_worth(position, hand | out), suit)
    kind, first_row = kind_of(position, suit), thought.next_row
    trump, drawing = int(kind == TRUMP), position.stock_size > 0
    for other in range(position.seats):
        thought.next_row = first_row
        slot, count = slot_of(position, seat, other), position.count[other, suit] + 0
        near, is_near = slot - NEXT, SELF < slot < FAR
        first, last = position.rank[other, suit, FIRST] + 0, position.rank[other, suit, LAST] + 0
        opening = position.manner[other, suit, FIRST] + 0
        manner = position.manner[other, suit, LAST] + 0
        void, has_played = position.voids[suit] >> other & 1, is_near and count > 0
        standing = above(hand | out, 16 * suit + last)
        note_if(has_played, thought, (near, kind, opening, first // 2), (3, KINDS, MANNERS, 8))
        note_if(has_played, thought, (near, kind, manner, standing), (3, KINDS, MANNERS, 6))
        briefly = max(slot - PREVIOUS, 0), kind, 1 + manner if count else 0, void
        note_if(not is_near and count + void > 0, thought, briefly, (4, KINDS, MANNERS + 1, 2))

        sported = position.sported if other == position.declarer else 0
        seen = holding(by_worth(position, (known_cards(position, other) | sported) & out), suit)
        relation = (position.allies[seat] >> other & 1) + 2 * (other == position.declarer)
        signal = 2 if position.first_throw[other] == suit else int(first > last)
        state = near, kind, relation, void, count, signal, size(seen)
        note_if(is_near, thought, state, (3, KINDS, 4, 2, 3, 3, 2))
        is_seen = slot != SELF and seen != 0
        between = interleaving(held, held | seen, 6) if is_seen else 0
        best_seen = standings(seen, live) & 15 if is_seen else 0
        note_if(is_seen, thought, (kind, between), (KINDS, 127))
        note_if(is_seen, thought, (kind, size(seen), size(held)), (KINDS, 7, 7))
        note_if(is_seen, thought, (trump, best_seen, size(seen)), (2, 16, 4))

        room, age = position.room[other, suit] + 0, position.when[other, suit] - position.left
        note_if(drawing and is_near, thought, (trump, room, size(seen)), (2, 7, 4))
        note_if(drawing and has_played, thought, (trump, manner, age // 2), (2, MANNERS, 5))


@inner
def _note_table(position: Position, seat: int, thought: Thought) -> None:
    hand, out = own_cards(position, seat), still_out(position, seat)
    note_needs(position, seat, thought)
    first_row = thought.next_row
    for other in range(position.seats):
        thought.next_row = first_row
        call = position.calls[other] + 0
        note_if(call > 0, thought, (slot_of(position, seat, other), call), (7, CALLS))
    note(thought, (slot_of(position, seat, position.turn), position.discards), (7, 7))
    jokers = size(hand & ~SUITED), size(out & ~SUITED), int(position.exposes != 0)
    note(thought, jokers, (3, 3, 2))

    drawing, can_win = position.stock_size > 0, int(hand & position.beating != 0)
    counts = int(position.left <= position.scoring_from)
    rules = counts, position.free_play, position.stock_size // 2, position.played
    note_if(drawing, thought, rules, (2, 2, 14, 2))
    note_if(drawing, thought, (prize_of(position), position.played, can_win), (PRIZES, 2, 2))
    lone_card = position.blind >> seat & 1, can_win, position.left
    note_if(position.may_pass >> seat & 1 != 0, thought, lone_card, (2, 2, 8))
