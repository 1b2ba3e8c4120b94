"""Which card to try first when the goal is few tricks."""

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.frames import TrickFrame, TurnFrame
from oddtrick.engine.solver.position import LANE
from oddtrick.engine.solver.weights import DUCKING_DISCARDS, DUCKING_FOLLOWS, DUCKING_LEADS

VOID = 99  # in place of a rank


@inner
def weigh_ducking(trick: TrickFrame, turn: TurnFrame, place: int) -> None:
    foes = (~trick.scorers if trick.scorers >> place & 1 else trick.scorers) & 15
    if not turn.led:
        _weigh_leads(trick, turn, foes)
    elif turn.untried & turn.led:
        _weigh_follows(trick, turn, place, foes)
    else:
        _weigh_discards(trick, turn, place, foes)


@inner
def _floor(trick: TrickFrame, places: int, suit: int) -> int:
    """The best card that one of these places cannot avoid playing to `suit`."""
    floor = VOID
    for place in range(1, 4):
        held = trick.hands[place] & suit
        floor = min(floor, highest(held)) if held and places >> place & 1 else floor
    return floor


@inner
def _held(trick: TrickFrame, places: int) -> int:
    cards = 0
    for place in range(4):
        cards |= trick.hands[place] if places >> place & 1 else 0
    return cards


@inner
def _weigh_leads(trick: TrickFrame, turn: TurnFrame, foes: int) -> None:
    want = trick.need if trick.scorers & 1 else trick.left - trick.need + 1
    w = DUCKING_LEADS[(2 * (size(foes) > 1) + (2 * want > trick.left)) & 3]
    theirs, allies = _held(trick, foes), _held(trick, ~foes & 14)
    for shift in range(0, 64, 16):
        suit = LANE << shift
        cards, mine = turn.untried & suit, trick.hands[0] & suit
        if not cards:
            continue
        foe_floor, ally_floor = _floor(trick, foes, suit), _floor(trick, ~foes, suit)
        foes_void = allies_void = choices = singletons = longest = 0
        for place in range(1, 4):
            held = trick.hands[place] & suit
            if foes >> place & 1:
                foes_void += held == 0
                singletons += size(held) == 1
                choices += size(held & ~(held << 1))
                longest = max(longest, size(held))
            else:
                allies_void += held == 0
        smallest, bottom = highest(cards), highest(trick.cards & suit)
        best_exit = lowest(cards & -(2 << foe_floor)) if foe_floor < ally_floor else VOID
        merit = (
            w.foes_void * foes_void
            + w.allies_void * allies_void
            + w.all_foes_void * (foe_floor == VOID)
            + w.choices * choices
            + w.length * size(mine)
            + w.singleton * (size(mine) == 1)
            + w.ally_length * size(allies & suit)
            + w.foe_length * size(theirs & suit)
            + w.ally_under * (foe_floor < ally_floor)
            + w.own_bottom * (mine >> bottom & 1)
            + w.ally_bottom * (allies >> bottom & 1)
            + w.foe_top * (theirs >> shift & 1)
            + w.ally_top * (allies >> shift & 1)
            + w.left_void * (trick.hands[1] & suit == 0)
            + w.has_exit * (best_exit < 64)
            + w.foe_singletons * singletons
            + w.ally_singleton * (size(allies & suit) == 1)
            + w.left_stuck * (highest(trick.hands[1] & suit) == foe_floor)
            + w.foes_bottom_two * (size(theirs & suit & -(1 << bottom >> 1)) == 2)
            + w.exposure * min(size(theirs & suit & -(1 << smallest)), 3)
            + w.ally_exposure
            * (min(size(theirs & suit & -(1 << ally_floor)), 3) if ally_floor < 64 else 0)
            + w.longest_foe * longest
            + w.outlasts * (size(mine) > longest)
            + w.ally_outlasts * (size(allies & suit) > longest)
            + w.ally_void_exit * (best_exit < 64 and allies_void > 0)
        )
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            turn.merits[card & 63] = (
                merit
                + w.exits * (card >= best_exit)
                + w.best_exit * (card == best_exit)
                + w.smallest * (card == smallest)
                + w.largest * (card == lowest(mine))
                + w.foes_above * min(size(theirs & suit & ((1 << card) - 1)), 3)
                + w.foes_below * min(size(theirs & suit & -(1 << card)), 3)
                + w.takes_it * (card < lowest((theirs | allies) & suit))
                + w.under_ally * (card > ally_floor)
                + w.run * (mine >> card >> 1 & 1)
            )


@inner
def _weigh_follows(trick: TrickFrame, turn: TurnFrame, place: int, foes: int) -> None:
    w = DUCKING_FOLLOWS[(3 * (size(foes) > 1) + place - 1) & 7]
    cards, later = turn.untried, -2 << place
    foe_floor, ally_floor = (
        _floor(trick, later & foes, turn.led),
        _floor(trick, later & ~foes, turn.led),
    )
    head = lowest(turn.led & ~turn.beaters)
    their_best = min(foe_floor, head if foes >> turn.winner & 1 else VOID)
    our_best = min(ally_floor, VOID if foes >> turn.winner & 1 else head)
    best_duck = lowest(cards & -(2 << their_best)) if their_best < our_best else VOID
    best_under, smallest, largest = lowest(cards & ~turn.beaters), highest(cards), lowest(cards)
    is_stuck = best_duck >= 64
    theirs = _held(trick, foes) & turn.led & ~turn.played
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        turn.merits[card & 63] = (
            w.ducks * (card >= best_duck)
            + w.best_duck * (card == best_duck)
            + w.best_under * (card == best_under)
            + w.best_under_when_stuck * (card == best_under and is_stuck)
            + w.smallest * (card == smallest)
            + w.largest * (card == largest)
            + w.largest_when_stuck * (card == largest and is_stuck)
            + w.beats * (card < head)
            + w.foes_above * min(size(theirs & ((1 << card) - 1)), 3)
            + w.foes_below * min(size(theirs & -(1 << card)), 3)
        )


@inner
def _weigh_discards(trick: TrickFrame, turn: TurnFrame, place: int, foes: int) -> None:
    w = DUCKING_DISCARDS[int(size(foes) > 1)]
    own, theirs = trick.hands[place & 3], _held(trick, foes) & ~turn.played
    allies = _held(trick, ~foes) & ~own
    for shift in range(0, 64, 16):
        suit = LANE << shift
        cards, mine, rivals = turn.untried & suit, own & suit, theirs & suit
        if not cards:
            continue
        largest, under = lowest(cards), size(rivals & -(1 << highest(mine)))
        merit = (
            w.length * size(mine)
            + w.singleton * (size(mine) == 1)
            + w.foes_void * (rivals == 0)
            + w.foe_length * size(rivals)
            + w.ally_length * size(allies & suit)
            + w.exposed * (under > 0)
            + w.exposure * min(under, 3)
            + w.safe * (size(rivals & -(1 << largest)) < size(mine) and under == 0)
        )
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            turn.merits[card & 63] = (
                merit
                + w.largest * (card == largest)
                + w.foes_above * min(size(rivals & ((1 << card) - 1)), 3)
                + w.foes_below * min(size(rivals & -(1 << card)), 4)
                + w.rank * min(card & 15, 6)
            )
