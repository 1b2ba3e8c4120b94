"""What an observation holds, in order. docs/environment.md describes each feature."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple

from oddtrick.rl.actions import CARDS
from oddtrick.rules.base import Holds, Rules
from oddtrick.rules.cards import SUITS, Card, Cards, is_card
from oddtrick.rules.deal import BIDDING, NAMING, OVER, PLAY
from oddtrick.rules.seats import Seats
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

PHASES = (BIDDING, NAMING, "other", PLAY, OVER)
FLAG, COUNT, ANY = (0, 1), (0, len(CARDS)), (-inf, inf)


class Feature(NamedTuple):
    """An array, each of whose axes has labels. A cell's key is its label, or its pair of them.

    `read` gives a number for an array with no axis; or a mapping from keys to numbers; or the key,
    or the keys, of the cells that are 1. Every other cell is 0.
    """

    name: str
    axes: tuple[tuple[str, ...], ...]
    bounds: tuple[float, float]
    read: Callable[[SeatView], Any]


def features_of(rules: Rules, seats: Seats) -> list[Feature]:
    """`seats` start with the observer's."""
    return [
        Feature("hand", (CARDS,), FLAG, lambda view: view.hand),
        Feature("rank", (CARDS,), COUNT, lambda view: _ranks(view.order, view.pack)),
        Feature("trumps", (SUITS,), FLAG, lambda view: view.trumps),
        Feature("turn_up", (CARDS,), FLAG, lambda view: view.turn_up),
        Feature("set_aside", (CARDS,), FLAG, lambda view: view.set_aside + view.gone_before),
        Feature("exposed", (seats, CARDS), FLAG, _exposed),
        Feature("calls", (seats, rules.CALLS), COUNT, _calls),
        Feature("played_by", (seats, CARDS), FLAG, lambda view: view.played),
        Feature("played_at", (CARDS,), COUNT, lambda view: _places(c for _, c in view.played)),
        Feature("table", (CARDS,), FLAG, lambda view: view.trick),
        Feature("led", (SUITS,), FLAG, lambda view: view.order.suit_led(view.plays)),
        Feature("winning", (CARDS,), FLAG, _winning),
        Feature("shown_out", (seats, SUITS), FLAG, _shown_out),
        Feature("phase", (PHASES,), FLAG, _phase),
        Feature("dealer", (seats,), FLAG, lambda view: view.dealer),
        Feature("turn", (seats,), FLAG, lambda view: view.turn),
        Feature("still_to_play", (seats,), FLAG, lambda view: view.still_to_play),
        Feature("side", (seats,), FLAG, lambda view: view.side_of(view.seat)),
        Feature("hand_sizes", (seats,), COUNT, lambda view: view.hand_sizes),
        Feature("tricks", (seats,), COUNT, lambda view: view.tricks),
        Feature("scores", (seats,), ANY, lambda view: view.scores),
        Feature("deals", (), ANY, lambda view: view.opening.deals),
        *(_counter(name, seats) for name in rules.COUNTERS),
        *(_detail(name, holds, seats) for name, holds in rules.DETAILS.items()),
    ]


def _counter(name: str, seats: Seats) -> Feature:
    return Feature(f"counters.{name}", (seats,), ANY, lambda view: view.standing.counters[name])


def _detail(field: str, holds: Holds, seats: Seats) -> Feature:
    name = f"details.{field}"
    read = attrgetter(name)
    match holds:
        case "number":
            return Feature(name, (), ANY, read)
        case "seats":
            return Feature(name, (seats,), FLAG, read)
        case "numbers by seat":
            return Feature(name, (seats,), ANY, read)
        case "cards":
            return Feature(name, (CARDS,), FLAG, read)
        case "cards in order":
            return Feature(name, (CARDS,), COUNT, lambda view: _places(read(view)))
        case "plays in order":
            return Feature(name, (seats, CARDS), COUNT, lambda view: _places(read(view)))
        case words:
            return Feature(name, (words,), FLAG, read)


def _places(keys: Iterable[Any]) -> Mapping[Any, int]:
    return {key: place for place, key in enumerate(keys, 1)}


@cache
def _ranks(order: CardOrder, pack: Cards) -> Mapping[Card, int]:
    return {card: order.rank(card) + 1 for card in pack}


def _exposed(view: SeatView) -> list[tuple[str, Card]]:
    return [(seat, card) for seat, hand in view.exposed.items() for card in hand]


def _calls(view: SeatView) -> Mapping[Any, int]:
    return _places(play for play in view.history if not is_card(play.move))


def _winning(view: SeatView) -> Card | None:
    return view.order.winning(view.plays).move if view.plays else None


def _shown_out(view: SeatView) -> list[tuple[str, str]]:
    return [(seat, suit) for seat in view.seats for suit in view.shown_out(seat)]


def _phase(view: SeatView) -> str:
    return view.phase if view.phase in PHASES else "other"
