"""Reads a lesson file, and refuses a faulty one with the cause. docs/lessons.md has the format."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from oddtrick.coach.comparing import fault_labels
from oddtrick.rules.errors import OddtrickError, one_of
from oddtrick.rules.registry import GAMES
from oddtrick.study.exercise import AnswerVerdict, ExerciseProgress, Line, Note, Reply
from oddtrick.study.lessons.checking import (
    check_answers,
    check_line,
    check_marks,
    check_text,
    check_unrevealing,
)
from oddtrick.study.lessons.dealing import DEAL_FIELDS, dealt
from oddtrick.study.lessons.fields import Fields, located
from oddtrick.study.lessons.lesson import Heading, Lesson, LessonDeal, Stop
from oddtrick.study.lessons.questions import Draft, read_question


def read_heading(name: str, source: bytes) -> Heading:
    with located(f"Lesson {name}"):
        return _heading(name, _fields(source))


def read_lesson(name: str, source: bytes) -> Lesson:
    with located(f"Lesson {name}"):
        fields = _fields(source)
        heading, remember = _heading(name, fields), fields.list_of("remember", str, needed=True)
        for text in (heading.title, heading.summary, *remember):
            check_marks(text)
        deals = []
        for number, deal in enumerate(fields.list_of("deal", dict, needed=True), 1):
            with located(f"deal {number}"):
                deals.append(_read_deal(heading.game, deal))
        return Lesson(heading, remember, tuple(deals))


def _fields(source: bytes) -> Fields:
    try:
        table = tomllib.loads(source.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise OddtrickError("It must be saved as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise OddtrickError(f"It is not TOML. {error}.") from None
    return Fields(table, "title", "summary", "game", "mistakes", "remember", "deal")


def _heading(name: str, fields: Fields) -> Heading:
    game = one_of("game", fields.get("game", "classic"), GAMES)
    kinds = (one_of("mistake", kind, fault_labels()) for kind in fields.list_of("mistakes", str))
    return Heading(name, game, fields.text("title"), fields.text("summary"), tuple(kinds))


def _read_deal(game: str, table: Mapping[str, Any]) -> LessonDeal:
    fields = Fields(table, *DEAL_FIELDS, "question")
    start = dealt(game, fields)
    drafts = []
    for number, question in enumerate(fields.list_of("question", dict, needed=True), 1):
        with located(f"question {number}"):
            drafts.append(read_question(question))
    with located("question 1"):
        first = check_line(start, drafts[0].approach)
    return LessonDeal(start, drafts[0].approach, list(_stops(ExerciseProgress(first), drafts)))


def _stops(place: ExerciseProgress, drafts: Sequence[Draft]) -> Iterator[Stop]:
    """The first of `drafts` at this place, and the rest wherever its right answers lead."""
    draft, *later = drafts
    replies, branches = {}, []
    with located(f"question {place.answered + 1}"):
        check_answers(place.game, draft)
        check_unrevealing(place.game, draft)
        for answer, text in draft.right.items():
            rest = [each.after_choosing(answer, draft) for each in (draft, *later)]
            line = _right_line(answer, text, rest[0]) + (rest[1].approach if later else ())
            replies[answer] = Reply(AnswerVerdict.RIGHT, line)
            branches.append(
                (ExerciseProgress(check_line(place.game, line), place.answered + 1), rest[1:])
            )
        for answer, text in draft.wrong.items():
            replies[answer] = Reply(AnswerVerdict.WRONG, (Note(text),))
        for text in draft.early_texts:
            check_text(place.game, text)
    yield Stop(place, draft.question, replies, draft.moves)
    for next_place, rest in branches if later else ():
        yield from _stops(next_place, rest)


def _right_line(answer: str, text: str, draft: Draft) -> Line:
    move = (draft.moves[answer],) if draft.moves else ()
    after = (Note(draft.after),) if draft.after else ()
    return (*move, Note(text), *draft.then, *after)
