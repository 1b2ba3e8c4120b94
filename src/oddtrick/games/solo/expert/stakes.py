"""What a contract is worth to a seat at Solo: its points, or its chance of finishing top."""

from functools import lru_cache
from math import fsum

from oddtrick.bots.expert.appraisal import POINT, WIN
from oddtrick.bots.expert.stakes import (
    LAST_DEALS,
    WORTH_PLAYING_FOR,
    ByTricks,
    by_tricks,
    swing_of,
    worth_of,
)
from oddtrick.games.solo.rules import CONTRACTS, COP, MISERES, SLAM, Auction, Solo
from oddtrick.rules.cards import Move
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.standing import Standing, Tally
from oddtrick.rules.view import SeatView


def payoff_of(view: SeatView, bid: Move | None, declarers: Seats, unit: str) -> ByTricks:
    """With no bid, the deal is a general misère or is thrown in."""
    worths = _worths(Solo(view.options), view.opening, view.seat, bid, declarers, unit)
    return by_tricks(view.seats, declarers if bid else (view.seat,), worths)


@lru_cache(maxsize=512)
def _worths(
    rules: Solo, standing: Standing, seat: Seat, bid: Move | None, declarers: Seats, unit: str
) -> list[float]:
    def worth(tally: Tally) -> float:
        return worth_of(rules, seat, standing, rules.score(tally, standing), unit)

    if bid is None and rules.options["all_pass"] == "redeal":
        return [worth(Tally({}))] * 2
    if bid is None:
        spared = [worth(Tally({other: 1})) for other in rules.other_side((seat,))]
        return [fsum(spared) / len(spared), worth(Tally({seat: 1}))]
    stakes = [rules.stake(bid, won) for won in range(Solo.HAND_SIZE + 1)]
    if unit == POINT:
        share = len(rules.other_side(declarers)) // len(declarers) if seat in declarers else -1
        return [share * stake for stake in stakes]
    bids = dict(zip(declarers, (bid, COP), strict=False))
    chances = {each: worth(Tally({declarers[0]: stakes.index(each)}, bids)) for each in set(stakes)}
    return [chances[stake] for stake in stakes]


def unit_in_the_play(view: SeatView) -> str:
    """Where a contract is only made or lost, the best card is the same at any score."""
    counts_tricks = view.details.bid not in (None, *MISERES, SLAM)
    is_late = Solo(view.options).finish(view.opening).deals <= LAST_DEALS
    if not (view.options["overtrick_value"] and counts_tricks and is_late):
        return POINT
    chances = _chances_left(view)
    return WIN if max(chances) - min(chances) >= WORTH_PLAYING_FOR else POINT


def _chances_left(view: SeatView) -> list[float]:
    """By the tricks that the declarers may yet take."""
    bid, declarers = view.details.bid, view.details.declarers
    chances = _worths(Solo(view.options), view.opening, view.seat, bid, declarers, WIN)
    return chances[view.tricks_of(declarers) :][: max(view.hand_sizes.values()) + 1]


def swing_in_the_play(view: SeatView) -> float | None:
    """In points, a trick is worth about half of the seat's stake, which is from 1 to 18."""
    auction: Auction = view.details
    if not auction.bid:
        return None
    if unit_in_the_play(view) == WIN:
        return swing_of(_chances_left(view))
    opponents = len(view.seats) - 1 if auction.declarers == (view.seat,) else 1
    return CONTRACTS[auction.bid].units * opponents / 2
