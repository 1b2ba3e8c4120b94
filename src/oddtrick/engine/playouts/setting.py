"""From the rules' account of the card play to the engine's record of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.playouts.coding import LANE, SUITED, as_bits, codes_of
from oddtrick.engine.playouts.position import (
    NO_CARD,
    NO_SUIT,
    NO_TARGET,
    NOBODY,
    POSITION,
    Position,
    replay,
)
from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.cards import PACK, Cards
from oddtrick.rules.seats import Seat
from oddtrick.rules.tricks import Play

Positions: TypeAlias = NDArray[Any]  # of POSITION


class Clues(NamedTuple):
    """What everyone has seen besides the tricks. The critic has no use for any of it."""

    calls: Mapping[Seat, int] = {}  # a number below CALLS for what each seat's said; 0 for nothing
    shown: Sequence[Play] = ()  # cards seen to be in a hand before the first lead
    sported: Cards = ()  # the kitty, if it was taken face up
    prizes: Cards = ()  # the face-up card of each past trick that had one


NO_CLUES = Clues()


def set_up(play: CardPlay, clues: Clues = NO_CLUES) -> Positions:
    """An array of one position, with all that is public. The hands are laid out later."""
    positions = np.zeros(1, POSITION)
    position = positions[0]
    _set_terms(position, play)
    _set_start(position, play, clues)
    replay(position, _plays(play, clues))
    assert play.turn
    waiting = play.seats if play.still_to_play is None else (play.turn, *play.still_to_play)
    position["turn"], position["waiting"] = play.seats.index(play.turn), _seat_bits(play, waiting)
    return positions


def _seat_bits(play: CardPlay, seats: Iterable[Seat]) -> int:
    return sum(1 << play.seats.index(seat) for seat in seats)


def _tricks_in_all(play: CardPlay) -> int:
    terms, played = play.terms, [seat for seat, _ in play.trick]
    settled = (seat for seat in play.seats if not (terms.discards and seat in terms.declarers))
    in_hand = max(play.hand_sizes[seat] + (seat in played) for seat in settled)
    return len(play.past_tricks) + in_hand + (terms.drawing.left // 2 if terms.drawing else 0)


def _set_terms(position: Position, play: CardPlay) -> None:
    terms, tricks, count = play.terms, _tricks_in_all(play), len(play.seats)
    zero_sum = len(play.sides) == 2 and not terms.ends_if_won_by
    sides = {seat: side for side in play.sides for seat in side}
    position["allies"][:count] = [_seat_bits(play, sides[seat]) for seat in play.seats]
    position["targets"] = NO_TARGET
    if terms.target:
        to_defeat = max(tricks - terms.target + 1, 0) if zero_sum else NO_TARGET
        declares = (terms.declarers[0] in sides[seat] for seat in play.seats)
        position["targets"][:count] = [terms.target if each else to_defeat for each in declares]
    position["seats"], position["left"], position["zero_sum"] = count, tricks, zero_sum
    position["exact"], position["ducking"] = terms.exact, terms.goal is Goal.FEWEST_TRICKS
    position["trumps"] = LANE if play.order.trumps else 0
    position["declarer"] = play.seats.index(terms.declarers[0]) if terms.declarers else NOBODY
    position["exposes"] = _seat_bits(play, terms.declarers) if terms.exposes else 0
    position["discards"], position["scoring_from"] = terms.discards, terms.scoring_tricks or tricks
    for name in ("ends_if_won_by", "may_pass", "blind"):
        position[name] = _seat_bits(play, getattr(terms, name))


def _set_start(position: Position, play: CardPlay, clues: Clues) -> None:
    codes, drawing = codes_of(play.order), play.terms.drawing
    position["calls"][: len(play.seats)] = [clues.calls.get(seat, 0) for seat in play.seats]
    for seat, card in clues.shown:
        position["shown"][play.seats.index(seat)] |= 1 << codes[card]
    position["sported"] = as_bits(clues.sported, play.order)
    position["room"], position["first_throw"], position["openers"] = len(PACK), NO_SUIT, NOBODY
    position["led"], position["best"], position["winner"] = NO_SUIT, NO_CARD, NOBODY
    position["beating"], position["face_up"] = SUITED, NO_CARD
    if drawing and (first := next(iter(clues.prizes), drawing.face_up)):
        position["stock_size"] = drawing.left + 2 * len(clues.prizes)
        position["face_up"], position["free_play"] = codes[first], drawing.free_play


def _plays(play: CardPlay, clues: Clues) -> NDArray[np.int64]:
    codes, numbers = codes_of(play.order), {seat: n for n, seat in enumerate(play.seats)}
    turned = iter((*clues.prizes[1:], play.terms.drawing and play.terms.drawing.face_up))
    rows = []
    for trick in play.past_tricks:
        rows += [[numbers[seat], codes[card], 0, NO_CARD] for seat, card in trick.plays]
        face_up = next(turned, None)
        rows[-1][2:] = 1, codes[face_up] if face_up else NO_CARD
    rows += [[numbers[seat], codes[card], 0, NO_CARD] for seat, card in play.trick]
    return np.array(rows, np.int64).reshape(-1, 4)
