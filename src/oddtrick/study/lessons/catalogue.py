"""The lessons, in the order in which they are taught."""

from functools import cache
from importlib.resources import files

from oddtrick.rules.errors import one_of
from oddtrick.rules.registry import GAMES
from oddtrick.study.lessons.lesson import Heading, Lesson
from oddtrick.study.lessons.reading import read_heading, read_lesson

_GAME_LESSONS = {name: game.lesson_order for name, game in GAMES.items() if game.lesson_order}
COURSE = {
    "First cards": ("follow-suit", "trumps", "score"),
    "The four places in a [[round|trick]]": ("leading", "second-hand", "third-hand", "last-hand"),
    "Good habits": (
        "trumping",
        "throwing-away",
        "long-suits",
        "counting-trumps",
        "leading-trumps",
        "reading-discards",
    ),
    "As they play at the club": ("partners-suit", "finesse", "call-for-trumps"),
    "The other games": tuple(sorted(_GAME_LESSONS, key=_GAME_LESSONS.__getitem__)),
}
NAMES = tuple(name for stage in COURSE.values() for name in stage)
TEXTS = (*NAMES, "first-tips")  # which is only in the first course, and has no number


def source(name: str) -> bytes:
    if one_of("lesson", name, TEXTS) in _GAME_LESSONS:
        return (files(GAMES[name].package) / "lesson.toml").read_bytes()
    return (files("oddtrick.study.lessons") / "texts" / f"{name}.toml").read_bytes()


@cache
def heading(name: str) -> Heading:
    return read_heading(name, source(name))


@cache
def lesson(name: str) -> Lesson:
    return read_lesson(name, source(name))


def lesson_for(mistake_kind: str) -> Heading:
    """The lesson on a kind of mistake. Every kind that the Coach or a review names has one."""
    return {kind: each for each in map(heading, NAMES) for kind in each.mistakes}[mistake_kind]


def lesson_link(mistake_kind: str) -> dict[str, str]:
    """What a page needs to link to that lesson."""
    found = lesson_for(mistake_kind)
    return {"name": found.name, "title": found.title}
