"""From the rules' account of the card play to the engine's record of it."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddtrick.engine.playouts.coding import LANE, SUITED, codes_of
from oddtrick.engine.playouts.policy_roles import roles_of
from oddtrick.engine.playouts.position import NO_CARD, NO_SUIT, NOBODY, POSITION, Position
from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.seats import Seat

Positions: TypeAlias = NDArray[Any]  # of POSITION


def set_up(play: CardPlay) -> Positions:
    """An array of one position, with all that is public. The hands are laid out later."""
    positions = np.zeros(1, POSITION)
    _set_terms(positions[0], play)
    _set_past(positions[0], play)
    _set_trick(positions[0], play)
    return positions


def _seat_bits(play: CardPlay, seats: Iterable[Seat]) -> int:
    return sum(1 << play.seats.index(seat) for seat in seats)


def _tricks_left(play: CardPlay) -> int:
    terms, played = play.terms, [seat for seat, _ in play.trick]
    settled = (seat for seat in play.seats if not (terms.discards and seat in terms.declarers))
    in_hand = max(play.hand_sizes[seat] + (seat in played) for seat in settled)
    return in_hand + (terms.drawing.left // 2 if terms.drawing else 0)


def _set_terms(position: Position, play: CardPlay) -> None:
    terms, left = play.terms, _tricks_left(play)
    for side in play.sides:
        for seat in side:
            position["allies"][play.seats.index(seat)] = _seat_bits(play, side)
            position["roles"][play.seats.index(seat)] = roles_of(play, seat)
    position["seats"], position["left"] = len(play.seats), left
    position["trumps"] = LANE if play.order.trumps else 0
    position["declarer"] = play.seats.index(terms.declarers[0]) if terms.declarers else NOBODY
    position["target"], position["discards"] = terms.target, terms.discards
    position["exposed_from"] = left + len(play.past_tricks) - 1 if terms.exposes else 0
    position["scoring_from"] = terms.scoring_tricks or left + len(play.past_tricks)
    position["ducking"] = terms.goal is Goal.FEWEST_TRICKS or terms.exact
    for name in ("ends_if_won_by", "may_pass", "blind"):
        position[name] = _seat_bits(play, getattr(terms, name))
    if terms.drawing and terms.drawing.face_up:
        position["stock_size"], position["free_play"] = terms.drawing.left, terms.drawing.free_play
        position["face_up"] = codes_of(play.order)[terms.drawing.face_up]


def _set_past(position: Position, play: CardPlay) -> None:
    codes, numbers = codes_of(play.order), {seat: n for n, seat in enumerate(play.seats)}
    voids, openers = [0] * 4, [NOBODY] * 4
    for plays in (*(trick.plays for trick in play.past_tricks), play.trick):
        led = NO_SUIT
        for seat, card in plays:
            suit = codes[card] >> 4 if SUITED >> codes[card] & 1 else NO_SUIT
            if led == NO_SUIT:
                led = suit
                if suit != NO_SUIT and openers[suit] == NOBODY:
                    openers[suit] = numbers[seat]
            elif suit != led:
                voids[led] |= 1 << numbers[seat]
    # A void does not last while cards are drawn, and afterwards counting tells all.
    position["voids"] = 0 if play.terms.drawing else voids
    position["openers"], position["led"] = openers, led
    winners = [numbers[trick.winner] for trick in play.past_tricks]
    scoring = winners[position["left"] + len(winners) - position["scoring_from"] :]
    position["taken"][: len(numbers)] = [winners.count(seat) for seat in numbers.values()]
    position["scored"][: len(numbers)] = [scoring.count(seat) for seat in numbers.values()]


def _set_trick(position: Position, play: CardPlay) -> None:
    assert play.turn
    waiting = play.seats if play.still_to_play is None else (play.turn, *play.still_to_play)
    position["turn"], position["waiting"] = play.seats.index(play.turn), _seat_bits(play, waiting)
    position["best"], position["winner"], position["beating"] = NO_CARD, NOBODY, SUITED
    if play.trick:
        winner, card = play.order.winning(play.trick)
        position["winner"] = play.seats.index(winner)
        if play.order.suit(card):
            best = codes_of(play.order)[card]
            higher = LANE << (best & 48) & -(2 << best)
            position["best"] = best
            position["beating"] = higher | (int(position["trumps"]) if best >> 4 else 0)
