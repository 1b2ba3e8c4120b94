"""How a deal will end, judged from all the hands. In play, those hands are imagined ones.

A verdict is the odds of each number of tricks for a side. It is a bell, whose centre and sharpness
the network gives, with more or less weight on a few numbers that matter.
"""

from typing import NamedTuple

from oddtrick.engine.bits import lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.exponential import exp
from oddtrick.engine.networks.network import OUTPUT, TABLE, Network, Thought, fire, think
from oddtrick.engine.playouts.coding import Floats
from oddtrick.engine.playouts.looking import defends, slot_of
from oddtrick.engine.playouts.open_features import describe_all
from oddtrick.engine.playouts.position import NO_TARGET, Position

VERDICT = OUTPUT + TABLE
# A bell's units. The last four weigh no more tricks, all of them, just the target, and enough.
CENTRE, SHARPNESS, _NONE, _ALL, _JUST, _ENOUGH, _UNITS = range(7)
# Whose bell each set of units is: the mover's side's; from 1, each slot's; and then, where a deal
# can end early, that of the side that ends it and that of the other.
_ZERO_SUM, _BY_SLOT, _ENDING, _LASTING = 0, 1, 8, 9
BLUNTEST, SHARPEST = -3.5, 2.5
_OF_A_COIN = 3.0  # the sharpness, where one trick at most is to come


class Bell(NamedTuple):
    first_unit: int
    seat: int  # whose side's tricks to come it is about
    most: int
    centre: float
    usual_variance: float


@inner
def judge(critic: Network, position: Position, thought: Thought) -> None:
    if position.left:
        describe_all(position, thought)
        think(critic, thought)
        fire(critic, thought, VERDICT)


@inner
def bell_for(position: Position, thought: Thought, seat: int) -> Bell:
    most = min(position.left, position.scoring_from)
    if position.zero_sum:
        group, seat = _ZERO_SUM, position.turn
    elif position.ends_if_won_by >> seat & 1:
        group, most = _ENDING, 1
    elif position.ends_if_won_by:
        group = _LASTING
    else:
        group = _BY_SLOT + slot_of(position, position.turn, seat)
        most = 1 if position.may_pass >> seat & 1 else most
    even = 0.5 if most == 1 else most * size(position.allies[seat]) / position.seats
    centre = even + thought.units[VERDICT, _UNITS * group + CENTRE]
    return Bell(_UNITS * group, seat, most, centre, 0.15 + 0.06 * most)


@inner
def total_for(position: Position, seat: int, bell: Bell, tricks: int) -> int:
    """What the seat's side ends with, if the bell's takes that many more."""
    is_own = position.allies[seat] >> bell.seat & 1
    return int(position.totals[seat] + (tricks if is_own else bell.most - tricks))


@inner
def units_for(position: Position, bell: Bell, tricks: int) -> int:
    """A bit for each of the bell's units that weighs this number of tricks."""
    if bell.most == 1:
        return 0
    units = (tricks == 0) << _NONE | (tricks == bell.most) << _ALL
    if position.targets[bell.seat] != NO_TARGET:
        need = position.targets[bell.seat] - position.totals[bell.seat]
        units |= (tricks == need - defends(position, bell.seat)) << _JUST
        units |= (tricks >= need) << _ENOUGH
    return units


@inner
def forecast(position: Position, thought: Thought, seat: int, odds: Floats) -> None:
    """After `judge`, fill `odds` by the tricks that the seat's side scores in the whole deal."""
    for total in range(len(odds)):
        odds[total] = 0
    least = position.totals[seat]
    if not position.left:
        odds[least] = 1
        return
    bell, outputs = bell_for(position, thought, seat), thought.units[VERDICT]
    sharpness = _OF_A_COIN
    if bell.most > 1:
        power = min(max(outputs[bell.first_unit + SHARPNESS], BLUNTEST), SHARPEST)
        sharpness = exp(power) / bell.usual_variance
    likeliest = -1e30
    for tricks in range(bell.most + 1):
        logarithm = -0.5 * sharpness * (tricks - bell.centre) * (tricks - bell.centre)
        units = units_for(position, bell, tricks)
        while units:
            logarithm += outputs[bell.first_unit + lowest(units)]
            units &= units - 1
        odds[total_for(position, seat, bell, tricks)] = logarithm
        likeliest = max(likeliest, logarithm)
    in_all = 0.0
    for total in range(least, least + bell.most + 1):
        odds[total] = exp(odds[total] - likeliest) if odds[total] > likeliest - 12 else 0.0
        in_all += odds[total]
    for total in range(least, least + bell.most + 1):
        odds[total] /= in_all
