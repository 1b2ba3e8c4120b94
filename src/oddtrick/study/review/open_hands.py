"""What the open hands allowed. No verdict depends on any of this."""

from dataclasses import dataclass
from typing import NamedTuple

from oddtrick.bots.simple_bots import ClubBot
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import face, listed, sentences, worded
from oddtrick.engine.solver.solving import solve_within
from oddtrick.rules.card_play import Goal
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import OddtrickError, TooHard
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import moves_of, positions_of, seen_card_play
from oddtrick.rules.tricks import Play
from oddtrick.rules.view import SeatView
from oddtrick.study.review.measure import measure_of, tricks_left

NODES = 4_000_000  # cards that the solver may try in one position
DUCKING_SHARE = 4  # a quarter of that in a low deal, where many positions in a row come near it
MOST_CARDS_NAMED = 3


@dataclass(frozen=True)
class TotalChange:
    """A card, anybody's, after which best play gives another total."""

    index: int
    seat: Seat
    card: Card
    before: int
    after: int
    keeping: Cards  # the cards that would have left the total as it was
    text: str


class Hindsight(NamedTuple):
    totals: tuple[int | None, ...]  # by position, in the seat's `Measure`; None where not known
    changes: tuple[TotalChange, ...]
    note: str  # why some or all of the card play has no total, or nothing


class BestLine(NamedTuple):
    """Best play by both sides, to the end of the deal."""

    plays: tuple[Play, ...]
    total: int  # in the seat's `Measure`, for the whole deal


def hindsight(game: Game, seat: Seat, nodes: int = NODES) -> Hindsight:
    """It works back from the end, and stops at a position that takes more than `nodes`."""
    positions, moves = positions_of(game), moves_of(game)
    totals: list[int | None] = [None] * len(positions)
    changes, note = [], ""
    for index, position in reversed(list(enumerate(positions))):
        view = position.view(seat)
        if not (measure := measure_of(view)):
            note = _unknown([], seat, _obstacle(view)) * (index == len(moves))
            break
        if position.deal_over:
            totals[index] = coach_for(view).tricks_counted(measure.side)
            continue
        if obstacle := _obstacle(view):
            note = _unknown(positions[index + 1 :], seat, obstacle)
            break
        if index < len(moves) and len(position.legal_moves) == 1:
            totals[index] = totals[index + 1]
            continue
        is_low = seen_card_play(view).terms.goal is Goal.FEWEST_TRICKS
        try:
            after = _totals_after(position, view, nodes // DUCKING_SHARE if is_low else nodes)
        except TooHard:
            why = "it would take too long to work out"
            note = _unknown(positions[index + 1 :], seat, why)
            break
        totals[index] = total = next(iter(after.values()))
        if index < len(moves) and after[moves[index].move] != total:
            changes.append(_change(view, index, moves[index], after))
    if game.deal_over and totals[-2] is None:
        totals[-1] = None  # the real result alone is no hindsight
    return Hindsight(tuple(totals), tuple(reversed(changes)), note)


def best_line(position: Game, seat: Seat, nodes: int = NODES) -> BestLine:
    """The line that proves a total. Of equally good cards, it takes a club player's if it can."""
    view = position.view(seat)
    measure = measure_of(view)
    if not measure or _obstacle(view):
        why = worded(_obstacle(view), "club")
        raise OddtrickError(sentences(f"there is no line of best play here: {why}"))
    plays = []
    while mover := position.turn:
        card = ClubBot().advise(position.view(mover)).move
        if len(position.legal_moves) > 1:
            after = _totals_after(position, position.view(seat), nodes)
            best = next(iter(after))
            card = card if after[card] == after[best] else best
        plays.append(Play(mover, card))
        position = position.play(card)
    return BestLine(tuple(plays), coach_for(position.view(seat)).tricks_counted(measure.side))


def _obstacle(view: SeatView) -> str:
    if view.phase != PLAY and not view.played:
        return "no card was played" if view.outcome else "the card play has not begun"
    if not measure_of(view):
        return "you have no part in this deal"
    obstacle = "" if view.outcome else seen_card_play(view).terms.obstacle or ""
    return obstacle.replace("trick", coach_for(view).TRICK)  # the rules have only one wording


def _totals_after(position: Game, view: SeatView, nodes: int) -> dict[Card, int]:
    """The total after each legal card. The mover's best comes first, and the lowest of equals."""
    measure, terms, left = measure_of(view), seen_card_play(view).terms, tricks_left(view)
    assert measure
    solved, sign = solve_within(position, nodes), 1 if terms.goal is Goal.FEWEST_TRICKS else -1
    counted = coach_for(view).tricks_counted(measure.side)

    def total(card: Card) -> int:
        to_come = solved[card] if view.turn in measure.side else left - solved[card]
        return counted + (min(to_come, 1) if terms.ends_if_won_by else to_come)

    ranked = sorted(solved, key=lambda card: (sign * solved[card], view.order.rank(card)))
    return {card: total(card) for card in ranked}


def _change(view: SeatView, index: int, play: Play, after: dict[Card, int]) -> TotalChange:
    say, (seat, card), before = coach_for(view), play, next(iter(after.values()))
    keeping = view.order.sorted(each for each in after if after[each] == before)
    if len(keeping) <= MOST_CARDS_NAMED:
        others = f"the {listed(map(face, keeping), 'or')}"
    elif len(keeping) == len(after) - 1:
        others = "any other card"
    else:
        others = f"the {face(next(iter(after)))}, or one of {len(keeping) - 1} other cards,"
    text = sentences(
        f"{say.card_of(seat, card)} moved the count from {before} to {after[card]}",
        f"{others} would have kept it at {before}",
    )
    return TotalChange(index, seat, card, before, after[card], keeping, text)


def _unknown(later: list[Game], seat: Seat, why: str) -> str:
    if not later or later[0].deal_over:
        return sentences(f"there is no count with all the hands open, as {why}")
    view = later[0].view(seat)
    card = f"card {len(view.plays) + 1} of " * bool(view.plays)
    start = f"{card}{coach_for(view).TRICK} {len(view.past_tricks) + 1}"
    return sentences(f"the count with all the hands open starts at {start}", f"before that, {why}")
