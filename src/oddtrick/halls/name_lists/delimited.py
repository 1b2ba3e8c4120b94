"""Typed, pasted or CSV text as rows. `csv.Sniffer` would split a plain list at a letter."""

import csv
import io
import re

from oddtrick.halls.exports import unmarked
from oddtrick.halls.name_lists.clues import is_header, is_surname_first, mostly
from oddtrick.halls.name_lists.runs import rows_in_runs
from oddtrick.halls.name_lists.sheets import MOST_ROWS, Row, rows_of
from oddtrick.rules.errors import OddtrickError

DELIMITERS = "\t;|,"  # a comma comes last, because a name may have one
LONGEST_LINE = 50_000  # 400 names may come on one
LINES_SAMPLED, LETTERS_SAMPLED = 60, 500
NO_DELIMITER = "\x1f"
_DECLARED = re.compile(r'\s*"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)
_MARGIN = re.compile(
    r"^((table|pair) \d+: (?=\S)|(> ?)++(?=\w|$)|[-–•·*▪◦o\uf0b7]\t)", re.IGNORECASE | re.MULTILINE
)
_AS_SAVED = re.compile(r"\t|,\S")
_GAP = re.compile(r"(?<=\S) {3,}+(?=\S)")


def text_rows(text: str) -> list[Row]:
    return [row._replace(cells=tuple(map(unmarked, row.cells))) for row in _rows(text)]


def _rows(text: str) -> list[Row]:
    text = _MARGIN.sub("", text.replace("\u2028", "\n").replace("\v", "\n"))
    lines = [line for line in text.split("\n", 2 * MOST_ROWS) if line.strip()]
    if any(len(line) > LONGEST_LINE for line in lines[:MOST_ROWS]):
        raise OddtrickError("That is too long to be a list of names. Put one name on each line.")
    if declared := _DECLARED.match(text):
        return rows_of([[], *_split(text[declared.end() :], declared[1])])
    sample = [line[:LETTERS_SAMPLED] for line in lines[:LINES_SAMPLED]]
    delimiter = _delimiter("\n".join(sample))
    if delimiter == "\t" and mostly(_GAP.search, sample):  # columns made with the space bar
        text = _GAP.sub("\t", text)
    # One line may run on with any delimiter. Among several, only what was typed does so.
    between = delimiter if len(lines) == 1 and delimiter != NO_DELIMITER else ","
    is_typed = delimiter not in ";|" and not _AS_SAVED.search(text)
    runs = rows_in_runs(_split(text, between)) if is_typed or len(lines) == 1 else []
    return runs or rows_of(_split(text, delimiter))


def _delimiter(sample: str) -> str:
    grids = {delimiter: _split(sample, delimiter) for delimiter in DELIMITERS}
    for delimiter, grid in grids.items():
        if any(len(cells) > 1 and is_header(cells) for cells in grid):
            return delimiter
    for delimiter, grid in grids.items():
        if 2 * sum(len(cells) > 1 for cells in grid) >= len(grid):
            return NO_DELIMITER if delimiter == "," and _commas_are_in_names(sample) else delimiter
    return "\t"


def _commas_are_in_names(sample: str) -> bool:
    """People type a space after the comma of “Smith, John”, and spreadsheets do not."""
    lines = [line.strip() for line in sample.split("\n") if "," in line]
    return mostly(is_surname_first, lines)


def _split(text: str, delimiter: str) -> list[list[str]]:
    """A stray quotation mark is part of a name, and must not swallow the lines after it."""
    lines = io.StringIO(text).readlines()[: 2 * MOST_ROWS]
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return [_split_line(line, delimiter) for line in lines]


def _split_line(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)
