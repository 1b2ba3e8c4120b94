"""Verdicts that need no search, because a side can count its tricks, or duck every lead.

A proof is the set of cards whose ranks it rests on. The smaller it is, the more positions share it.
"""

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.frames import Contest, TrickFrame
from oddtrick.engine.solver.position import LANE, SUITLESS
from oddtrick.engine.solver.table import UNKNOWN

NO_PROOF = -1
OPPOSITE_FOES = 0b1010  # by place


@inner
def counted_verdict(contest: Contest, trick: TrickFrame) -> tuple[int, int]:
    scoring = trick.scorers & 1
    want = trick.need if scoring else trick.left - trick.need + 1
    foes = ~trick.scorers if scoring else trick.scorers
    if contest.trumps:
        proof = _later_tricks(trick, foes, trick.left - want + 1)
        if proof != NO_PROOF:
            return 1 - scoring, proof
        if contest.sudden_death and want < trick.left:  # sure trumps might come too late
            return UNKNOWN, 0
    elif want == trick.left and foes & 15 == OPPOSITE_FOES and not trick.cards & SUITLESS:
        proof = _stoppers(trick)
        if proof != NO_PROOF:
            return 1 - scoring, proof
    proof = _quick_tricks(contest, trick, foes, want)
    return (UNKNOWN if proof == NO_PROOF else scoring), proof


@inner
def _sure_trumps(trumps: int, rivals: int, want: int) -> tuple[int, int]:
    """Each trump in one hand is a trick, unless a rival spends a better one on it."""
    tricks, proof = max(size(trumps) - size(rivals), 0), 0
    rest = trumps
    while rest and tricks < want:
        top = rest ^ (rest - 1)
        rest &= rest - 1
        if size(trumps & top) - size(rivals & top) > tricks:
            tricks, proof = tricks + 1, top
    return tricks, proof


@inner
def _later_tricks(trick: TrickFrame, foes: int, want: int) -> int:
    """Proof that the side not on lead takes `want` tricks with trumps."""
    rivals = 0
    for place in range(4):
        rivals |= 0 if foes >> place & 1 else trick.hands[place] & LANE
    for place in range(1, 4):
        trumps = trick.hands[place] & LANE
        if foes >> place & 1 and size(trumps) >= want:
            tricks, proof = _sure_trumps(trumps, rivals, want)
            if tricks >= want:
                return proof
            above = (trumps & -trumps) - 1
            is_over = not rivals & above & ~trick.hands[place - 1]  # as a guarded king over the ace
            if want == 1 and is_over and size(rivals & above) < size(trumps):
                return 2 * above + 1
    return NO_PROOF


@inner
def _quick_tricks(contest: Contest, trick: TrickFrame, foes: int, want: int) -> int:
    """Proof that the leader and a partner opposite take `want` tricks. Other allies count as foes.

    They draw trumps if they can, cash their side suits, and then wait for their sure trumps.
    """
    own, left, right = trick.hands[0], trick.hands[1], trick.hands[3]
    across = trick.hands[2] if foes & 4 else 0
    mate = trick.hands[2] ^ across
    if not contest.trumps:
        return _cash(own, mate, left, across, right, contest.trumps, want)
    length, mate_length = size(own & LANE), size(mate & LANE)
    longer = max(length, mate_length)
    rivals = (left | across | right) & LANE
    tricks, proof = _sure_trumps(own & LANE, rivals, want)
    if mate_length > tricks:
        mate_tricks, mate_proof = _sure_trumps(mate & LANE, rivals, want)
        if mate_tricks > tricks:
            tricks, proof = mate_tricks, mate_proof
    if tricks >= want:
        return proof
    rounds = max(size(left & LANE), size(across & LANE), size(right & LANE))
    top = (1 << rounds) - 1
    ruffs = LANE
    if rounds <= longer and (own | mate) & top == top:
        tops, mate_tops = size(own & top), size(mate & top)
        if mate_tops == 0 or (length > tops and (tops == 0 or mate_length > mate_tops)):
            tricks, proof, ruffs = longer, top, 0
            if mate_tops and (tops == 0 or mate_length > length):
                own, mate = mate, own
    if tricks >= want:
        return proof
    if want - tricks > trick.left - longer:  # a hand with only trumps left would have to ruff
        return NO_PROOF
    return proof | _cash(own & ~LANE, mate & ~LANE, left, across, right, ruffs, want - tricks)


