"""What the play so far suggests: the others' styles, and where each hidden card lies."""

from oddtrick.engine.compiling import inner
from oddtrick.engine.exponential import exp
from oddtrick.engine.networks.network import OUTPUT, TABLE, Network, Thought, fire, think
from oddtrick.engine.networks.position import Position
from oddtrick.engine.networks.sampler import Sampler, prepare
from oddtrick.engine.networks.seat_features import describe_seat
from oddtrick.engine.networks.suits import above

# A guess at the styles is 4 × partner's + the opponents'. This block has a unit for each.
GUESSES = OUTPUT + TABLE

# Each holder has 21 units in a suit's block: the 13 ranks, the best two hidden cards, and lengths.
_PER_HOLDER, _BEST, _LENGTHS, _LONGEST = 21, 13, 15, 5
NO_UNIT = 63
_SUREST = 8.0  # so nothing that the rules allow is ever ruled out


@inner
def card_units(position: Position, holder: int, card: int) -> tuple[int, int]:
    place = above(position.live & ~position.hands[position.turn], card)
    first = _PER_HOLDER * holder
    return first + (card & 15), first + _BEST + place if place < 2 else NO_UNIT


@inner
def length_unit(holder: int, length: int) -> int:
    return _PER_HOLDER * holder + _LENGTHS + min(length, _LONGEST)


@inner
def _weight(logarithm: float) -> float:
    weight: float = exp(min(max(logarithm, -_SUREST), _SUREST))
    return weight


@inner
def believe(
    belief: Network, position: Position, thought: Thought, guess: int, sampler: Sampler
) -> None:
    """Make the sampler ready, supposing that the guess is right."""
    describe_seat(position, thought, guess)
    think(belief, thought)
    for block in range(TABLE + 1):
        fire(belief, thought, OUTPUT + block)
    for block in range(TABLE):
        suit, units = thought.suits[block], thought.units[OUTPUT + block]
        units[NO_UNIT] = 0
        for holder in range(3):
            for rank in range(13):
                if position.live >> 16 * suit + rank & 1:
                    by_rank, by_place = card_units(position, holder, 16 * suit + rank)
                    weight = _weight(units[by_rank] + units[by_place])
                    sampler.card_weights[suit, rank, holder] = weight
            lengths = sampler.length_weights[suit, holder]
            for length in range(14):
                unit = length_unit(holder, length)
                lengths[length] = _weight(units[unit]) if length <= _LONGEST else lengths[_LONGEST]
    prepare(sampler, position)
