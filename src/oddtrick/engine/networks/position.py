"""A deal in play, as one record. Seats are 0 to 3, clockwise, and partners sit opposite.

A card is 16 × its suit + its rank, from 0 for the two; a set of cards has a bit for each.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import compiled, inner

Position: TypeAlias = Any  # a record of POSITION

NONE = -1  # for a suit, a seat or a card
SUIT = 0x1FFF
PACK = 0x1FFF_1FFF_1FFF_1FFF
TEN, KING, ACE = 8, 11, 12
OFF_SUIT = 5  # as a manner of play; 1 to 4 are the places in a trick, and 0 is no card yet

# The styles of play. The first three are also the places of their networks. A loose player
# stands for everyone else: it has the policy's ideas, and often strays from them.
POLICY, STEADY, CLUB, LOOSE = range(4)

POSITION = np.dtype(
    [
        ("hands", np.int64, 4),  # empty where a hand is hidden
        ("live", np.int64),  # every card not yet played
        ("rng", np.uint64),  # so copies of a position meet the same luck
        ("turn", np.int64),
        ("trumps", np.int64),
        ("dealer", np.int64),
        ("turn_up", np.int64),
        ("left", np.int64),  # tricks, the one in progress included
        ("taken", np.int8, 2),  # tricks, by side
        ("styles", np.int8, 4),
        # The trick in progress
        ("played", np.int64),
        ("led", np.int64),
        ("best", np.int64),
        ("winner", np.int64),
        # What everyone has seen of each suit
        ("opener", np.int8, 4),
        ("rounds", np.int64, 4),
        ("voids", np.int8, 4),  # a bit for each seat
        # And of each seat's cards in it: how many, and the first and the last
        ("count", np.int8, (4, 4)),
        ("rank", np.int8, (4, 4, 2)),
        ("manner", np.int8, (4, 4, 2)),  # doubled, plus one if the card headed the trick
    ],
    align=True,
)


@inner
def holding(cards: int, suit: int) -> int:
    return cards >> 16 * suit & SUIT


@inner
def begin(position: Position, live: int, trumps: int, dealer: int, turn_up: int) -> None:
    """Set up a blank record for the lead from the dealer's left."""
    position.live, position.left = live, size(live) // 4
    position.trumps, position.dealer, position.turn_up = trumps, dealer, turn_up
    position.turn, position.led = (dealer + 1) & 3, NONE


@inner
def heads_trick(position: Position, card: int) -> bool:
    """Whether the card beats the best of a trick that has begun."""
    same_suit = card >> 4 == position.best >> 4
    return bool(card > position.best if same_suit else card >> 4 == position.trumps)


@inner
def play(position: Position, card: int) -> None:
    seat, suit = position.turn, card >> 4
    position.hands[seat] &= ~(1 << card)
    position.live &= ~(1 << card)
    if position.played == 0:
        position.led, heads = suit, True
        if position.rounds[suit] == 0:
            position.opener[suit] = seat
        position.rounds[suit] += 1
    else:
        heads = heads_trick(position, card)
    if heads:
        position.best, position.winner = card, seat
    position.played += 1

    manner = position.played if suit == position.led else OFF_SUIT
    if manner == OFF_SUIT:
        position.voids[position.led] |= 1 << seat
    for which in range(min(position.count[seat, suit], 1), 2):
        position.rank[seat, suit, which] = card & 15
        position.manner[seat, suit, which] = 2 * manner + heads
    position.count[seat, suit] += 1

    position.turn = (seat + 1) & 3
    if position.played == 4:
        position.taken[position.winner & 1] += 1
        position.left -= 1
        position.turn, position.played, position.led = position.winner, 0, NONE


@inner
def legal(position: Position) -> int:
    hand: int = position.hands[position.turn]
    following: int = hand & SUIT << 16 * position.led if position.played else 0
    return following or hand


@inner
def _dividers(position: Position) -> int:
    """What makes two neighbouring cards in the mover's hand differ in worth."""
    others: int = position.live & ~position.hands[position.turn] | ~PACK
    return others | 1 << position.best if position.played else others


@inner
def distinct(position: Position) -> int:
    """The lowest of each run of equal cards that may be played."""
    cards = legal(position)
    # The carry from each card runs up through the gaps, to the next card that matters.
    return cards & ~((cards << 1) + ~(cards | _dividers(position)))


@inner
def top_of_run(position: Position, card: int) -> int:
    divider = card + lowest(_dividers(position) >> card)
    return highest(position.hands[position.turn] & (1 << divider) - 1)


@inner
def usual_card(position: Position, bottom: int) -> int:
    """From a run, a whist player leads its top honour or the king, and else plays its lowest."""
    top = top_of_run(position, bottom)
    if position.played or top & 15 < TEN:
        return bottom
    has_king = top & 15 == ACE and position.hands[position.turn] >> top - 1 & 1
    return top - 1 if has_king else top


@inner
def play_on(position: Position, card: int) -> None:
    """Play a card, and then every card that its player has no real choice about.

    Only the policy treats equal cards as one. The others' choice among them tells something.
    """
    while True:
        play(position, card)
        merges = position.styles[position.turn] == POLICY
        choices = distinct(position) if merges else legal(position)
        if size(choices) != 1:
            return
        card = usual_card(position, lowest(choices))


@compiled
def replay(
    position: Position, live: int, trumps: int, dealer: int, turn_up: int, cards: NDArray[np.int64]
) -> None:
    begin(position, live, trumps, dealer, turn_up)
    for card in cards:
        play(position, card)
