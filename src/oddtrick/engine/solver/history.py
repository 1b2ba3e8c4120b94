"""What a search of a low deal learns as it goes: which card works when a suit lies a given way.

Like the fitted weights, this changes the order of the cards, and never a verdict.
"""

import numpy as np

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.frames import HISTORY_BITS, Contest, TrickFrame, TurnFrame
from oddtrick.engine.solver.position import LANE
from oddtrick.engine.solver.table import SCATTER
from oddtrick.engine.solver.tricks import legal_cards

MOST_CREDIT = 320  # in eighths of a merit
DISCARD = 4  # in place of a place


@inner
def _slot(trick: TrickFrame, turn: TurnFrame, place: int, card: int) -> int:
    shift = card & 48
    role = DISCARD if turn.led and not turn.led >> card & 1 else place
    key = card | role << 6 | size(trick.cards >> shift & LANE) << 9
    key |= (trick.odd >> shift & LANE) << 13 | (trick.far >> shift & LANE) << 28
    key |= (turn.played >> shift & LANE) << 43
    return int(np.int64(np.uint64(key) * SCATTER >> np.uint64(64 - HISTORY_BITS)))


@inner
def add_history(contest: Contest, trick: TrickFrame, turn: TurnFrame, place: int) -> None:
    cards = turn.untried
    while cards:
        card = lowest(cards) & 63
        cards &= cards - 1
        turn.merits[card] += contest.history[_slot(trick, turn, place, card)] >> 3


@inner
def learn(contest: Contest, trick: TrickFrame, turn: TurnFrame, place: int) -> None:
    """The turn's card has worked. If others failed first, it gains on them."""
    legal = legal_cards(contest, turn, trick.hands[place & 3])
    cards = legal & ~(legal << 1) & ~turn.untried
    if not cards & (cards - 1):
        return
    while cards:
        card = lowest(cards) & 63
        cards &= cards - 1
        slot = _slot(trick, turn, place, card)
        credit = MOST_CREDIT if turn.run >> card & 1 else -MOST_CREDIT
        contest.history[slot] += (credit - contest.history[slot]) >> 2
