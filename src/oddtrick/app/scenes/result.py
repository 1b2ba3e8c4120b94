"""The end of a deal, as the page shows it: the score moving, and what is worth telling."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from oddtrick.coach.commentary import Coach
from oddtrick.coach.labels import ScoreMove
from oddtrick.coach.moments import Moment, best_fact
from oddtrick.coach.wording import capital, figure
from oddtrick.rules.cards import Card
from oddtrick.rules.seats import Seats

MOST_FULL_NAMES = 4  # side by side on a phone
TITLES = {"praise": "Well played", "fact": "Best moment", "mistake": "One to learn"}


class SideScore(Struct):
    name: str
    seats: Seats
    side: int
    before: float
    after: float
    figures: tuple[str, str]  # the same two, as they are written
    note: str  # "+2", or "out"


class DealStanding(Struct):
    label: str  # what the figures count
    length: int | None  # of every side's track, if they are in a race
    sides: list[SideScore]


class DealMoment(Struct):
    kind: Literal["praise", "fact", "mistake"]
    title: str
    card: Card | None  # None for a call
    when: str
    text: str


class DealResult(Struct):
    headline: str
    text: str
    won: bool
    next_step: str
    match_over: bool
    standing: DealStanding
    moments: list[DealMoment]  # the best, and then one to learn from; either may be missing


def deal_result(coach: Coach, moments: Sequence[Moment] | None) -> DealResult | None:
    """Without `moments`, which only a table knows, the best is a fact from the play."""
    outcome = coach.view.outcome
    if not outcome:
        return None
    # A game of a rubber can be won on honours, by the side that lost the deal.
    won = coach.game_result(outcome)
    if won is None:
        won = coach.view.seat in outcome.won_by
    if moments is None:
        moments = [fact] if (fact := best_fact(coach)) else []
    label, length, moves = coach.score_moves()
    return DealResult(
        headline=coach.headline(outcome).rstrip("."),
        text=coach.reckoning(outcome),
        won=won and coach.is_listener(coach.view.seat),
        next_step=coach.next_step(outcome),
        match_over=coach.match_over,
        standing=DealStanding(label, length, [_side_score(coach, m, len(moves)) for m in moves]),
        moments=[DealMoment(m.kind, TITLES[m.kind], m.card, m.when, m.text) for m in moments],
    )


def _side_score(coach: Coach, move: ScoreMove, among: int) -> SideScore:
    seats, before, after, note = move
    in_full = len(seats) == 1 and among <= MOST_FULL_NAMES
    name = capital(coach.name(seats[0])) if in_full else coach.side_label(seats)
    figures = (figure(before), figure(after))
    return SideScore(name, seats, coach.side_number(seats[0]), before, after, figures, note)
