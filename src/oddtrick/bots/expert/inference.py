"""What the others' cards suggest about the rest of their hands, if they play as most people do.

An inference only shifts the odds. It rules nothing out, so no play is too odd to be imagined.
The odds were fitted to the play of `steady` and `club`, and softened because people vary more.
"""

from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.engine.playouts.coding import codes_of
from oddtrick.rules.card_play import CardPlay, Goal
from oddtrick.rules.seats import Seat
from oddtrick.rules.tricks import Play

# Lanes and ranks, as the engine lays them out. Rank 12 is a suit's best, under any jokers.
TRUMPS, SIDE_SUITS, ALL_SUITS = slice(0, 1), slice(1, 4), slice(0, 4)
ALL_RANKS, ACES, KINGS, QUEENS = slice(0, 15), slice(12, 13), slice(11, 12), slice(10, 11)
HONOURS, SUITLESS = slice(10, 15), slice(15, 16)


class Sign(NamedTuple):
    """Something seen, and the factor by which it changes the odds of holding certain cards."""

    odds: float


class Inference(NamedTuple):
    seat: Seat | None  # None for the spare cards
    sign: Sign
    lanes: slice | int
    ranks: slice
    trick: int = 0  # it is about the hand as it was then


# Playing to win tricks
LOWER_THAN_A_LOSER = Sign(0.05)
WINNER_HELD_BACK_LAST = Sign(0.03)
WINNER_HELD_BACK = Sign(0.08)
ACE_HELD_BACK_SECOND = Sign(0.15)
CHEAPER_WINNER = Sign(0.04)
HIGHER_THAN_A_TRY = Sign(0.25)
TRUMP_HELD_BACK = Sign(0.06)
MORE_OF_A_SUIT_OPENED = Sign(1.55)
ABOVE_AN_HONOUR_LED = Sign(0.12)
NEXT_TO_AN_HONOUR_LED = Sign(1.5)
ACE_UNDERLED = Sign(0.25)
# Playing to lose them
HIGHER_THAN_A_DUCK = Sign(0.06)
DUCK_HELD_BACK = Sign(0.6)
HIGHER_THAN_A_THROW = Sign(0.06)
LOWER_THAN_A_LEAD = Sign(0.1)


class SeenCard(NamedTuple):
    """One card of a trick, and what its player faced. Cards are lanes and ranks."""

    trick: int
    seat: Seat
    lane: int
    rank: int
    led: int | None  # None for the leader, whose own card then stands for the best
    best_lane: int
    best_rank: int
    winner: Seat
    place: int
    heads: bool  # it beat the best so far

    def inference(self, sign: Sign, lane: int, low: int, high: int) -> Inference:
        return Inference(self.seat, sign, lane, slice(low, high), self.trick)


def turns_of_others(play: CardPlay) -> Iterator[SeenCard]:
    codes, order = codes_of(play.order), play.order
    tricks: list[tuple[Play, ...]] = [*(trick.plays for trick in play.past_tricks), play.trick]
    for number, plays in enumerate(tricks):
        led, best = None, None
        for place, (seat, card) in enumerate(plays):
            if not order.suit(card):
                continue
            heads = best is None or order.beats(card, best.move)
            winner, code = best.seat if best else seat, codes[card]
            if seat not in play.hands:
                to_beat = divmod(codes[best.move] if best else code, 16)
                yield SeenCard(
                    number, seat, code >> 4, code & 15, led, *to_beat, winner, place, heads
                )
            led = code >> 4 if led is None else led
            best = Play(seat, card) if heads else best


def from_the_play(play: CardPlay) -> Iterator[Inference]:
    if play.terms.exact or play.terms.scoring_tricks == 1:
        return  # it is not plain who wanted which trick
    opened = set()
    for turn in turns_of_others(play):
        if play.terms.goal is Goal.FEWEST_TRICKS:
            yield from _ducking(turn)
        elif turn.led is not None:
            yield from _following(play, turn)
        elif turn.lane not in opened:
            yield from _opening(play, turn)
        opened.add(turn.lane if turn.led is None else turn.led)


def _opening(play: CardPlay, turn: SeenCard) -> Iterator[Inference]:
    lane, rank = turn.lane, turn.rank
    yield turn.inference(MORE_OF_A_SUIT_OPENED, lane, 0, 15)
    if rank < 8:
        if play.order.trumps:
            yield turn.inference(ACE_UNDERLED, lane, 12, 15)
    elif lane or not play.order.trumps:
        yield turn.inference(ABOVE_AN_HONOUR_LED, lane, rank + 1, 13)
        yield turn.inference(NEXT_TO_AN_HONOUR_LED, lane, rank - 1, rank)


def _following(play: CardPlay, turn: SeenCard) -> Iterator[Inference]:
    side = next(side for side in play.sides if turn.seat in side)
    here, lane = play.seats.index(turn.seat), turn.lane
    to_come = (play.seats * 2)[here + 1 : here + len(play.seats) - turn.place]
    is_safe = all(seat in side for seat in to_come)
    if turn.heads:
        if is_safe or lane != turn.led:
            floor = turn.best_rank if lane == turn.best_lane else 0
            yield turn.inference(CHEAPER_WINNER, lane, floor, turn.rank)
        elif turn.place > 1:
            yield turn.inference(HIGHER_THAN_A_TRY, lane, turn.rank + 2, 15)
        return
    yield turn.inference(LOWER_THAN_A_LOSER, lane, 0, turn.rank)
    if turn.winner in side:
        return
    if lane != turn.led:
        if play.order.trumps:
            yield turn.inference(TRUMP_HELD_BACK, 0, 0 if turn.best_lane else turn.best_rank, 15)
    elif turn.best_lane != lane:
        return
    elif is_safe:
        yield turn.inference(WINNER_HELD_BACK_LAST, lane, turn.best_rank, 15)
    elif turn.place > 1 or len(play.sides) == len(play.seats):
        yield turn.inference(WINNER_HELD_BACK, lane, turn.best_rank, 15)
    else:
        yield turn.inference(ACE_HELD_BACK_SECOND, lane, max(12, turn.best_rank), 15)


def _ducking(turn: SeenCard) -> Iterator[Inference]:
    if turn.led is None:
        yield turn.inference(LOWER_THAN_A_LEAD, turn.lane, 0, turn.rank)
    elif turn.lane != turn.led:
        yield turn.inference(HIGHER_THAN_A_THROW, turn.lane, turn.rank, 13)
    elif turn.heads:
        yield turn.inference(DUCK_HELD_BACK, turn.lane, 0, turn.best_rank)
    else:
        yield turn.inference(HIGHER_THAN_A_DUCK, turn.lane, turn.rank, turn.best_rank)
