"""The belief network learns to foresee the hidden cards."""

import math

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.learning.gradients import Pupil, learn
from oddtrick.engine.networks.network import Thought
from oddtrick.engine.playouts.belief import believe, block_of, hidden_from, units_of
from oddtrick.engine.playouts.coding import LANE, Floats
from oddtrick.engine.playouts.position import Position

_BALANCINGS = 4
_DOUBT = 0.002  # a steady pull towards even odds, so that no play is too odd to be imagined


@inner
def study(
    belief: Pupil, position: Position, seat: int, thought: Thought, odds: Floats, sums: Floats
) -> float:
    """The likelihood's gradient is where the cards are, less where it expects them.

    Gives the mean log-likelihood of a card's true place. `odds` and `sums` are scratch space.
    """
    cards = hidden = hidden_from(position, seat)
    if not hidden:
        return 0.0
    believe(belief.network, position, seat, thought, odds)
    _balance(position, hidden, odds, sums)
    likelihood = 0.0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        block = block_of(thought, card)
        for holder in range(position.seats + 1):
            holds = _cards_of(position, holder) >> card & 1
            likelihood += math.log(odds[holder, card]) if holds else 0.0
            if holder != seat and holder < position.seats:
                units = units_of(position, seat, holder, card, hidden)
                while units:
                    unit = lowest(units)
                    doubt = _DOUBT * thought.units[block, unit]
                    belief.wishes[block, unit] += holds - odds[holder, card] - doubt
                    units &= units - 1
    learn(belief, thought)
    return likelihood / size(hidden)


@inner
def _cards_of(position: Position, holder: int) -> int:
    return int(position.hands[holder] if holder < position.seats else position.spare)


@inner
def _balance(position: Position, hidden: int, odds: Floats, sums: Floats) -> None:
    """Turn weights into nearly the odds that a `Dealer` would give, in a fraction of its time.

    It scales them in turn so that each holder has its number of cards, and each card one holder.
    """
    for holder in range(position.seats + 1):
        sums[holder] = 1
        barred = position.sported if position.declarer != holder < position.seats else 0
        for suit in range(4):
            is_void = holder < position.seats and position.room[holder, suit] == 0
            barred |= LANE << 16 * suit if is_void else 0
        while barred:
            odds[holder, lowest(barred)] = 0
            barred &= barred - 1
    for _ in range(_BALANCINGS):
        for holder in range(position.seats + 1):
            cards, scale = hidden, size(_cards_of(position, holder) & hidden) / sums[holder]
            sums[holder] = 1e-9
            while cards:
                odds[holder, lowest(cards)] *= scale
                cards &= cards - 1
        cards = hidden
        while cards:
            card, total = lowest(cards), 0.0
            cards &= cards - 1
            for holder in range(position.seats + 1):
                total += odds[holder, card]
            scale = 1 / total
            for holder in range(position.seats + 1):
                odds[holder, card] *= scale
                sums[holder] += odds[holder, card]
