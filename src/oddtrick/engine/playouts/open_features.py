"""Every hand as features, for the critic. Seats count from the one to move.

A change to any of them calls for training every game's networks again.
"""

from oddtrick.engine.bits import size
from oddtrick.engine.compiling import inner
from oddtrick.engine.networks.network import TABLE, Thought, note
from oddtrick.engine.playouts.coding import LANE, SUITED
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
    near_allies,
    note_if,
    note_needs,
    prize_of,
    put_in_order,
    slot_of,
    standings,
)
from oddtrick.engine.playouts.position import NO_SUIT, NOBODY, Position

Four = tuple[int, int, int, int]


@inner
def describe_all(position: Position, thought: Thought) -> None:
    turn, played = position.turn, position.played
    put_in_order(position, position.hands[turn], thought)
    quarters = _quarters(position)
    in_play = by_worth(position, quarters[0] | quarters[1] | quarters[2] | quarters[3])
    winner = 0 if position.winner == NOBODY else slot_of(position, turn, position.winner)
    allies, declarer = near_allies(position, turn), declarers_slot(position, turn)

    thought.noted = 0
    for block in range(TABLE):
        suit = thought.suits[block]
        kind, led = kind_of(position, suit), int(suit == position.led)
        thought.next_row = 0
        _note_lie(position, thought, suit, quarters)
        _note_hands(position, thought, suit, quarters)
        contested = position.best >> 4 == suit
        beaten_by = 1 + above(in_play, position.best) if contested else 0
        if contested and position.ducking:
            beaten_by = 1 + size(holding(in_play, suit)) - above(in_play, position.best)
        note(thought, (kind, led, played, winner, beaten_by), (KINDS, 2, 4, 4, 6))
        note(thought, (kind, allies, declarer, position.discards), (KINDS, 8, 5, 2))
        thought.ends[block] = thought.noted

    _note_trick(position, thought, winner)
    note(thought, (int(position.trumps == 0), played, position.left), (2, 4, 27))
    note_needs(position, turn, thought)
    hand = position.hands[turn]
    kept = position.discards, size(hand & ~SUITED), size(hand & position.trumps)
    note_if(position.discards > 0, thought, kept, (7, 3, 10))
    counts, exposes = int(position.left <= position.scoring_from), int(position.exposes != 0)
    rules = counts, position.free_play, exposes, position.exact, position.seats - 2
    note(thought, rules, (2, 2, 2, 2, 6))
    thought.ends[TABLE] = thought.noted


@inner
def _quarters(position: Position) -> Four:
    """The cards in play, `by_worth`: the mover's, the next seat's, all others' and the previous.

    With a stock there are two seats, and the last two are the stock and its face-up card.
    """
    own = following = across = previous = 0
    if position.stock_size:
        across, previous = position.spare, 1 << position.face_up
    for seat in range(position.seats):
        slot, hand = slot_of(position, position.turn, seat), position.hands[seat] & SUITED
        hand = by_worth(position, hand)
        if slot == SELF:
            own = hand
        elif slot == NEXT:
            following = hand
        elif slot == PREVIOUS:
            previous = hand
        else:
            across |= hand
    return own, following, across, previous


@inner
def _owners(odd: int, far: int, cards: int, most: int) -> int:
    """A number for which quarters hold some cards, of which there may be fewer than `most`."""
    count = min(max(cards, 0), most)
    ones = (1 << count) - 1
    return ((1 << 2 * count) - 1) // 3 + ((odd & ones) << count | far & ones)


@inner
def _note_lie(position: Position, thought: Thought, suit: int, quarters: Four) -> None:
    own, following = holding(quarters[0], suit), holding(quarters[1], suit)
    across, previous = holding(quarters[2], suit), holding(quarters[3], suit)
    live, kind = own | following | across | previous, kind_of(position, suit)
    # Together, these two say who holds each card.
    odd, far = standings(following | previous, live), standings(across | previous, live)
    cards = size(live)
    note(thought, (kind, _owners(odd, far, cards, 4)), (KINDS, 341))
    note_if(cards > 4, thought, (kind, _owners(odd >> 4, far >> 4, cards - 4, 3)), (KINDS, 85))
    note_if(cards > 7, thought, (kind, _owners(odd >> 7, far >> 7, cards - 7, 3)), (KINDS, 85))
    lengths = kind, size(own), size(following), size(across), size(previous)
    note(thought, lengths, (KINDS, 5, 5, 5, 5))
    facts = int(position.ducking), position.played, odd & 7, far & 7
    note_if(suit == position.led, thought, facts, (2, 4, 8, 8))

    drawing, trump, stage = position.stock_size > 0, int(kind == TRUMP), position.stock_size // 4
    note_if(drawing, thought, (trump, stage, size(own), size(following)), (2, 7, 8, 8))
    on_offer = trump, size(live & -previous), stage
    note_if(drawing and previous != 0, thought, on_offer, (2, 14, 7))


@inner
def _note_hands(position: Position, thought: Thought, suit: int, quarters: Four) -> None:
    live = holding(quarters[0] | quarters[1] | quarters[2] | quarters[3], suit)
    turn, kind, first_row = position.turn, kind_of(position, suit), thought.next_row
    ours = theirs = our_longest = their_longest = our_trumps = their_trumps = 0
    for seat in range(position.seats):
        thought.next_row = first_row
        held = holding(by_worth(position, position.hands[seat]), suit)
        slot, pattern = slot_of(position, turn, seat), standings(held, live)
        length, trumps = size(held), size(position.hands[seat] & position.trumps)
        ally = position.allies[turn] >> seat & 1
        if ally:
            ours |= held
            our_longest, our_trumps = max(our_longest, length), max(our_trumps, trumps)
        else:
            theirs |= held
            their_longest, their_trumps = max(their_longest, length), max(their_trumps, trumps)
        # Where tricks are bad, what matters about a seat is whether it is the declarer.
        role = int(seat == position.declarer) if slot == SELF or position.ducking else ally
        best = slot, kind, role, pattern & 31, size(pattern >> 5)
        note_if(slot < FAR, thought, best, (FAR, KINDS, 2, 32, 5))
        note_if(slot < FAR, thought, (slot, kind, role, length, trumps), (FAR, KINDS, 2, 9, 6))
        note_if(slot >= FAR, thought, (slot - FAR, kind, pattern & 7, length), (3, KINDS, 8, 4))
    note(thought, (kind, interleaving(ours, ours | theirs, 7)), (KINDS, 255))
    note(thought, (kind, our_longest, their_longest, standings(ours, live) & 7), (KINDS, 7, 7, 8))
    note(thought, (kind, our_trumps, their_trumps, position.left // 2), (KINDS, 6, 6, 7))


@inner
def _note_trick(position: Position, thought: Thought, winner: int) -> None:
    turn, side = position.turn, position.allies[position.turn]
    threats = can_win = ours = 0
    if position.led != NO_SUIT:
        ours = side >> position.winner & 1
        for seat in range(position.seats):
            if position.waiting >> seat & 1:
                hand, slot = position.hands[seat], slot_of(position, turn, seat)
                following = hand & LANE << 16 * position.led
                heads = int((following or hand) & position.beating != 0)
                threats |= (2 * (following == 0) + heads) << 2 * slot & 63
                can_win |= heads << (0 if seat == turn else 1 + (side >> seat & 1))
    note(thought, (position.played, winner, threats), (4, 4, 64))
    note(thought, (position.played, ours, can_win), (4, 2, 8))
    prize = prize_of(position), position.played, threats & 3
    note_if(position.stock_size > 0, thought, prize, (PRIZES, 2, 4))
