"""Lessons, puzzles, famous deals and drills. The page holds its place, so nothing is kept."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from oddtrick.app.deal_codes import read_code
from oddtrick.app.decoding import JsonRequest
from oddtrick.app.errors import NotFound
from oddtrick.app.scenes.exercise_frames import ExerciseFrame, FrameBuilder
from oddtrick.app.services import Services
from oddtrick.engine.solver.solving import solve
from oddtrick.rules.cards import Move, parse_card
from oddtrick.rules.errors import IllegalMove, OddtrickError, one_of
from oddtrick.rules.starting import moves_of
from oddtrick.study.course import PARTS, part
from oddtrick.study.drill import Drill
from oddtrick.study.exercise import (
    AnswerVerdict,
    Exercise,
    ExerciseProgress,
    Note,
    Question,
    Reply,
    played,
)
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.famous.playing import FamousAttempt, FamousReplay
from oddtrick.study.lessons.catalogue import NAMES, lesson
from oddtrick.study.puzzles.attempt import Attempt
from oddtrick.study.puzzles.collection import all_puzzles
from oddtrick.study.review import judge

T = TypeVar("T")

RESUMED = "Here are the cards as you left them."


class ExerciseRequest(JsonRequest):
    """Empty, to open the exercise. Then the last `place`, with an answer or a call for help.

    `resume`, with a `place` alone, opens the exercise there.
    """

    moves: tuple[Move, ...] | None = None
    answered: Annotated[int, Meta(ge=0)] | None = None
    answer: str | None = None
    help: Literal["hint", "show"] | None = None
    resume: bool = False


class DrillRequest(ExerciseRequest, kw_only=True):
    deal: Annotated[str, Meta(description="the code of a deal")]


class ExercisePlace(Struct):
    moves: list[Move]
    answered: int


class ExerciseResponse(Struct):
    verdict: AnswerVerdict | None
    frames: list[ExerciseFrame]
    place: ExercisePlace
    over: bool
    remember: tuple[str, ...] | UnsetType = UNSET  # a lesson's summing up


def play_lesson(name: str, number: str, body: ExerciseRequest) -> ExerciseResponse:
    if name not in NAMES:
        raise NotFound
    return _play_one_of(lesson(name).deals, number, lesson(name).remember, body)


def play_course(name: str, number: str, body: ExerciseRequest) -> ExerciseResponse:
    if name not in PARTS:
        raise NotFound
    return _play_one_of(part(name).deals, number, part(name).remember, body)


def _play_one_of(
    deals: Sequence[Exercise], number: str, remember: tuple[str, ...], body: ExerciseRequest
) -> ExerciseResponse:
    """What to remember answers the questions, so it comes only with the last response."""
    deal = _find({str(count): deal for count, deal in enumerate(deals, 1)}, number)
    response = play_exercise(deal, body)
    if response.over and deal is deals[-1]:
        response.remember = remember
    return response


def play_puzzle(number: str, body: ExerciseRequest) -> ExerciseResponse:
    puzzle = _find({str(puzzle.number): puzzle for puzzle in all_puzzles()}, number)
    return play_exercise(Attempt(puzzle), body)


def play_famous_deal(services: Services, name: str, body: ExerciseRequest) -> ExerciseResponse:
    deal = _find(famous_deals(), name)
    if not deal.is_short:
        services.expert.prepare()  # while the player looks at the cards
    return play_exercise(FamousAttempt(deal, partial(services.expert.work_soon, solve)), body)


def show_famous_deal(name: str) -> ExerciseResponse:
    return play_exercise(FamousReplay(_find(famous_deals(), name)), ExerciseRequest())


def play_drill(services: Services, body: DrillRequest) -> ExerciseResponse:
    """Choose again the deal's last card."""
    drill = Drill(read_code(body.deal), partial(services.expert.work_soon, judge))
    request = ExerciseRequest(*(getattr(body, name) for name in ExerciseRequest.__struct_fields__))
    if request == ExerciseRequest():
        services.expert.prepare()  # while the player looks at the cards
    return play_exercise(drill, request)


def _find(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise NotFound
    return things[name]


def play_exercise(exercise: Exercise, request: ExerciseRequest) -> ExerciseResponse:
    if request == ExerciseRequest():
        builder = FrameBuilder(exercise, exercise.start)
        builder.open_with(exercise.opening())
        return _ask_next(builder, 0, None)
    progress = _progress(exercise, request)
    question = exercise.question(progress)
    if question is None or not (question.choices or progress.game.turn == exercise.seat):
        raise OddtrickError("No question is waiting for an answer after those moves.")
    if (request.answer is not None) + (request.help is not None) + request.resume != 1:
        raise OddtrickError("Send either an answer or a call for help, or else resume.")
    builder = FrameBuilder(exercise, progress.game, question)
    if request.resume:
        builder.open_with(() if question.setting else (Note(RESUMED, waits=False),))
        return _ask_next(builder, progress.answered, None)
    if request.help == "hint":
        builder.hint(exercise.hint(progress))
        return _response(builder, progress, None, over=False)
    answer = exercise.solution(progress) if request.answer is None else request.answer
    verdict, line = _reply(exercise, progress, question, answer)
    if verdict is AnswerVerdict.WRONG:
        builder.try_out(line)
        return _response(builder, progress, verdict, over=False)
    builder.answer_with(line)
    return _ask_next(builder, progress.answered + 1, verdict)


def _progress(exercise: Exercise, request: ExerciseRequest) -> ExerciseProgress:
    if request.moves is None or request.answered is None:
        raise OddtrickError("moves must be a list, and answered a count, as they were last sent.")
    try:
        return ExerciseProgress(played(exercise.start, request.moves), request.answered)
    except IllegalMove:  # its message would list a hidden hand's cards
        raise OddtrickError("Those moves cannot be played with these cards.") from None


def _reply(
    exercise: Exercise, progress: ExerciseProgress, question: Question, answer: str
) -> Reply:
    if question.choices:
        return exercise.judge(progress, one_of("answer", answer, question.choices))
    card = parse_card(answer)
    if card in progress.game.legal_moves:
        return exercise.judge(progress, card)
    if card not in progress.game.view(exercise.seat).hand:
        raise OddtrickError(f"Only a card in hand can be played, and you do not hold {card}.")
    return Reply(AnswerVerdict.WRONG, (Note(exercise.why_illegal(progress, card)),))


def _ask_next(
    builder: FrameBuilder, answered: int, verdict: AnswerVerdict | None
) -> ExerciseResponse:
    progress = ExerciseProgress(builder.game, answered)
    question = builder.exercise.question(progress)
    if question:
        builder.ask(question)
    else:
        builder.close()
    return _response(builder, progress, verdict, over=question is None)


def _response(
    builder: FrameBuilder, progress: ExerciseProgress, verdict: AnswerVerdict | None, *, over: bool
) -> ExerciseResponse:
    moves = moves_of(progress.game)[len(moves_of(builder.exercise.start)) :]
    reached = ExercisePlace([move for _, move in moves], progress.answered)
    return ExerciseResponse(verdict, builder.frames, reached, over)
