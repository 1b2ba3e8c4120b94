"""Choosing a call, such as a bid or a suit for trumps, by judging what it would lead to."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.appraisal import Appraisal
from oddtrick.bots.expert.evaluator import Run
from oddtrick.bots.expert.imagining import dealer_for
from oddtrick.bots.expert.racing import Candidate, Stage, Threshold, Trial, race
from oddtrick.bots.expert.reading import reading_of
from oddtrick.bots.expert.stakes import ByTricks
from oddtrick.engine.exponential import exp
from oddtrick.engine.playouts.coding import Floats, Ints, recoded
from oddtrick.engine.playouts.running import OWN_CHOICE, play_out
from oddtrick.engine.playouts.setting import Positions, set_up
from oddtrick.rules.card_play import CardPlay
from oddtrick.rules.cards import RANKS, Move
from oddtrick.rules.seats import Seats
from oddtrick.rules.tricks import CardOrder
from oddtrick.rules.view import SeatView

NEUTRAL = CardOrder()  # of the deals imagined before trumps are known
STAGES = (Stage(64, 4), Stage(170, 2), Stage(400, 0))
PLAUSIBLE, SUSPECT = Threshold(0.7, 0.01), Threshold(2.0, 1.0)
_SURPLUS = 4  # deals imagined for each that is kept, where earlier calls tell which are likelier
_MOST_REPEATS = 3  # of one of them, lest a rare call leave only a handful to judge by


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


class CallOutlook(NamedTuple):
    """Imagined deals, and where each call would lead in each of them."""

    deals: Ints
    ends: Mapping[Run, Ints]  # for calls that come to the same: a number for each deal
    prospect: Callable[[int], Prospect | None]  # what such a number stands for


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


def odds_of_calling(margin: Floats) -> Floats:
    """The chance of a call, from how far the hand is above what it needs, in a player's errors."""
    odds: Floats = 1 / (1 + exp(-2 * margin))
    return odds


def appraise_calls(
    outlook: CallOutlook,
    unit: str,
    randomness: np.random.Generator,
    favourite: Move,
    effort: int,
    suspect: Collection[Move] = (),
) -> Appraisal:
    calls = sorted(outlook.ends, key=lambda moves: favourite not in moves)
    candidates = [
        Candidate(
            tuple(sorted(moves, key=lambda move: move != favourite)),
            SUSPECT if moves[0] in suspect else PLAUSIBLE,
        )
        for moves in calls
    ]
    return race(candidates, trial_of(outlook, calls, randomness), STAGES, unit, effort)


def trial_of(outlook: CallOutlook, calls: Sequence[Run], randomness: np.random.Generator) -> Trial:
    numbers, ends = np.unique([outlook.ends[moves] for moves in calls], return_inverse=True)
    prospects = [outlook.prospect(number) for number in numbers.tolist()]
    ends = ends.reshape(len(calls), -1)

    def trial(running: list[int], deals: range) -> tuple[Floats, None]:
        reached = ends[running, deals.start : deals.stop]
        return _worths(outlook.deals, deals, prospects, reached, randomness), None

    return trial


def _worths(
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
    ends: dict[Run, Ints] = {
        (move,): np.full(len(deals), number, np.int64) for number, move in enumerate(prospects)
    }
    return CallOutlook(deals, ends, list(prospects.values()).__getitem__)


def holding_table(value: Callable[[Ints], Ints]) -> Ints:
    """A value for each holding in one suit, from a row of 0s and 1s for it, the two first."""
    holdings = np.arange(1 << len(RANKS), dtype=np.int64)
    return value(holdings[:, None] >> np.arange(len(RANKS), dtype=np.int64) & 1)
