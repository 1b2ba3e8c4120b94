"""The rules of a trick, on sets of cards in relative ranks."""

import numpy as np

from oddtrick.engine.bits import highest, lowest
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.frames import Contest, TrickFrame, TurnFrame
from oddtrick.engine.solver.position import LANE, SUITLESS

# What a card in a seat's hand adds to a shape. The digits are in base 14, above two bits that are
# left for the leader. The suitless cards need none: they are what a hand is short of.
SHAPE_DIGITS = np.array(
    [
        0 if bit % 16 == 15 else 4 * 14 ** (4 * seat + bit // 16)
        for seat in range(4)
        for bit in range(64)
    ],
    np.int64,
)


@inner
def suit_of(card: int) -> int:
    return 0 if card & 15 == 15 else LANE << (card & 48)


@inner
def legal_cards(contest: Contest, turn: TurnFrame, hand: int) -> int:
    if hand & turn.led:
        return hand & turn.led
    if contest.sheds_suitless and turn.led and hand & SUITLESS:
        return hand & SUITLESS
    return hand


@inner
def open_trick(turn: TurnFrame) -> None:
    turn.played = turn.led = turn.winner = 0
    turn.beaters = ~SUITLESS


@inner
def play(contest: Contest, turn: TurnFrame, place: int, after: TurnFrame) -> None:
    bit, suit = 1 << turn.card, suit_of(turn.card)
    heads = turn.beaters & bit
    after.played = turn.played | bit
    after.led = turn.led if turn.led else suit
    after.beaters = (suit | contest.trumps) & (bit - 1) if heads else turn.beaters
    after.winner = place if heads else turn.winner


@inner
def seat_hands(contest: Contest, trick: TrickFrame) -> None:
    """Fill in what goes by place."""
    for place in range(4):
        seat = (trick.leader + place) & contest.last
        hand = trick.cards & (trick.odd ^ ((seat & 1) - 1)) & (trick.far ^ ((seat >> 1) - 1))
        trick.hands[place] = hand if place <= contest.last else 0
    twice = contest.scorers | contest.scorers << (contest.last + 1)
    trick.scorers = twice >> trick.leader  # only the bits of real places have a meaning


@inner
def gather(
    contest: Contest, trick: TrickFrame, played: int, winner: int, after: TrickFrame
) -> None:
    """Take a finished trick's cards away, and close the gaps that they leave in the ranks."""
    cards, odd, far, shape = trick.cards, trick.odd, trick.far, trick.shape
    while played:
        card = highest(played)
        bit = 1 << card
        played ^= bit
        seat = (odd >> card & 1) | (far >> card & 1) << 1
        shape -= SHAPE_DIGITS[seat << 6 | card & 63]
        worse = LANE << (card & 48) & -bit & ~bit
        kept = ~(worse | bit)
        cards = cards & kept | (cards & worse) >> 1
        odd = odd & kept | (odd & worse) >> 1
        far = far & kept | (far & worse) >> 1
    after.cards, after.odd, after.far, after.shape = cards, odd, far, shape
    after.leader = (trick.leader + winner) & contest.last
    after.left = trick.left - 1
    seat_hands(contest, after)


@inner
def before_trick(relevant: int, played: int, winning: int) -> int:
    """The cards whose ranks matter before a trick, given those that matter after it."""
    suit = suit_of(winning)
    won_on_rank = played & suit & ~(1 << winning)
    while played:
        card = lowest(played)
        played &= played - 1
        relevant |= (relevant & LANE << (card & 48) & -(1 << card)) << 1
    return relevant | suit & ((2 << winning) - 1) if won_on_rank else relevant
