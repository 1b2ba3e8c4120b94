"""Choosing a move from what the seat knows."""

from oddtrick.engine.bits import highest, lowest, size
from oddtrick.engine.compiling import inner
from oddtrick.engine.networks.network import OUTPUT, TABLE, Network, Thought, fire, think
from oddtrick.engine.networks.policy import favourite
from oddtrick.engine.playouts.coding import LANE, SUITED
from oddtrick.engine.playouts.looking import above, still_out
from oddtrick.engine.playouts.position import NO_CARD, NO_SUIT, TEN, Position, make_move
from oddtrick.engine.playouts.seat_features import describe_seat

TEMPERATURE = 0.015  # of the seat's aim for each point of a rating, as training leaves them

_EDGES = ~0x1FFF_1FFF_1FFF_7FFF  # between the lanes
_FROM_BOTTOM, _FROM_TOP = 15, 31  # the first outputs of these kinds; ranks come before them


@inner
def may_wait(position: Position) -> bool:
    """Whether the mover's choice is to play its one card or to pass."""
    return bool(position.may_pass >> position.turn & 1 and position.left > 1)


@inner
def _dividers(position: Position) -> int:
    """What makes two neighbouring cards in the mover's hand differ in worth."""
    others = still_out(position, position.turn) | _EDGES
    return others if position.best == NO_CARD else int(others | 1 << position.best)


@inner
def choices(position: Position, merging: bool) -> int:
    """With `merging`, only the lowest of each run of equal cards, or of each suit to discard from.

    A card with no suit can never win, so it goes at the first chance. It is never led by choice.
    """
    hand: int = position.hands[position.turn]
    following = hand & LANE << 16 * position.led if position.led != NO_SUIT else 0
    suitless = hand & ~SUITED
    may_shed = position.led != NO_SUIT or position.discards > 0 or hand == suitless
    if suitless and may_shed and not following:
        return suitless & -suitless
    is_bound = following != 0 and not (position.free_play and position.stock_size)
    cards = following if is_bound else hand & SUITED
    if not merging:
        return cards
    dividers = _EDGES if position.discards else _dividers(position)
    # The carry from each card runs up through the gaps, to the next card that matters.
    return cards & ~((cards << 1) + ~(cards | dividers))


@inner
def top_of_run(position: Position, card: int) -> int:
    if card == NO_CARD or not SUITED >> card & 1 or position.blind >> position.turn & 1:
        return card
    divider = card + lowest(_dividers(position) >> card)
    return highest(position.hands[position.turn] & (1 << divider) - 1)


@inner
def usual_card(position: Position, bottom: int) -> int:
    """From a run, a whist player leads its top honour, and else plays its lowest."""
    if position.led != NO_SUIT or position.discards:
        return bottom
    top = top_of_run(position, bottom)
    return top if top & 15 >= TEN else bottom


@inner
def play_forced(position: Position) -> None:
    """Make every move that its player has no real choice about."""
    while position.left and not may_wait(position):
        cards = choices(position, True)
        if cards & cards - 1:
            return
        make_move(position, usual_card(position, lowest(cards)))


@inner
def _add_choice(thought: Thought, card: int, block: int, outputs: tuple[int, int, int]) -> None:
    choice, rating = thought.choices, 0.0
    for place in range(3):
        thought.outputs[choice, place] = outputs[place]
        rating += thought.units[block, outputs[place]]
    thought.cards[choice], thought.blocks[choice], thought.ratings[choice] = card, block, rating
    thought.choices += 1


@inner
def rate_moves(network: Network, position: Position, thought: Thought, merging: bool) -> None:
    """List the `choices`, and rate them."""
    describe_seat(position, position.turn, thought)
    think(network, thought)
    thought.choices, allowed = 0, choices(position, merging)
    if may_wait(position) or allowed & ~SUITED:
        fire(network, thought, OUTPUT + TABLE)
        _add_choice(thought, lowest(allowed), OUTPUT + TABLE, (0, 1, 2))
        if may_wait(position):
            _add_choice(thought, NO_CARD, OUTPUT + TABLE, (3, 4, 5))
        return
    in_play = still_out(position, position.turn) | position.hands[position.turn]
    beating = 0 if position.led == NO_SUIT else position.beating
    for block in range(TABLE):
        cards = allowed & LANE << 16 * thought.suits[block]
        if cards:
            fire(network, thought, OUTPUT + block)
        lower = winners = 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            winners += beating >> card & 1
            is_highest_loser = winners == 0 and cards & ~beating == 0
            outputs = (
                above(in_play, top_of_run(position, card) if merging else card),
                _FROM_BOTTOM + 2 * min(lower, 7) + is_highest_loser,
                _FROM_TOP + 3 * min(size(cards), 4) + min(winners, 2),
            )
            usual = usual_card(position, card) if merging else card
            _add_choice(thought, usual, OUTPUT + block, outputs)
            lower += 1


@inner
def choose(network: Network, position: Position, thought: Thought) -> int:
    rate_moves(network, position, thought, True)
    return int(thought.cards[favourite(thought)])
