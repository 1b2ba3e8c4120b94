"""Which card to try first. This changes the time of a search, and never its verdict.

A card's merit is the weighted sum of its features. `left` and `right` are the foes on either
side, and `mate` is the partner. A lower rank is a better card.
"""

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.ducking import weigh_ducking
from oddtrick.engine.solver.frames import Contest, TrickFrame, TurnFrame
from oddtrick.engine.solver.position import LANE
from oddtrick.engine.solver.weights import DISCARDS, FOLLOWS, LEADS


@inner
def weigh(contest: Contest, trick: TrickFrame, turn: TurnFrame, place: int) -> None:
    """Give each untried card its merit."""
    if contest.ducking:
        weigh_ducking(trick, turn, place)
        return
    own = trick.hands[place & 3]
    foes = ~trick.scorers if trick.scorers >> place & 1 else trick.scorers
    left, mate, right = _neighbours(contest, trick, place, foes)
    if not turn.led:
        want = trick.need if trick.scorers >> place & 1 else trick.left - trick.need + 1
        _weigh_leads(contest.trumps, turn, own, left, mate, right, 2 * want > trick.left + 1)
        return
    threats = support = 0
    for later in range(place + 1, contest.last + 1):
        hand = trick.hands[later & 3]
        cards = hand & turn.led if hand & turn.led else hand & contest.trumps
        threats |= cards if foes >> later & 1 else 0
        support |= 0 if foes >> later & 1 else cards
    # Trumps have the lowest bits, so of the cards that can win, a lower bit beats a higher.
    safe = turn.beaters & ((threats & -threats) - 1)
    is_ours = not foes >> turn.winner & 1
    is_won = (is_ours and not threats & turn.beaters) or support & safe != 0
    if own & turn.led:
        _weigh_follows(turn, place, own & turn.led, safe, is_won, is_ours, threats)
    else:
        _weigh_discards(contest.trumps, turn, own, left, mate, right, safe, is_won, is_ours)


@inner
def _neighbours(contest: Contest, trick: TrickFrame, place: int, foes: int) -> tuple[int, int, int]:
    """The nearest foe on the left, all the allies' cards, and the nearest foe on the right."""
    if contest.scorers == 0b0101 or contest.scorers == 0b1010:
        left, right = trick.hands[(place + 1) & 3], trick.hands[(place + 3) & 3]
        return left, trick.hands[(place + 2) & 3], right
    left = mate = right = 0
    for step in range(1, contest.last + 1):
        other = (place + step) & contest.last
        hand = trick.hands[other & 3]
        if foes >> other & 1:
            left, right = left if left else hand, hand
        else:
            mate |= hand
    return left, mate, right


@inner
def _choices(hand: int, suit: int) -> int:
    """How many replies to a lead must be refuted."""
    cards = hand & suit if hand & suit else hand
    return size(cards & ~(cards << 1))


@inner
def _weigh_leads(
    trumps: int, turn: TurnFrame, own: int, left: int, mate: int, right: int, wants_most: bool
) -> None:
    turn.merits[15] = turn.merits[31] = -999  # suitless cards
    for shift in range(0, 64, 16):
        suit = LANE << shift
        cards = turn.untried >> shift & LANE
        if not cards:
            continue
        w = LEADS[(0 if not trumps else 2 if shift else 4) + wants_most]
        mine, lefts = own >> shift & LANE, left >> shift & LANE
        mates, rights = mate >> shift & LANE, right >> shift & LANE
        left_ruffs = (lefts == 0) & (left & trumps != 0)
        mate_ruffs = (mates == 0) & (mate & trumps != 0)
        right_ruffs = (rights == 0) & (right & trumps != 0)
        ruffed = left_ruffs or right_ruffs
        best_left, best_mate, best_right = lowest(lefts), lowest(mates), lowest(rights)
        best_foe = min(best_left, best_right)
        mate_wins = best_mate < best_foe and not ruffed
        merit = (
            w.left_choices * min(_choices(left, suit), 5)
            + w.right_choices * min(_choices(right, suit), 5)
            + w.left_ruffs * left_ruffs
            + w.right_ruffs * right_ruffs
            + w.mate_ruffs * mate_ruffs
            + w.mate_ruffs_last * (mate_ruffs and not right_ruffs)
            + w.mate_wins * mate_wins
            + w.left_top * (lefts & 1)
            + w.right_top * (rights & 1)
            + w.right_second * (rights >> 1 & 1)
            + w.mate_over_right * (best_mate < best_right)
            + w.length * size(mine)
            + w.mate_length * size(mates)
            + w.foe_length * max(size(lefts), size(rights))
            + w.foes_void * (lefts | rights == 0)
            + w.singleton * (size(mine) == 1 and own & trumps != 0)
            + w.mate_singleton * (size(mates) == 1 and mate & trumps != 0)
            + w.left_singleton * (size(lefts) == 1)
            + w.right_singleton * (size(rights) == 1)
            + w.left_void * (lefts == 0)
            + w.right_void * (rights == 0)
            + w.mate_void * (mates == 0)
            + w.mate_top * (mates & 1)
            + w.top_tricks * min(lowest(~(mine | mates)), 3)
            + w.sets_up * ((mine | mates) & 7 == 6)
            + w.long_cards * (max(size(mine), size(mates)) > max(size(lefts), size(rights)))
            + w.bare_foe_top * (lefts == 1 or rights == 1)
            + w.we_shorten * (size(mates) > size(mine) and own & trumps != 0)
        )
        smallest = highest(cards)
        while cards:
            rank = lowest(cards)
            cards &= cards - 1
            wins = rank < best_foe and not ruffed
            turn.merits[(shift + rank) & 63] = (
                merit
                + w.wins * wins
                + w.wins_alone * (wins and not mate_wins and not mate_ruffs)
                + w.smallest * (rank == smallest)
                + w.small_to_mate * (rank == smallest and (mate_wins or mate_ruffs))
                + w.finesse * (min(rank, best_mate) < best_right and best_mate < 64 and not wins)
                + w.over_right * (rank < best_right)
                + w.over_mate * (rank < best_mate)
                + w.run * (mine >> rank >> 1 & 1)
            )


