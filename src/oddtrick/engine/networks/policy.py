"""Choosing a card from what the seat knows, in any of the styles."""

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.exponential import exp
from oddtrick.engine.networks.network import OUTPUT, TABLE, Network, Thought, fire, think
from oddtrick.engine.networks.position import (
    LOOSE,
    POLICY,
    SUIT,
    Position,
    distinct,
    heads_trick,
    legal,
    top_of_run,
    usual_card,
)
from oddtrick.engine.networks.rng import fraction, pick
from oddtrick.engine.networks.seat_features import UNGUESSED, describe_seat
from oddtrick.engine.networks.suits import above

_LOOSENESS = 0.15  # scales the policy's ratings down
_FROM_BOTTOM, _FROM_TOP = 13, 21  # the first outputs of these kinds; ranks come before them


@inner
def rate_cards(network: Network, position: Position, thought: Thought, merging: bool) -> None:
    """List the choices and rate them. With `merging`, a run of equal cards is one choice."""
    describe_seat(position, thought, UNGUESSED)
    think(network, thought)
    choices = distinct(position) if merging else legal(position)
    thought.choices = 0
    for block in range(TABLE):
        cards = choices & SUIT << 16 * thought.suits[block]
        if cards:
            fire(network, thought, OUTPUT + block)
        lower = winners = 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            top = top_of_run(position, card) if merging else card
            winners += position.played > 0 and heads_trick(position, card)
            choice, outputs = thought.choices, thought.outputs[thought.choices]
            outputs[0] = above(position.live, top)
            outputs[1] = _FROM_BOTTOM + min(lower, 7)
            outputs[2] = _FROM_TOP + 3 * min(size(cards), 4) + min(winners, 2)
            units = thought.units[OUTPUT + block]
            thought.ratings[choice] = units[outputs[0]] + units[outputs[1]] + units[outputs[2]]
            thought.cards[choice] = usual_card(position, card) if merging else card
            thought.blocks[choice] = OUTPUT + block
            thought.choices += 1
            lower += 1


@inner
def favourite(thought: Thought) -> int:
    best = 0
    for choice in range(1, thought.choices):
        if thought.ratings[choice] > thought.ratings[best]:
            best = choice
    return best


@inner
def set_odds(thought: Thought, sharpness: float) -> None:
    most, total = thought.ratings[favourite(thought)], 0.0
    for choice in range(thought.choices):
        thought.odds[choice] = exp(sharpness * (thought.ratings[choice] - most))
        total += thought.odds[choice]
    for choice in range(thought.choices):
        thought.odds[choice] /= total


@inner
def choose_card(networks: NDArray[np.float32], position: Position, thought: Thought) -> int:
    """The card that the mover plays, in its style."""
    style = position.styles[position.turn]
    own_ideas = style in (POLICY, LOOSE)
    rate_cards(networks[POLICY if own_ideas else style], position, thought, own_ideas)
    if style != LOOSE:
        return int(thought.cards[favourite(thought)])
    set_odds(thought, _LOOSENESS)
    card: int = thought.cards[pick(position, thought.odds, thought.choices)]
    return top_of_run(position, card) if fraction(position) < 0.3 else card
