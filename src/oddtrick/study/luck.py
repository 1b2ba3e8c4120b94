"""Luck or skill: what a deal's cards were worth to a seat, and what its player made of them."""

from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

from oddtrick.bots.advice import Advice
from oddtrick.bots.levels import bot
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.wording import sentences
from oddtrick.rules.cards import Move
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.registry import GAMES
from oddtrick.rules.seats import Seat, left_of
from oddtrick.rules.starting import positions_of
from oddtrick.rules.view import SeatView
from oddtrick.study.reference_bot import reference_move

EXPERT = "expert"
REPLAYS = 12
REPLAYS_WITH_AN_EXPERT = 6  # each of its moves costs as much as a whole replay without it

Adviser = Callable[[SeatView, int], Advice]  # from a view and a seed


class Luck(NamedTuple):
    unit: str
    worth: float  # the mean of the replays, to one decimal place
    made: float
    skill: float  # made, less worth
    replays: tuple[float, ...]
    text: str


def _expert_here(view: SeatView, seed: int) -> Advice:
    return bot(EXPERT, seed).advise(view)


def had_a_choice(game: Game, seat: Seat) -> bool:
    return any(now.turn == seat and len(now.legal_moves) > 1 for now in positions_of(game))


def luck_or_skill(
    game: Game, seat: Seat, levels: Mapping[Seat, str], expert: Adviser = _expert_here
) -> Luck:
    """For a finished deal, with bots of these levels in the other seats."""
    if not game.deal_over:
        raise OddtrickError("Luck and skill can be told apart only once the deal is over.")
    if not had_a_choice(game, seat):
        raise OddtrickError("There was no choice to make from this seat, so it was all luck.")

    def move(view: SeatView, seed: int) -> Move:
        if view.seat == seat:
            return reference_move(view, seed)
        level = levels[view.seat]
        return (expert(view, seed) if level == EXPERT else bot(level, seed).advise(view)).move

    coach, start = coach_for(game.view(seat)), positions_of(game)[0]
    result = luck_measure(coach.view.game)

    def replay(seed: int) -> float:
        now = start
        while now.turn:
            # Most of the time goes on advice, which a forced move does without.
            only, *others = now.legal_moves
            now = now.play(move(now.view(now.turn), seed) if others else only)
        return round(result.of(coach_for(now.view(seat))), 2)

    slow = any(level == EXPERT for other, level in levels.items() if other != seat)
    replays = tuple(map(replay, range(REPLAYS_WITH_AN_EXPERT if slow else REPLAYS)))
    worth, made = round(fmean(replays), 1), round(result.of(coach), 2)
    skill = round(made - worth, 2)
    return Luck(result.unit(coach), worth, made, skill, replays, _words(coach, worth, made, skill))


def _words(coach: Coach, worth: float, made: float, skill: float) -> str:
    result = luck_measure(coach.view.game)

    def did(number: float) -> str:
        amount = f"{abs(number):g} {result.unit(coach)}{'s' * (abs(number) != 1)}"
        return (result.loss if number < 0 else result.gain).format(amount)

    partnered = len(coach.rules.scoring_sides) < len(coach.view.seats)
    us = "your side" if partnered else "your seat"
    verdict = f"{abs(skill):g} {'better' if skill > 0 else 'worse'}" if skill else "just the same"
    return sentences(
        f"with the computer playing your cards, {us} {did(worth)} on average: "
        "that is what the cards were worth",
        f"with you, it {did(made)}: {verdict}",
        "one deal says little about skill",
    )


class LuckMeasure(NamedTuple):
    of: Callable[[Coach], float]
    unit: Callable[[Coach], str]
    gain: str = "won {}"
    loss: str = "lost {}"


def _tricks(coach: Coach) -> float:
    return sum(coach.is_ours(trick.winner) for trick in coach.tricks_played_for())


def _scored(view: SeatView, seat: Seat) -> float:
    return view.scores[seat] - view.opening.scores[seat]


def _points(coach: Coach) -> float:
    return _scored(coach.view, coach.view.seat)


def _points_ahead(coach: Coach) -> float:
    view = coach.view
    return _points(coach) - _scored(view, left_of(view.seat, view.seats))


_MEASURES = {
    "tricks": LuckMeasure(_tricks, lambda coach: coach.counted_trick),
    "points": LuckMeasure(_points, lambda _: "point"),
    "points ahead": LuckMeasure(
        _points_ahead, lambda _: "point", "gained {} on the opponents", "lost {} to the opponents"
    ),
}


def luck_measure(game: str) -> LuckMeasure:
    return _MEASURES[GAMES[game].luck_counts]
