"""How the expert pictures the calls at its table: those already made, and those to come.

A small network reads a hand's strengths and the calls so far, and says what each call is worth.
A player is likelier to make a call the more it is worth, but may misjudge. The score is not read.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.auction import Auction, Bid, Calls, Turn, in_turn
from oddtrick.bots.expert.call_search import CallOutlook, Prospect, deals_to_call_on
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.expert.strength import BIDDER, ROLES, Scale
from oddtrick.engine.exponential import exp
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.rules.cards import Move
from oddtrick.rules.registry import GAMES
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView

# A weight is a whole number of these, so every sum is exact, in whatever order it is taken.
GRAIN = 1 / 256
_DOUBT = 1.5  # times the usual misjudgment, in reading real calls, since real players differ
READINGS = len(ROLES) + 1  # for each kind: the strengths, and how far the bidder's is a rare one
_RARE = 1.5
# Quantiles of Gumbel's distribution. The best call after such errors has just those odds.
_LUCKS = np.array([round(-log(-log((n + 0.5) / 256)) / GRAIN) * GRAIN for n in range(256)])


class Model(NamedTuple):
    scales: Sequence[Scale]  # by kind of contract
    from_hand: Floats  # to the hidden units
    from_cues: Floats
    to_calls: Floats

    def hidden_units(self, readings: Floats, heard: Floats) -> Floats:
        """`heard` is what the cues add to each."""
        return np.maximum(readings @ self.from_hand + heard, 0)

    def save(self, path: Path) -> None:
        marks = np.array([scale.weights for scale in self.scales])
        np.savez_compressed(
            path, *(np.rint(a / GRAIN).astype(np.int16) for a in (marks, *self[1:]))
        )

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path) as stored:
            marks, *layers = (stored[name].astype(np.float64) * GRAIN for name in stored.files)
        return cls([Scale(each) for each in marks], *layers)


def weights_file(game: str) -> Path:
    return Path(import_module(GAMES[game].package).__path__[0], "bidding.npz")


@cache
def shipped(game: str) -> Model:
    return Model.load(weights_file(game))


class Bidders:
    """The players in some imagined deals. A row is the number of a deal."""

    def __init__(
        self, auction: Auction, view: SeatView, deals: Ints, model: Model | None = None
    ) -> None:
        self.auction, self.model = auction, model or shipped(view.game)
        self._seats, self._kinds = in_turn(view), auction.kinds(view)
        self._hands = deals[:, [view.seats.index(seat) for seat in self._seats]].T
        self._valued: dict[int, tuple[Floats, Mapping[Move, Floats]]] = {}

    def _value(self, place: int) -> tuple[Floats, Mapping[Move, Floats]]:
        """A bidder takes the best order, and the others do not yet know which."""
        if place not in self._valued:
            readings, choices = [], {}
            for scale, (kind, orders) in zip(self.model.scales, self._kinds.items(), strict=True):
                strengths = scale.strengths(self._hands[place], orders)
                choices[kind] = strengths[..., BIDDER]
                readings.append(strengths.mean(axis=0))
                readings[-1][:, BIDDER] = best = choices[kind].max(axis=0)
                readings.append(np.maximum(best - _RARE, 0)[:, None])
            self._valued[place] = np.hstack(readings), choices
        return self._valued[place]

    def best_orders(self, seat: Seat, kind: Move) -> Ints:
        choices = self._value(self._seats.index(seat))[1][kind]
        return np.array(choices.argmax(axis=0), np.int64)

    @cached_property
    def readings(self) -> Floats:
        """The strengths that the network reads, by place and row."""
        return np.array([self._value(place)[0] for place in range(len(self._seats))])

    def worths(self, calls: Calls) -> Floats:
        """To the player who speaks next, by row and call. Only their differences mean anything."""
        turn = self.auction.turn(calls)
        heard = self.model.from_cues[turn.cues].sum(axis=0)
        units = self.model.hidden_units(self._value(turn.place)[0], heard)
        worths: Floats = units @ self.model.to_calls - turn.handicaps
        return worths

    def likelihood(self, calls: Calls, listener: Seat) -> Floats:
        """Of those that the others made, by row."""
        likelihood = np.ones(self._hands.shape[1], np.float64)
        for number, call in enumerate(calls):
            turn = self.auction.turn(calls[:number])
            if self._seats[turn.place] != listener:
                worths = self.worths(calls[:number]).T
                gaps = worths[turn.handicaps < np.inf] - worths[self.auction.CALLS.index(call)]
                likelihood /= exp(gaps / (_DOUBT * self.auction.MISJUDGMENT)).sum(axis=0)
        return likelihood

    def misjudgments(self, randomness: np.random.Generator, times: float = 1) -> Floats:
        """By place, row and call."""
        draws = randomness.random((*self._hands.shape, len(self.auction.CALLS))) * len(_LUCKS)
        errors: Floats = times * self.auction.MISJUDGMENT * _LUCKS[draws.astype(np.int64)]
        return errors

    def speak(self, turns: Sequence[Turn], at: Ints, rows: Ints, misjudgments: Floats) -> Ints:
        """The number of the call that is made in each of `rows`, at the turn that `at` picks."""
        places, cues, handicaps = map(np.array, zip(*turns, strict=True))
        heard = (cues.astype(np.float64) @ self.model.from_cues)[at]
        units = self.model.hidden_units(self.readings[places[at], rows], heard)
        worths = units @ self.model.to_calls - handicaps[at] + misjudgments[places[at], rows]
        calls: Ints = worths.argmax(axis=1).astype(np.int64)
        return calls

    def finish(
        self, starts: Sequence[Calls], at: Ints, rows: Ints, misjudgments: Floats
    ) -> tuple[list[Bid], Ints]:
        """The contracts, and which is reached in each of `rows` from the start that `at` picks."""
        names, contracts = self.auction.CALLS, dict[Bid, int]()
        reached, going = np.empty(len(rows), np.int64), np.arange(len(rows), dtype=np.int64)
        while True:
            states = [self.auction.after(calls) for calls in starts]
            ends = np.array(
                [contracts.setdefault(s, len(contracts)) if type(s) is Bid else -1 for s in states],
                np.int64,
            )
            reached[going] = ends[at]
            is_open = ends[at] < 0
            if not is_open.any():
                return list(contracts), reached
            going, at = going[is_open], at[is_open]
            turns = [state for state in states if isinstance(state, Turn)]
            among_turns = np.cumsum(ends < 0, dtype=np.int64)[at] - 1
            said = self.speak(turns, among_turns, rows[going], misjudgments)
            steps, at = np.unique(at * len(names) + said, return_inverse=True)
            starts = [(*starts[n // len(names)], names[n % len(names)]) for n in steps.tolist()]


def deals_after(
    auction: Auction, view: SeatView, randomness: np.random.Generator, effort: int
) -> Ints:
    """Each is as likely as the calls so far make it."""
    calls = tuple(call for _, call in view.history)

    def likelihood(deals: Ints) -> Floats:
        return Bidders(auction, view, deals).likelihood(calls, view.seat)

    return deals_to_call_on(view, view.seats, randomness, effort, likelihood if calls else None)


def prospects_in(bidders: Bidders, view: SeatView) -> Callable[[Bid], Prospect | None]:
    auction = bidders.auction
    course_of = auction.courses(view, bidders.best_orders)

    @cache
    def prospect(bid: Bid) -> Prospect | None:
        if not (course := course_of(bid)):
            return None
        return Prospect(course, auction.payoff(view, bid), auction.appeal(view, bid))

    return prospect


def open_outlook(
    auction: Auction, view: SeatView, randomness: np.random.Generator, effort: int
) -> CallOutlook:
    """For an auction in which every call is heard."""
    heard = tuple(call for _, call in view.history)
    deals = deals_after(auction, view, randomness, effort)
    bidders = Bidders(auction, view, deals)
    misjudgments, prospect = bidders.misjudgments(randomness), prospects_in(bidders, view)

    def ends(calls: Sequence[Run], stage: range) -> tuple[list[Prospect | None], Ints]:
        at, rows = np.indices((len(calls), len(stage)), np.int64).reshape(2, -1)
        starts = [(*heard, call) for call, *_ in calls]
        contracts, reached = bidders.finish(starts, at, rows + stage.start, misjudgments)
        return list(map(prospect, contracts)), reached.reshape(len(calls), -1)

    handicaps = dict(zip(auction.CALLS, auction.turn(heard).handicaps.tolist(), strict=True))
    return CallOutlook(deals, {(call,): handicaps[call] for call in view.legal_moves}, ends)
