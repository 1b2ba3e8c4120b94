"""Whose tricks a review counts, and whether more of them is better."""

from typing import NamedTuple

from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import capital, sentences
from oddtrick.rules.card_play import Goal
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seats
from oddtrick.rules.view import SeatView


class Measure(NamedTuple):
    """It is the tricks of the seat's own side, unless one trick by certain seats stops the deal.

    Then it is theirs, 0 or 1: a defence that beats a misère early has taken few, but done well.
    """

    side: Seats
    most: int  # the top of a chart's scale
    aim: int  # 1 if more is better for the seat, −1 if fewer, and 0 if a bid needs an exact number
    label: str  # a title for the figures: "Tricks for your side"
    note: str  # sentences on how to read them, or nothing


def measure_of(view: SeatView) -> Measure | None:
    """None until the card play begins, and for a seat with no part in it."""
    has_played = any(seat == view.seat for seat, _ in view.played)
    if not has_played and not (view.phase == PLAY and view.hand_sizes[view.seat]):
        return None
    say, terms = coach_for(view), rules_of(view).terms(view)
    own = view.side_of(view.seat)
    side = terms.ends_if_won_by or own
    aim = 1 if (terms.goal is Goal.MOST_TRICKS) == (view.seat in side) else -1
    aim *= not terms.exact
    who = "your side" if side == own and len(side) > 1 else say.names(side)
    label = capital(f"{say.counted_trick}s for {who}")
    better = {1: "", -1: "fewer is better", 0: f"the bidder needs exactly {terms.target}"}[aim]
    if terms.ends_if_won_by:
        stops = f"the deal stops at the first {say.TRICK} for {who}, so the count is 0 or 1"
        return Measure(side, 1, aim, label, sentences(stops, better or "more is better"))
    if terms.scoring_tricks == 1:
        note = sentences(f"only the last {say.TRICK} counts, so the count is 0 or 1", better)
        return Measure(side, 1, aim, label, note)
    to_draw = terms.drawing.left // 2 if terms.drawing else 0
    in_all = terms.scoring_tricks or len(view.past_tricks) + tricks_left(view) + to_draw
    head_start = max(say.tricks_counted(side) - view.tricks_of(side), 0)
    return Measure(side, in_all + head_start, aim, label, sentences(better))


def tricks_left(view: SeatView) -> int:
    """In the hands as they are, the one in progress included."""
    on_table = {seat for seat, _ in view.plays}
    return max(size + (seat in on_table) for seat, size in view.hand_sizes.items())
