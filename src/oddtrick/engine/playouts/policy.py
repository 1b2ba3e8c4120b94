"""The quick player of imagined deals: of a few likely cards, the one whose weights sum highest."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.playouts.coding import LANE, SUITED, Ints
from oddtrick.engine.playouts.features import FEATURES, describe, still_out
from oddtrick.engine.playouts.policy_roles import AT_TARGET, PLAYING, PREPARING
from oddtrick.engine.playouts.position import NO_CARD, NO_SUIT, NOBODY, Position

Weights: TypeAlias = NDArray[np.int8]  # a row for each role

MOST_CANDIDATES = 12


@inner
def choose(position: Position, weights: Weights, features: Ints) -> int:
    """`features` is room to work in."""
    if position.may_pass >> position.turn & 1:
        return _play_or_pass(position)
    cards = candidates(position)
    choice = lowest(cards)
    if cards & cards - 1:
        describe(position, cards, features)
        role, most = role_now(position), -1 << 30
        for row in range(size(cards)):
            merit = 0
            for feature in range(FEATURES):
                merit += weights[role, np.uint64(features[row, feature])]
            choice = lowest(cards) if merit > most else choice
            most = max(most, merit)
            cards &= cards - 1
    return choice


@inner
def role_now(position: Position) -> int:
    stage = PLAYING
    if position.discards or position.stock_size:
        stage = PREPARING
    elif position.declarer != NOBODY and position.taken[position.declarer] >= position.target:
        stage = AT_TARGET
    role: int = position.roles[position.turn, stage]
    return role


@inner
def candidates(position: Position) -> int:
    """In each suit, the lowest and highest that would head the trick, and those that would not."""
    hand: int = position.hands[position.turn]
    following = hand & LANE << 16 * position.led if position.led != NO_SUIT else 0
    suitless = hand & ~SUITED
    if suitless and not following and (position.led != NO_SUIT or position.discards):
        return suitless & -suitless  # it can never win
    is_bound = following and not (position.free_play and position.stock_size)
    cards, out, chosen = following if is_bound else hand & SUITED, still_out(position), 0
    while cards:
        first = cards & -cards
        wins = first & position.beating
        alike = position.beating if wins else ~position.beating
        part = cards & LANE << (lowest(cards) & 48) & alike
        last = 1 << highest(part)
        differs = out & last - first != 0
        chosen |= first | (last if differs & ((wins | position.ducking) != 0) else 0)
        cards ^= part
    return chosen or suitless & -suitless


@inner
def _play_or_pass(position: Position) -> int:
    """A lone card gains by waiting while trumps are drawn, unless it has a fair chance now."""
    card: int = position.hands[position.turn]
    is_last = size(position.waiting) == 1
    if position.blind >> position.turn & 1:
        plays = is_last and position.beating & ~position.trumps != 0
    elif card & position.trumps:
        plays = card & position.beating and (is_last or still_out(position) & LANE < card)
    else:
        plays = card & position.beating and position.led != NO_SUIT
    return lowest(card) if plays or position.left == 1 else NO_CARD
