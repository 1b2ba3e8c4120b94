"""A game's auction as data: whose turn follows any calls, and what contract they come to.

A place is a seat's number in turn, from 0 for eldest, so one auction serves every dealer.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from oddtrick.bots.expert.call_search import Course
from oddtrick.bots.expert.stakes import ByTricks
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.rules.base import Rules
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import BIDDING, Deal, Layout, as_hands
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat, Seats, clockwise_from, left_of
from oddtrick.rules.tricks import CardOrder, Play
from oddtrick.rules.view import SeatView

Calls = tuple[Move, ...]
BestOrders = Callable[[Seat, Move], Ints]  # for a seat and a kind: its choice in each deal
_MOST_REMEMBERED = 20_000  # sequences of calls


class Bid(NamedTuple):
    """The call that stands, if any, and the places of its bidder and of any who joined in."""

    call: Move | None = None
    places: tuple[int, ...] = ()

    def declarers(self, view: SeatView) -> Seats:
        seats = in_turn(view)
        return tuple(seats[place] for place in self.places)


class Turn(NamedTuple):
    place: int
    cues: NDArray[np.bool_]  # what its player has heard
    handicaps: Floats  # by call: what it must gain to be made, in swings; infinite if not legal


def in_turn(view: SeatView) -> Seats:
    return clockwise_from(left_of(view.dealer, view.seats), view.seats)


class Auction(ABC):
    CALLS: ClassVar[Calls]  # under any rules
    # In swings: a call that is worth so much more is e times as likely. If this is not small
    # beside the least stake, the bidders learn that a cheap call, such as a prop, means nothing.
    MISJUDGMENT: ClassVar[float]
    CUSTOM: ClassVar[float] = 0  # swings that the bidders earn for calling as `club` would
    MOST_SEATS: ClassVar[int] = 4
    HOUSE_RULES: ClassVar[tuple[tuple[str, Any], ...]] = ()  # those that the bidders learn

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.after = lru_cache(_MOST_REMEMBERED)(self._after)
        self._deal_after = lru_cache(_MOST_REMEMBERED)(self._deal)

    @classmethod
    def of(cls, view: SeatView) -> Self:
        auction: Self = _auction_under(cls, rules_of(view))  # type: ignore[assignment]
        return auction

    @abstractmethod
    def kinds(self, view: SeatView) -> Mapping[Move, tuple[CardOrder, ...]]:
        """For each kind of contract, a typical bid and the orders that its bidder chooses from."""

    def typical(self, kind: Move) -> Bid:
        return Bid(kind, (0,))

    @abstractmethod
    def courses(self, view: SeatView, best: BestOrders) -> Callable[[Bid], Course | None]:
        """How each contract is played. None stands for a deal that is worth nothing to anyone."""

    @abstractmethod
    def payoff(self, view: SeatView, bid: Bid) -> ByTricks: ...

    def appeal(self, view: SeatView, bid: Bid) -> ByTricks | None:
        """What a seat chooses by, if that is not the payoff."""
        return None

    @abstractmethod
    def state(self, calls: Calls) -> tuple[Bid, int | None, Calls]:
        """The bid that stands, the place to speak if there is one, and its legal calls."""

    def handicap(self, standing: Bid, place: int, call: Move) -> float:
        return 0

    def by_the_rules(self, calls: Calls) -> tuple[Any, int | None, Calls]:
        """For `state`, where calls are open. It has the rules' own state in place of the bid."""
        deal = self._deal_after(calls)
        if deal.phase != BIDDING or not deal.turn:
            return deal.state, None, ()
        legal = self.rules.legal_moves(deal, deal.turn)
        return deal.state, self.rules.seats.index(deal.turn), legal

    def _deal(self, calls: Calls) -> Deal:
        """It has no cards, and the last seat deals."""
        if not calls:
            seats = self.rules.seats
            layout = Layout(seats[-1], as_hands((seat, ()) for seat in seats))
            return self.rules.begin(layout, self.rules.first_standing())
        deal = self._deal_after(calls[:-1])
        assert deal.turn
        return self.rules.apply(deal, Play(deal.turn, calls[-1]))

    def _after(self, calls: Calls) -> Turn | Bid:
        standing, place, legal = self.state(calls)
        if place is None:
            return standing
        seats, count = len(self.rules.seats), len(self.CALLS)
        # For each seat from the player's own: its calls, the bid that it holds, and if it is eldest
        heard = np.zeros((self.MOST_SEATS, 2 * count + 1), bool)
        for number, call in enumerate(calls):
            heard[(self.turn(calls[:number]).place - place) % seats, self.CALLS.index(call)] = True
        if standing.call:
            for holder in standing.places:
                heard[(holder - place) % seats, count + self.CALLS.index(standing.call)] = True
        heard[-place % seats, -1] = True
        rules = [self.rules.options[name] == value for name, value in self.HOUSE_RULES]
        handicaps = [
            self.handicap(standing, place, call) if call in legal else np.inf for call in self.CALLS
        ]
        cues = np.append(heard, np.array(rules, bool))
        return Turn(place, cues, np.array(handicaps, np.float64))

    def turn(self, calls: Calls) -> Turn:
        turn = self.after(calls)
        assert isinstance(turn, Turn)
        return turn


@lru_cache(maxsize=8)
def _auction_under(kind: type[Auction], rules: Rules) -> Auction:
    return kind(rules)
