"""An understudy, which plays as `club` does. It keeps the policy company, and is not shipped."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.learning.gradients import Pupil, learn, wish_for
from oddtrick.engine.learning.playouts.dealing import Dice, deal
from oddtrick.engine.networks.network import Network, Thought
from oddtrick.engine.networks.policy import favourite, set_odds
from oddtrick.engine.networks.rng import fraction
from oddtrick.engine.playouts.policy import play_forced, rate_moves
from oddtrick.engine.playouts.position import lay_out, make_move
from oddtrick.engine.playouts.running import ONLY_CARD


@numba_compiled
def imitate(pupil: Pupil, starts: NDArray[Any], thought: Thought) -> float:
    """Learn each start's moves, which uses it up. Gives the share of choices that it foresaw."""
    foreseen, choices, no_shuffle = 0, 0, np.zeros(0, np.float64)
    for start in starts:
        position = start.position
        lay_out(position, start.deal, no_shuffle)
        for made in start.moves:
            if not position.left:
                break
            move = lowest(position.hands[position.turn]) if made == ONLY_CARD else made + 0
            rate_moves(pupil.network, position, thought, False)
            listed = 0
            for choice in range(thought.choices):
                listed += thought.cards[choice] == move
            if listed and thought.choices > 1:
                set_odds(thought, 1.0)
                for choice in range(thought.choices):
                    was_made = thought.cards[choice] == move
                    wish_for(pupil, thought, choice, was_made - thought.odds[choice])
                learn(pupil, thought)
                foreseen += thought.cards[favourite(thought)] == move
                choices += 1
            make_move(position, move)
    return foreseen / max(choices, 1)


@numba_compiled
def gain_over(
    policy: Network, rival: Network, starts: NDArray[Any], thought: Thought, dice: Dice
) -> float:
    """What a side gains in its aim by playing as the policy does, at a table of understudies."""
    gain, positions = 0.0, np.empty(1, starts.dtype)
    for start in starts:
        deal(start, start.position, dice)
        seat = int(start.position.seats * fraction(dice))
        for side in (start.position.allies[seat], 0):
            positions[0] = start
            position = positions[0].position
            play_forced(position)
            while position.left:
                is_own = side >> position.turn & 1 != 0
                rate_moves(policy if is_own else rival, position, thought, is_own)
                make_move(position, thought.cards[favourite(thought)])
                play_forced(position)
            aim = start.aims[seat, position.totals[start.counted[seat]]]
            gain += aim if side else -aim
    return gain / len(starts)
