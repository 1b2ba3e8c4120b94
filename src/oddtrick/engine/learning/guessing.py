"""The belief network learns to foresee the hidden hands, and the others' styles."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.compiling import numba_compiled
from oddtrick.engine.learning.dealing import deal
from oddtrick.engine.learning.gradients import Pupil, learn
from oddtrick.engine.networks.belief import GUESSES, NO_UNIT, believe, card_units, length_unit
from oddtrick.engine.networks.network import OUTPUT, TABLE, Thought
from oddtrick.engine.networks.policy import choose_card, set_odds
from oddtrick.engine.networks.position import POLICY, SUIT, Position, play_on
from oddtrick.engine.networks.rng import fraction, pick
from oddtrick.engine.networks.sampler import Sampler, deal_hidden
from oddtrick.engine.networks.seat_features import UNGUESSED

_STUDIED = 0.4  # the share of positions; those of one deal teach much the same
_UNTOLD = 0.3  # the share of those in which it must guess the styles
_SAMPLES = 3
_SEARCH_SWAY = 0.7  # scales ratings down, since `expert` does not always play the policy's card


@numba_compiled
def watch_and_learn(
    networks: NDArray[np.float32],
    belief: Pupil,
    positions: NDArray[Any],
    thought: Thought,
    sampler: Sampler,
) -> float:
    """Play a deal in each blank position but the last, which is scratch space.

    Gives the share of hidden cards that its samples put in the right hand.
    """
    right = hidden = 0
    for position in positions[:-1]:
        deal(position)
        while position.left:
            is_policy = position.styles[position.turn] == POLICY
            if is_policy and fraction(position) < _STUDIED:
                positions[-1] = position
                right += _study(belief, position, positions[-1], thought, sampler)
                hidden += _SAMPLES * size(position.live & ~position.hands[position.turn])
            card = choose_card(networks, position, thought)
            if is_policy:
                set_odds(thought, _SEARCH_SWAY)
                card = thought.cards[pick(position, thought.odds, thought.choices)]
            play_on(position, card)
    return right / max(hidden, 1)


@inner
def _study(
    belief: Pupil, position: Position, imagined: Position, thought: Thought, sampler: Sampler
) -> int:
    """The likelihood's gradient is what the true deal holds, less what sampled deals do."""
    turn = position.turn
    styles = 4 * position.styles[turn ^ 2] + position.styles[(turn + 1) & 3]
    untold = fraction(position) < _UNTOLD
    believe(belief.network, position, thought, UNGUESSED if untold else styles, sampler)
    if untold:
        ratings, total = thought.units[GUESSES], 0.0
        for guess in range(UNGUESSED):
            total += math.exp(ratings[guess])
        for guess in range(UNGUESSED):
            belief.wishes[GUESSES, guess] = (guess == styles) - math.exp(ratings[guess]) / total
    _wish_for_deal(belief, position, thought, 1.0)
    right = 0
    for _ in range(_SAMPLES):
        deal_hidden(sampler, imagined)
        _wish_for_deal(belief, imagined, thought, -1 / _SAMPLES)
        for step in range(1, 4):
            right += size(imagined.hands[(turn + step) & 3] & position.hands[(turn + step) & 3])
    learn(belief, thought)
    return right


@inner
def _wish_for_deal(belief: Pupil, position: Position, thought: Thought, more: float) -> None:
    for block in range(TABLE):
        wishes = belief.wishes[OUTPUT + block]
        for holder in range(3):
            hand = position.hands[(position.turn + 1 + holder) & 3]
            cards = hand & SUIT << 16 * thought.suits[block]
            wishes[length_unit(holder, size(cards))] += more
            while cards:
                for unit in card_units(position, holder, lowest(cards)):
                    wishes[unit] += more
                cards &= cards - 1
        wishes[NO_UNIT] = 0
