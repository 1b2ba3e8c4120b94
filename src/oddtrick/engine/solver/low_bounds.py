"""Verdicts that need no search in a low deal: partners opposite, no trumps, both sides ducking.

An exit is a lead that a foe must win, as that foe's smallest card beats both partners' smallest.
As in `bounds`, a proof is the set of cards whose ranks it rests on.
"""

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.bounds import NO_PROOF
from oddtrick.engine.solver.frames import TrickFrame
from oddtrick.engine.solver.position import LANE
from oddtrick.engine.solver.table import UNKNOWN

VOID = 127  # in place of a card, and smaller than any


@inner
def low_verdict(trick: TrickFrame) -> tuple[int, int]:
    scoring = trick.scorers & 1
    want = trick.need if scoring else trick.left - trick.need + 1
    if want == 1:
        proof = _exit(trick)
        if proof != NO_PROOF:
            return scoring, proof
    foes_want = trick.left - want + 1
    proof = _one_duck(trick) if foes_want == 1 else _stuck_on_lead(trick, foes_want)
    return (UNKNOWN if proof == NO_PROOF else 1 - scoring), proof


@inner
def _smallest(cards: int) -> int:
    return highest(cards) & VOID


@inner
def _down_to(card: int) -> int:
    return LANE << (card & 48) & ((2 << card) - 1)


@inner
def _exit(trick: TrickFrame) -> int:
    """Proof that the leader can give this trick away."""
    for shift in range(0, 64, 16):
        suit = LANE << shift
        if trick.hands[0] & suit:
            ours = min(_smallest(trick.hands[0] & suit), _smallest(trick.hands[2] & suit))
            theirs = min(_smallest(trick.hands[1] & suit), _smallest(trick.hands[3] & suit))
            if theirs < ours:
                return _down_to(theirs)
    return NO_PROOF


@inner
def _one_duck(trick: TrickFrame) -> int:
    """Proof that the foes duck any lead, or else can win it in a hand that has an exit."""
    own, left, mate, right = trick.hands[0], trick.hands[1], trick.hands[2], trick.hands[3]
    # The leaders' smallest cards that the foes can get under; those that a discard cannot save.
    exposed = lasting = left_suits = right_suits = 0
    for shift in range(0, 64, 16):
        suit = LANE << shift
        theirs = min(_smallest(left & suit), _smallest(right & suit))
        mine, mates = _smallest(own & suit), _smallest(mate & suit)
        if mine < theirs:
            exposed |= 1 << mine
            lasting |= 1 << mine
        if mates < theirs:
            exposed |= 1 << mates
            lasting |= 1 << mates if size(mate & suit) > 1 else 0
        left_suits |= suit if left & suit else 0
        right_suits |= suit if right & suit else 0
    proof = 0
    for shift in range(0, 64, 16):
        suit = LANE << shift
        lefts, rights = left & suit, right & suit
        if not own & suit or not lefts | rights:
            continue
        if exposed & suit:
            proof |= _down_to(lowest(exposed & suit))
            continue
        targets = exposed if mate & suit else lasting
        if targets & left_suits and lowest(lefts) < min(_smallest(rights), 64):
            winner, exits = lowest(lefts), targets & left_suits
        elif targets & right_suits and lowest(rights) < min(_smallest(lefts), 64):
            winner, exits = lowest(rights), targets & right_suits
        else:
            return NO_PROOF
        if not exits & proof:
            proof |= _down_to(lowest(exits))
        if lefts and rights:
            proof |= _down_to(winner)
    return proof


@inner
def _stuck_on_lead(trick: TrickFrame, tricks: int) -> int:
    """Proof that the foes can duck the next `tricks` leads.

    Their nth smallest cards must be under the nth smallest lead. While both leaders hold the suit,
    it is enough to be under the better of their two smallest cards.
    """
    proof = 0
    for shift in range(0, 64, 16):
        suit = LANE << shift
        under, over = trick.hands[0], trick.hands[2]
        if _smallest(under & suit) < _smallest(over & suit):
            under, over = over, under
        lefts, rights, leads = trick.hands[1] & suit, trick.hands[3] & suit, (under | over) & suit
        if not leads or not lefts | rights:
            continue
        floor, length, over_length = _smallest(over & suit), size(under & suit), size(over & suit)
        if min(_smallest(lefts), _smallest(rights)) < floor:
            return NO_PROOF
        discards = 0
        for other in range(0, 64, 16):
            if other != shift:
                discards += max(size(under >> other & LANE) - size(over >> other & LANE), 0)
        alone = min(length + discards, tricks) - over_length  # rounds after `over` has run out
        for earlier in range(min(max(length, over_length), tricks)):
            if not lefts | rights:
                break
            lead = highest(leads)
            leads ^= 1 << lead
            lead = lead if earlier < alone else min(lead, floor)
            if min(_smallest(lefts), _smallest(rights)) < lead:
                return NO_PROOF
            proof |= _down_to(lead)
            lefts ^= 1 << highest(lefts) if lefts else 0
            rights ^= 1 << highest(rights) if rights else 0
    return proof
