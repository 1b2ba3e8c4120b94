"""Null-window alpha-beta: do the scorers get the points that they need?

With each verdict comes the set of cards whose ranks it rests on, always the top few of each suit.
The verdict holds however the smaller cards lie, so long as each hand keeps its suit lengths.

Throughout the solver, an index is masked, as in `place & 3`, to spare Numba's test for a negative.
"""

from oddtrick.engine.bits import highest, lowest
from oddtrick.engine.compiling import compiled, inner
from oddtrick.engine.solver.bounds import counted_verdict, safe_verdict
from oddtrick.engine.solver.frames import Contest, Records, TrickFrame, TurnFrame
from oddtrick.engine.solver.history import add_history, learn
from oddtrick.engine.solver.low_bounds import low_verdict
from oddtrick.engine.solver.ordering import weigh
from oddtrick.engine.solver.position import SUITLESS
from oddtrick.engine.solver.table import UNKNOWN, recall, remember
from oddtrick.engine.solver.tricks import (
    before_trick,
    gather,
    legal_cards,
    open_trick,
    play,
    seat_hands,
    suit_of,
)

TURNS = 5  # frames for each trick: one for each place, and one for the finished trick


@compiled
def search(
    contests: Records,
    tricks: Records,
    turns: Records,
    stocks: Records,
    index: Records,
    entries: Records,
) -> None:
    """Find the verdict on the first trick's position, once its given cards are played.

    It is UNKNOWN if the work allowed runs out, and another call then carries on.
    """
    contest, stock = contests[0], stocks[0]
    depth, place = contest.depth, 0
    seat_hands(contest, tricks[0])
    open_trick(turns[TURNS * depth & 127])
    is_new = True
    while True:
        at = (TURNS * depth + place) & 127
        trick, turn, after = tricks[depth & 15], turns[at], turns[at + 1]
        if depth or place >= contest.given:
            if is_new:
                _list_cards(contest, trick, turn, place)
            _choose(contest, trick, turn, place)
        contest.nodes += 1
        play(contest, turn, place, after)
        is_new = True
        if place < contest.last:
            place += 1
            continue

        point = (trick.scorers >> after.winner & 1) ^ contest.ducking
        need, relevant = trick.need - point, 0
        if need == 0:
            verdict = 1
        elif need >= trick.left or (contest.sudden_death and not point):
            verdict = 0
        else:
            following = tricks[(depth & 15) + 1]
            gather(contest, trick, after.played, after.winner, following)
            following.need = need
            verdict = UNKNOWN
            if contest.is_low:  # this is cheaper than the table, which is then too large to cache
                verdict, relevant = low_verdict(following)
            if verdict == UNKNOWN:
                verdict, relevant = recall(stock, index, entries, following)
            if verdict == UNKNOWN and not contest.ducking:
                verdict, relevant = counted_verdict(contest, following)
            elif verdict == UNKNOWN and not contest.trumps and not contest.is_low:
                verdict, relevant = safe_verdict(following)
            if verdict == UNKNOWN:
                if contest.nodes > contest.most_nodes:
                    contest.verdict, contest.depth = UNKNOWN, depth + 1
                    return
                depth, place = depth + 1, 0
                open_trick(turns[TURNS * depth & 127])
                continue

        # Carry the verdict back to the latest player who dislikes it and has another card to try.
        while True:
            first = TURNS * depth & 127
            trick, turn = tricks[depth & 15], turns[first + (place & 3)]
            if place == contest.last:
                after = turns[first + (place & 3) + 1]
                winning = turns[first + (after.winner & 3)].card
                relevant = before_trick(relevant, after.played, winning)
            if depth == 0 and place < contest.given:
                contest.verdict, contest.relevant = verdict, relevant
                return
            if verdict != trick.scorers >> place & 1:
                _refute(turn, relevant)
                if turn.untried:
                    break
                relevant = turn.relevant
            elif contest.is_low:
                learn(contest, trick, turn, place)
            if place:
                place -= 1
            else:
                trick.hint = turn.card if verdict == trick.scorers & 1 else trick.hint
                remember(stock, index, entries, trick, verdict, relevant)
                depth, place = depth - 1, contest.last
        is_new = False


@inner
def _list_cards(contest: Contest, trick: TrickFrame, turn: TurnFrame, place: int) -> None:
    """The best card of each run stands for the run."""
    legal = legal_cards(contest, turn, trick.hands[place & 3])
    turn.untried = legal & ~((legal & ~SUITLESS) << 1)
    turn.relevant = turn.is_weighed = 0


@inner
def _choose(contest: Contest, trick: TrickFrame, turn: TurnFrame, place: int) -> None:
    """The lead that the table suggests goes first. It often works, and then none is weighed."""
    hand, best = trick.hands[place & 3], lowest(turn.untried) & 63
    rest = turn.untried & (turn.untried - 1)
    if place == 0 and turn.untried >> trick.hint & 1:
        best, rest = trick.hint & 63, 0
    if rest and not turn.is_weighed:
        weigh(contest, trick, turn, place)
        if contest.is_low:
            add_history(contest, trick, turn, place)
        turn.is_weighed = 1
    while rest:
        card = lowest(rest) & 63
        rest &= rest - 1
        best = card if turn.merits[card] >= turn.merits[best] else best
    turn.untried ^= 1 << best
    turn.run = hand & ~(hand + (1 << best)) & suit_of(best)
    # Any card of the run would do. Keeping the best for winning leaves the fewest ranks relevant.
    turn.card = highest(turn.run) if turn.run & ~turn.beaters else best


@inner
def _refute(turn: TurnFrame, relevant: int) -> None:
    if relevant & turn.run:
        relevant |= turn.run  # the rest of the run goes untried only because it is a run
    else:
        turn.untried &= relevant | ~suit_of(turn.card)  # one small card fails like another
    turn.relevant |= relevant