@inner
def _cash(own: int, mate: int, left: int, across: int, right: int, ruffs: int, want: int) -> int:
    """Proof that two hands cash `want` tricks. A foe who holds any of `ruffs` must follow suit."""
    proof = mate_proof = mate_tricks = 0
    has_entry = False
    for shift in range(0, 64, 16):
        mine, theirs = own >> shift & LANE, mate >> shift & LANE
        if not (mine | theirs) & 1:
            continue
        length, mate_length = size(mine), size(theirs)
        most, drawn = min(max(length, mate_length), want), min(length, mate_length)
        for foe in (left, across, right):
            held = size(foe >> shift & LANE)
            drawn = max(drawn, held)
            most = min(most, held) if foe & ruffs else most
        rounds = min(lowest(~(mine | theirs)), most, drawn)
        top = (1 << rounds) - 1
        tops, mate_tops = size(mine & top), size(theirs & top)
        long_cards = most - rounds if rounds == drawn else 0
        if mate_tops == 0 and (tops or mate_length == 0):
            want -= tops + (long_cards if length > mate_length else 0)
            proof |= top << shift
        elif tops and length > tops and mate_length > mate_tops:  # the lead can go to and fro
            want -= rounds + long_cards
            proof |= top << shift
            has_entry = True
        elif tops == length and tops:  # the leader's bare honours block the suit
            want -= tops
            proof |= top << shift
            mate_tricks += mate_tops + long_cards
        else:
            mate_tricks += mate_tops + (long_cards if mate_length > length else 0)
            mate_proof |= top << shift
            has_entry |= length > 0 and mate_tops > 0
        if want <= 0:
            return proof
        if has_entry and mate_tricks >= want:
            return proof | mate_proof
    return NO_PROOF


@inner
def _stoppers(trick: TrickFrame) -> int:
    """Proof, in no-trump, that the partners on lead cannot take every trick.

    A foe stops a suit with a guarded card, if all their better ones must be played before it.
    The partners run out of winners, unless they have enough to squeeze a stopper out of that foe.
    """
    runs = proof = left_guards = right_guards = 0
    for shift in range(0, 64, 16):
        own, mate = trick.hands[0] >> shift & LANE, trick.hands[2] >> shift & LANE
        rounds, guard, top = max(size(own), size(mate)), 0, 0
        for place in (1, 3):
            held = trick.hands[place] >> shift & LANE
            above = (held & -held) - 1
            winners = size((own | mate) & above)
            behind = mate if place == 1 else own
            if winners < min(rounds, size(held)) and not behind & above:
                rounds, guard, top = winners, place, 2 * above + 1
        runs += rounds
        proof |= top << shift
        left_guards += guard == 1
        right_guards += guard == 3
    return proof if runs + max(left_guards, right_guards, 1) <= trick.left else NO_PROOF


@inner
def safe_verdict(trick: TrickFrame) -> tuple[int, int]:
    """A hand is safe if, in each suit, its nth smallest card is under the nth smallest lead.

    It can then always play its highest card under the one led. There must be no trumps.
    """
    leaders = trick.scorers if trick.scorers & 1 else ~trick.scorers
    proof = 0
    for shift in range(0, 64, 16):
        suit = LANE << shift
        leads = rounds = 0
        for place in range(4):
            held = trick.hands[place] & suit if leaders >> place & 1 else 0
            leads, rounds = leads | held, max(rounds, size(held))
        for place in range(1, 4):
            held = 0 if leaders >> place & 1 else trick.hands[place] & suit
            for earlier in range(min(size(held), rounds)):
                smallest = 1 << highest(held)
                held ^= smallest
                if size(leads & -smallest) > earlier:
                    return UNKNOWN, 0
                proof |= trick.cards & suit
    return 1 - (trick.scorers & 1), proof
