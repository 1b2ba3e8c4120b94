"""What both text and spreadsheets become: rows of tidy cells."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from oddtrick.rules.errors import OddtrickError

MOST_ROWS, MOST_COLUMNS = 2000, 50
LONGEST_CELL = 200  # longer than any name, so that a cell that was cut is still refused
SAVE_AGAIN = "Save the list as .xlsx or .csv, or copy the names and paste them."
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


class Row(NamedTuple):
    number: int  # as a spreadsheet would show it
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    title: str
    rows: list[Row]


def rows_of(grid: Iterable[Iterable[str]], width: int = MOST_COLUMNS) -> list[Row]:
    """Without the empty ones."""
    rows = []
    for number, texts in enumerate(grid, 1):
        row = Row(number, tuple(text and _tidied(text) for text in islice(texts, width)))
        if not row.filled:
            continue
        if number > MOST_ROWS:
            raise OddtrickError(
                f"The list goes on past row {MOST_ROWS:,}. Keep only those who are playing."
            )
        rows.append(row)
    return rows


def _tidied(text: str) -> str:
    visible = _INVISIBLE.sub("", _CONTROLS.sub(" ", text))
    words = " ".join(visible.split())[:LONGEST_CELL]
    return unicodedata.normalize("NFC", words)