@inner
def _weigh_follows(
    turn: TurnFrame, place: int, held: int, safe: int, is_won: bool, is_ours: bool, threats: int
) -> None:
    w = FOLLOWS[(place - 1) & 3]
    cards = turn.untried
    smallest, cheapest_safe = highest(cards), highest(cards & safe)
    cheapest_beater = highest(cards & turn.beaters)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        beats = turn.beaters >> card & 1
        turn.merits[card & 63] = (
            w.smallest * (card == smallest)
            + w.smallest_when_won * (card == smallest and is_won)
            + w.cheapest_safe * (card == cheapest_safe)
            + w.wins_cheaply * (card == cheapest_safe and not is_won)
            + w.safe * (safe >> card & 1)
            + w.beats * beats
            + w.overtakes * (beats and is_ours)
            + w.covers * (card == cheapest_beater and not is_won)
            + w.forces * (beats and not is_won and card < highest(threats))
            + w.forces_top * (beats and not is_won and size(threats & ((1 << card) - 1)) == 1)
            + w.run * (held >> card >> 1 & 1)
            + w.beating_run * (beats & held >> card >> 1)
            + w.rank * min(card & 15, 6)
        )


@inner
def _weigh_discards(
    trumps: int,
    turn: TurnFrame,
    own: int,
    left: int,
    mate: int,
    right: int,
    safe: int,
    is_won: bool,
    is_ours: bool,
) -> None:
    turn.merits[15] = turn.merits[31] = 999  # suitless cards
    w = DISCARDS[(2 if trumps else 0) + is_won]
    for shift in range(0, 64, 16):
        cards = turn.untried >> shift & LANE
        if not cards:
            continue
        smallest = highest(cards)
        if trumps and not shift:
            cheapest_safe, cheapest_beater = highest(cards & safe), highest(cards & turn.beaters)
            while cards:
                rank = lowest(cards)
                cards &= cards - 1
                turn.merits[rank & 63] = (
                    w.ruffs * (turn.beaters >> rank & 1)
                    + w.ruffs_safely * (rank == cheapest_safe)
                    + w.ruffs_cheaply * (rank == cheapest_beater)
                    + w.trump * 1
                    + w.trump_rank * min(rank, 6)
                    + w.trump_length * size(own & LANE)
                )
            continue
        mine, mates = own >> shift & LANE, mate >> shift & LANE
        lefts, rights = left >> shift & LANE, right >> shift & LANE
        length, foe_length = size(mine), max(size(lefts), size(rights))
        best, best_foe = lowest(mine), lowest(lefts | rights)
        above = size((lefts | rights) & ((mine & -mine) - 1))
        merit = (
            w.length * length
            + w.longer_than_foes * (length > foe_length)
            + w.as_long_as_foes * (length == foe_length)
            + w.unguards * (length == above + 1 and foe_length > above)
            + w.hopeless * (length <= above)
            + w.holds_top * (best < best_foe)
            + w.mate_top * (mates & 1)
            + w.mate_as_long * (size(mates) >= length)
            + w.mate_void * (mates == 0)
            + w.foes_void * (foe_length == 0)
            + w.singleton * (length == 1)
            + w.shortens * (own & trumps != 0 and length <= size(mates))
        )
        while cards:
            rank = lowest(cards)
            cards &= cards - 1
            turn.merits[(shift + rank) & 63] = (
                merit
                + w.smallest * (rank == smallest)
                + w.winner * (rank < best_foe)
                + w.run * (mine >> rank >> 1 & 1)
                + w.rank * min(rank, 6)
            )
