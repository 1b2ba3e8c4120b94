"""A lesson: a few prepared deals, in which every answer to every question has its reply."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from oddtrick.rules.cards import Card, Move
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import moves_of
from oddtrick.study.exercise import (
    AnswerVerdict,
    Exercise,
    ExerciseProgress,
    Line,
    Note,
    Question,
    Reply,
)

PlaceKey: TypeAlias = tuple[int, tuple[Move, ...]]


def pupil_in(game: Game) -> Seat:
    return "S" if "S" in game.seats else game.seats[0]


def key_of(place: ExerciseProgress) -> PlaceKey:
    return place.answered, tuple(move for _, move in moves_of(place.game))


class Stop(NamedTuple):
    """A question, at one of the places where it can be met."""

    place: ExerciseProgress
    question: Question
    replies: Mapping[str, Reply]  # the model answer first
    moves: Mapping[str, Move]  # that each answer stands for, unless only a fact is asked

    def answers(self, verdict: AnswerVerdict) -> list[str]:
        return [answer for answer, reply in self.replies.items() if reply.verdict is verdict]


class LessonDeal(Exercise):
    def __init__(self, start: Game, opening: Line, stops: list[Stop]) -> None:
        super().__init__(start, pupil_in(start))
        self._opening = opening
        self.stops = {key_of(stop.place): stop for stop in stops}
        self.questions = len({stop.place.answered for stop in stops})

    def opening(self) -> Line:
        return self._opening

    def question(self, place: ExerciseProgress) -> Question | None:
        return None if place.answered >= self.questions else self._stop(place).question

    def judge(self, place: ExerciseProgress, answer: str) -> Reply:
        return self._stop(place).replies[answer]

    def solution(self, place: ExerciseProgress) -> str:
        return self._stop(place).answers(AnswerVerdict.RIGHT)[0]

    def why_illegal(self, place: ExerciseProgress, card: Card) -> str:
        match self._stop(place).replies.get(card):
            case Reply(line=(Note(text),)):
                return text
        return super().why_illegal(place, card)

    def _stop(self, place: ExerciseProgress) -> Stop:
        if stop := self.stops.get(key_of(place)):
            return stop
        raise OddtrickError("The lesson has no question after those moves. Reload the page.")


class Heading(NamedTuple):
    """What a list of lessons needs. It is read without playing through the deals."""

    name: str
    game: str
    title: str  # like every text here, in both wordings
    summary: str
    mistakes: tuple[str, ...]  # the kinds, as the Coach and the review name them, that it treats


class Lesson(NamedTuple):
    heading: Heading
    remember: tuple[str, ...]
    deals: tuple[LessonDeal, ...]

    @property
    def questions(self) -> int:
        return sum(deal.questions for deal in self.deals)
