"""Lessons, puzzles, famous deals, reviews and deal files."""

from msgspec import to_builtins

from oddtrick.app.errors import NotFound
from oddtrick.app.routing import Document
from oddtrick.app.study.deals.diagram import ranks_by_suit
from oddtrick.app.study.deals.entry import enterable_games
from oddtrick.app.study.deals.files import TOO_LARGE
from oddtrick.coach.speaker import SEAT_NAMES
from oddtrick.notation.reading import LARGEST_FILE_BYTES
from oddtrick.site.rendering import Render
from oddtrick.study import daily
from oddtrick.study.course import PARTS, part
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.lessons.catalogue import COURSE, NAMES, heading, lesson
from oddtrick.study.puzzles.attempt import task_of
from oddtrick.study.puzzles.collection import PuzzlePosition, all_puzzles
from oddtrick.study.puzzles.grades import GRADES
from oddtrick.study.puzzles.themes import THEMES


def learn(render: Render) -> Document:
    course = {stage: [heading(name) for name in names] for stage, names in COURSE.items()}
    return render("study/learn.html", course=course, names=NAMES)


def _in_club_words(render: Render, template: str) -> Document:
    """The course teaches the words of a real table, whatever the player's setting."""
    parts = [part(name) for name in PARTS]
    return render(template, parts=parts, names=NAMES, wording="club", own_wording="club")


def first_course(render: Render) -> Document:
    return _in_club_words(render, "study/course.html")


def crib(render: Render) -> Document:
    return _in_club_words(render, "study/crib.html")


def lesson_page(render: Render, name: str) -> Document:
    if name not in NAMES:
        raise NotFound
    return render(
        "study/lesson.html",
        heading=heading(name),
        lesson=lesson(name),
        names=NAMES,
    )


def _series(*, grade: int | None = None, theme: str | None = None) -> list[int]:
    """Puzzles' numbers, the easiest first."""
    return [
        puzzle.number
        for puzzle in sorted(all_puzzles(), key=lambda puzzle: puzzle.grade)
        if grade in (None, puzzle.grade) and theme in (None, *puzzle.themes)
    ]


def _diagram(position: PuzzlePosition) -> dict[str, dict[str, str]]:
    return {name: ranks_by_suit(position.hands[seat]) for seat, name in SEAT_NAMES.items()}


def puzzles(render: Render) -> Document:
    return render(
        "study/puzzles.html",
        series=_series,
        grades=GRADES,
        themes=dict(reversed(THEMES.items())),
        famous=famous_deals().values(),
    )


def puzzle_page(render: Render, number: str) -> Document:
    puzzle = next((puzzle for puzzle in all_puzzles() if str(puzzle.number) == number), None)
    if puzzle is None:
        raise NotFound
    return render(
        "study/puzzle.html",
        puzzle=puzzle,
        task=task_of(puzzle),
        grade=GRADES[puzzle.grade],
        themes=THEMES,
        series=_series,
        diagram=_diagram(puzzle.position),
    )


def famous_deal(render: Render, name: str) -> Document:
    if (deal := famous_deals().get(name)) is None:
        raise NotFound
    return render("study/famous.html", deal=deal, diagram=_diagram(deal.position))


def daily_deal(render: Render) -> Document:
    return render("study/daily.html", levels=daily.LEVELS)


def drills(render: Render) -> Document:
    return render("study/drills.html")


def review(render: Render) -> Document:
    return render("study/review.html")


def deals(render: Render) -> Document:
    return render(
        "study/deals.html",
        games=to_builtins(enterable_games()),
        seats=SEAT_NAMES.items(),
        largest_file=LARGEST_FILE_BYTES,
        too_large=TOO_LARGE,
    )
