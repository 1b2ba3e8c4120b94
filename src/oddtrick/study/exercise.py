"""Prepared cards, and the questions that a player is asked about them.

Lessons and puzzles are exercises. `app/study/exercises.py` shows one on the table.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeAlias

from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.labels import Gauge
from oddtrick.coach.wording import SUIT_LED, face, listed, plural, sentences, singular, the
from oddtrick.rules.cards import Card, Move
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat, Seats


class Note(NamedTuple):
    """Words said in the course of the play."""

    text: str
    waits: bool = True  # for a tap, before the trick is cleared or other words replace these
    stops_play: bool = False  # not even a card is played before that tap


Line: TypeAlias = tuple[Move | Note, ...]


class ExerciseProgress(NamedTuple):
    """How far the player has got."""

    game: Game
    answered: int = 0


class Question(NamedTuple):
    prompt: str = ""  # a few words for the status line; if empty, the table's usual ones
    setting: str = ""  # the situation; if empty, the last note stays in view
    choices: tuple[str, ...] = ()  # the labels of buttons; with none, the answer is a card
    unaided: bool = False  # the table shows no barred cards, voids or count of trumps played
    marked: Card | None = None  # the card that the setting advises


class AnswerVerdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"  # the same question is asked again, and any cards shown are taken back
    ALLOWED = "allowed"  # play goes on, with no praise


class Reply(NamedTuple):
    verdict: AnswerVerdict
    line: Line  # if the answer was a card and is to be seen played, it comes first


class Clue(NamedTuple):
    text: str
    card: Card | None = None  # to be marked in the hand


class Exercise(ABC):
    """It keeps no state: every call says which place it is about."""

    SHOWS_SCORE: ClassVar[bool] = True  # at the end of a whole deal

    def __init__(self, start: Game, seat: Seat = "S", open_seats: Seats = ()) -> None:
        self.start, self.seat, self.open_seats = start, seat, open_seats

    def opening(self) -> Line:
        """What is played and said before the first question."""
        return ()

    @abstractmethod
    def question(self, place: ExerciseProgress) -> Question | None:
        """What is asked here, or None if the exercise is over."""

    @abstractmethod
    def judge(self, place: ExerciseProgress, answer: str) -> Reply:
        """The answer is a legal card, or one of the question's choices."""

    @abstractmethod
    def solution(self, place: ExerciseProgress) -> str:
        """A right answer, for a player who asks to be shown."""

    def hint(self, place: ExerciseProgress) -> Clue:
        raise OddtrickError("There is no hint for this question.")

    def why_illegal(self, place: ExerciseProgress, card: Card) -> str:
        view = place.game.view(self.seat)
        led = view.order.suit_led(view.plays)
        kind = "a trump" if view.order.is_trump(card) else f"a {singular(view.order.suit(card))}"
        return sentences(
            f"{the(card)} is {kind}, but the {SUIT_LED} is {plural(led)}",
            f"you hold {listed(map(face, view.legal_moves))}, so you must follow suit",
        )

    def scoreboard(self, coach: Coach) -> list[Gauge]:
        """An ending has no points, and no earlier tricks in which to count trumps."""
        if coach.view.gone_before:
            return [coach.tricks_gauge(), *coach.trump_gauges()[: bool(coach.view.trumps)]]
        return coach.scoreboard()

    def coach(self, game: Game) -> Coach:
        return coach_for(game.view(self.seat))


def moves_in(line: Iterable[Move | Note]) -> tuple[Move, ...]:
    return tuple(step for step in line if not isinstance(step, Note))


def played(game: Game, line: Iterable[Move | Note]) -> Game:
    for move in moves_in(line):
        game = game.play(move)
    return game
