"""What there is to learn, for the pages that choose a player's next step from their progress."""

from functools import cache

from oddtrick.study import course
from oddtrick.study.lessons.catalogue import NAMES, heading
from oddtrick.study.puzzles.collection import all_puzzles
from oddtrick.study.puzzles.grades import GRADES


@cache
def syllabus() -> dict[str, object]:
    """As `static/js/study/syllabus.js` describes it."""
    lessons = [
        {
            "name": each.name,
            "game": each.game,
            "title": each.title,
            "summary": each.summary,
            "in_course": each.name in course.LESSONS,
        }
        for each in map(heading, NAMES)
    ]
    grades = [puzzle.grade for puzzle in all_puzzles()]
    return {"lessons": lessons, "grades": list(GRADES.values()), "puzzles": grades}
