"""Names that run on along a line, as in a sentence: Ann, Bob, Cy and Di."""

import re
from collections.abc import Sequence

from oddtrick.drive.people import FEWEST_PLAYERS
from oddtrick.halls.name_lists import clues
from oddtrick.halls.name_lists.sheets import MOST_ROWS, Row, rows_of
from oddtrick.rules.errors import OddtrickError

_LABEL = re.compile(r"^[^:]+: ")
_FULL_STOP = re.compile(r"(?<=\w\w)\.$")
_LAST_TWO = re.compile(r"(?:^|\s)and\s")


def rows_in_runs(grid: list[list[str]]) -> list[Row]:
    """A row for each name. Empty if no line runs on, or if the lines are more like columns."""
    rows = rows_of(grid)
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) >= FEWEST_PLAYERS and 2 * len(wide) >= len(rows):
        return []
    if any(clues.is_header(row.cells) for row in wide):
        return []
    turned = [row for row in wide if clues.is_surname_first(", ".join(row.filled))]
    if len(turned) > 1 or not any(_is_run(row, alone=len(rows) == 1) for row in wide):
        return []
    if sum(map(len, grid)) > MOST_ROWS:
        raise OddtrickError(f"That list has more than {MOST_ROWS:,} names. Keep only the players.")
    return [
        Row(row.number, (_FULL_STOP.sub("", name),))
        for row in rows_of(grid, width=MOST_ROWS)
        for name in _names(row.filled)
        if name
    ]


def _is_run(row: Row, *, alone: bool) -> bool:
    """Not “Ann, Lee, F” or “Ann Lee, 01632 960001, paid”. But players may go by letters."""
    names = _names(row.filled)
    tests = (clues.is_detail, clues.gender_of, clues.is_honorific)
    has_details = any(test(name) for name in names for test in tests)
    return (alone and len(names) >= FEWEST_PLAYERS) or (len(names) > 2 and not has_details)


def _names(cells: Sequence[str]) -> list[str]:
    if len(cells) == 1 or clues.is_message(cells[0].rpartition(": ")[2]):
        return [", ".join(cells)]
    *most, last = _LABEL.sub("", cells[0]), *cells[1:]
    if _is_couple(last, most):
        return [*most, last.removeprefix("and ")]
    return [*most, *filter(None, _LAST_TWO.split(last))]


def _is_couple(last: str, others: Sequence[str]) -> bool:
    """After “Ann Lee” or “Ann & Bob”, “Di and Ed May” does not merely end the sentence."""
    shares_a_surname = " " not in _LAST_TWO.split(last)[0] and all(" " in name for name in others)
    return shares_a_surname or any(map(clues.AND.search, others))
