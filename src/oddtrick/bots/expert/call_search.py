"""Choosing a call, such as a bid or a suit for trumps, by judging what it would lead to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.appraisal import Appraisal, Estimate
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.expert.imagining import dealer_for
from oddtrick.bots.expert.racing import Candidate, Stage, Threshold, race
from oddtrick.bots.expert.reading import reading_of
from oddtrick.bots.expert.stakes import ByTricks
from oddtrick.engine.playouts.coding import Floats, Ints, recoded
from oddtrick.engine.playouts.running import OWN_CHOICE, play_out
from oddtrick.engine.playouts.setting import Positions, set_up
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import Move
from oddtrick.rules.seats import Seats
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

NEUTRAL = CardOrder()  # of the deals imagined before trumps are known
STAGES = (Stage(72, 4), Stage(256, 0))
_ERRORS, _LEAST_GAIN = 0.7, 0.01  # by which a call must beat the favourite
_SURPLUS = 6  # deals imagined for each that is kept, where earlier calls tell which are likelier
_MOST_REPEATS = 8  # of one of them, lest a rare call leave only a handful to judge by


@dataclass(eq=False)
class Course:
    """One way in which the cards could come to be played. Several contracts may share it."""

    game: str
    play: CardPlay
    orders: tuple[CardOrder, ...] = ()  # where the suit or the ranks depend on the deal
    which: Ints | None = None  # of them, for each deal

    @cached_property
    def start(self) -> Positions:
        return set_up(self.play)

    def odds(self, deals: Ints, side: Seats, randomness: np.random.Generator) -> Floats:
        """By deal, those of each number of tricks for the side. The deals are in its own order."""
        networks, watched = reading_of(self.game).networks, [self.play.seats.index(side[0])]
        return play_out(networks, self.start, deals, [OWN_CHOICE], randomness, 0, watched).odds[
            0, :, 0
        ]


class Prospect(NamedTuple):
    """Where the calling could end. A deal that is thrown in has none."""

    course: Course
    payoff: ByTricks
    appeal: ByTricks | None = None  # what the seat chooses by, if it dislikes being set


class CallOutlook(NamedTuple):
    """Imagined deals, and where each call would lead in each of them."""

    deals: Ints
    calls: Mapping[Run, float]  # that come to the same, and their handicap in swings
    # For some calls and a range of the deals: prospects, and which each call reaches in each deal
    ends: Callable[[Sequence[Run], range], tuple[Sequence[Prospect | None], Ints]]


def deals_to_call_on(
    view: SeatView,
    seats: Seats,
    randomness: np.random.Generator,
    effort: int,
    likelihood: Callable[[Ints], Floats] | None = None,
) -> Ints:
    """`likelihood` is that of the calls so far. A deal is kept as often as that warrants."""
    count, dealer = STAGES[-1].deals * effort, dealer_for(view, seats, NEUTRAL)
    if likelihood is None:
        return dealer.deal(count, randomness)
    deals = dealer.deal(count * _SURPLUS, randomness)
    odds = likelihood(deals)
    totals = np.cumsum(np.minimum(odds, np.sort(odds)[-count // _MOST_REPEATS]))
    kept = np.searchsorted(totals, (np.arange(count) + 0.5) / count * totals[-1])
    shuffled: Ints = deals[kept[np.argsort(randomness.random(count))]]
    return shuffled


def appraise_calls(
    outlook: CallOutlook, unit: str, randomness: np.random.Generator, favourite: Move, effort: int
) -> Appraisal:
    calls = sorted(outlook.calls, key=lambda moves: favourite not in moves)
    candidates = [
        Candidate(
            tuple(sorted(moves, key=lambda move: move != favourite)),
            Threshold(_ERRORS, max(outlook.calls[moves] - outlook.calls[calls[0]], _LEAST_GAIN)),
        )
        for moves in calls
    ]

    def trial(running: list[int], deals: range) -> tuple[Floats, Floats]:
        prospects, reached = outlook.ends([calls[number] for number in running], deals)
        appeals = [each and Prospect(each.course, each.appeal or each.payoff) for each in prospects]
        twice = np.vstack([reached, reached + len(prospects)])
        both = worths_of(outlook.deals, deals, [*appeals, *prospects], twice, randomness)
        return both[: len(running)], both[len(running) :]

    return _at_true_worth(race(candidates, trial, STAGES, unit, effort), favourite)


def _at_true_worth(raced: Appraisal, favourite: Move) -> Appraisal:
    """The race was by appeal, with worths in place of tricks. Leaving a favourite needs a gain."""
    appeals = {each.move: each.worth for each in raced.estimates}
    choice, *others = (e._replace(worth=e.tricks or 0, tricks=None) for e in raced.estimates)
    usual = next((each for each in others if each.move == favourite), choice)
    if usual is not choice and usual.worth >= choice.worth:
        others[others.index(usual)] = choice._replace(error=usual.error)
        choice = usual._replace(error=0.0)

    def dread(estimate: Estimate) -> float:
        return estimate.worth - appeals[estimate.move]

    others.sort(key=lambda each: -each.worth)
    is_wary = any(each.worth > choice.worth and dread(each) > dread(choice) for each in others)
    return Appraisal(raced.unit, (choice, *others), wary=is_wary)


def worths_of(
    deals: Ints,
    stage: range,
    prospects: Sequence[Prospect | None],
    reached: Ints,
    randomness: np.random.Generator,
) -> Floats:
    """Each course is judged once, and only on the deals in which some call leads to it."""
    columns = np.arange(len(stage))
    needed = np.zeros((len(prospects), len(stage)), bool)
    needed[reached, columns] = True
    sharing: dict[Course, dict[int, ByTricks]] = {}
    for number in np.flatnonzero(needed.any(axis=1)).tolist():
        if prospect := prospects[number]:
            sharing.setdefault(prospect.course, {})[number] = prospect.payoff
    worths = np.zeros(needed.shape)
    for course, payoffs in sharing.items():
        places = np.flatnonzero(needed[list(payoffs)].any(axis=0))
        rows = places + stage.start
        which = 0 * rows if course.which is None else course.which[rows]
        cards = recoded(deals[rows], NEUTRAL, course.orders or (course.play.order,), which)
        sides = {payoff.side for payoff in payoffs.values()}
        odds = {side: course.odds(cards, side, randomness) for side in sorted(sides)}
        for number, payoff in payoffs.items():
            worths[number, places] = payoff.expected(odds[payoff.side])
    return worths[reached, columns]


def settled_outlook(deals: Ints, prospects: Mapping[Move, Prospect]) -> CallOutlook:
    """For a last call, which settles the play whatever the others hold."""

    def ends(calls: Sequence[Run], stage: range) -> tuple[list[Prospect], Ints]:
        reached = np.indices((len(calls), len(stage)), np.int64)[0]
        return [prospects[move] for move, *_ in calls], reached

    return CallOutlook(deals, {(move,): 0 for move in prospects}, ends)
