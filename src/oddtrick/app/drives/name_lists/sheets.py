"""Rows of tidy cells, from a file. Its name is no guide to its kind, so its bytes are asked."""

import csv
import io
import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from statistics import mode
from typing import NamedTuple

from oddtrick.app.drives.exports import unmarked
from oddtrick.app.drives.name_lists.heuristics import halves_of, is_header, mostly
from oddtrick.app.drives.name_lists.workbook import MOST_ROWS, WorkbookReader
from oddtrick.notation.text import decoded, text_of
from oddtrick.rules.errors import OddtrickError, one_of

MOST_COLUMNS, LINES_SAMPLED = 50, 60
LONGEST_LINE = 50_000  # 400 names may come on one
LARGEST_LIST_MB = 2
LARGEST_LIST_BYTES = LARGEST_LIST_MB * 2**20
TOO_LARGE = f"A list of names may be {LARGEST_LIST_MB} MB at most. Copy the names and paste them."
SAVE_AGAIN = "Save the list as .xlsx or .csv, or copy the names and paste them."
# Nothing in a file says which of these it is in.
ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1251": "Cyrillic",
    "mac_roman": "Macintosh",
    "cp850": "MS-DOS",
}
_OTHER_KINDS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyphei": "a picture",
    rb"\{\\rtf|PK\x03.*(word/document\.xml|opendocument\.text)": "a word processor's file",
    b"\xd0\xcf.*" + "WordDocument".encode("utf-16-le"): "an old Word file",
    b"\xd0\xcf.*" + "EncryptedPackage".encode("utf-16-le"): "a file locked with a password",
    rb"PK\x03\x04.*Index/Document\.iwa": "a Numbers or Pages file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or an XML file",
}
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DECLARED = re.compile(r'\s*"?sep=([^\w"\n])"?[,;\t]*(?=\n)', re.IGNORECASE)
_MARGIN = re.compile(r"^((> ?)++(?=\w|$)|[-–•·*▪◦o\uf0b7]\t)", re.MULTILINE)
_GAP = re.compile(r"(?<=\S) {3,}+(?=\S)")  # between columns made with the space bar


class Row(NamedTuple):
    number: int  # as a spreadsheet would show it
    cells: tuple[str, ...]
    hidden: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Sheet = tuple[str, list[Row]]  # with its title


def sheets_in(
    data: bytes, encoding: str | None, read_workbook: WorkbookReader
) -> tuple[list[Sheet], str | None]:
    """The sheets, and the code page that was used if this is text that is not Unicode."""
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise OddtrickError(f"That is {kind}, which cannot be read here. {SAVE_AGAIN}")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return [
            (title, rows_of(grid, set(hidden))) for title, grid, hidden in read_workbook(data)
        ], None
    text, used = decoded(data, encoding and one_of("encoding", encoding, ENCODINGS))
    if len(_NOT_TEXT.findall(text)) > 1 + len(text) // 100 or (data and not data.strip(b"\0")):
        raise OddtrickError(f"That file is neither text nor a spreadsheet. {SAVE_AGAIN}")
    return [("", text_rows(text_of(text)))], used if used in ENCODINGS else None


def rows_of(grid: Iterable[Sequence[str]], hidden: Container[int] = ()) -> list[Row]:
    """Without the empty ones. Whatever lies past the last column is gathered in one more."""
    cut = ([*cells[:MOST_COLUMNS], " ".join(cells[MOST_COLUMNS:])] for cells in grid)
    rows = (Row(at, tuple(map(_tidied, cells)), at in hidden) for at, cells in enumerate(cut, 1))
    return [row for row in rows if "".join(row.cells).strip(",;")]


def _tidied(text: str) -> str:
    visible = text and _INVISIBLE.sub("", _CONTROLS.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def text_rows(text: str) -> list[Row]:
    text = _MARGIN.sub("", text.replace("\u2028", "\n").replace("\v", "\n"))
    declared = _DECLARED.match(text)
    stream = io.StringIO(text[declared.end() :] if declared else text)
    lines = [stream.readline() for _ in range(MOST_ROWS)]
    if re.search(r"\w", stream.read()):
        raise OddtrickError(f"The list goes on past row {MOST_ROWS:,}. Keep only the players.")
    if max(map(len, lines)) > LONGEST_LINE:
        raise OddtrickError("That is too long to be a list of names. Put one name on each line.")
    if not re.search("[\t;|]", text) and mostly(_GAP.search, list(filter(str.strip, lines))):
        lines = [_GAP.sub("\t", line) for line in lines]
    if delimiter := declared[1] if declared else _delimiter(list(filter(str.strip, lines))):
        grid = _split(lines, delimiter)
    else:  # each line is one cell, which may hold several names
        grid = [["; ".join(filter(str.strip, cells))] for cells in _split(lines, "\t")]
    return rows_of([unmarked(cell.strip()) for cell in cells] for cells in grid)


def _delimiter(lines: list[str]) -> str | None:
    """A comma is tried last, as a name may have one. `csv.Sniffer` would split at a letter."""
    grids = {mark: _split(lines[:LINES_SAMPLED], mark) for mark in "\t;|,"}
    for mark, grid in grids.items():
        if any(len(cells) > 1 and is_header(cells[:MOST_COLUMNS]) for cells in grid):
            return mark
    for mark, grid in grids.items():
        widths = [len(cells) for cells in grid if len(cells) > 1]
        if widths and 2 * len(widths) >= len(grid) and (len(grid) > 1 or widths == [2]):
            # People type a space after a comma, and mean columns only if the lines are alike.
            is_typed = mark == "," and not any(re.search(r",\S", line) for line in lines)
            are_alike = widths.count(mode(widths)) >= 0.75 * max(len(grid), 2)
            if not is_typed or (are_alike and not mostly(halves_of, lines)):
                return mark
    return None


def _split(lines: list[str], mark: str) -> list[list[str]]:
    """A stray quotation mark is part of a name, and must not swallow the lines after it."""
    try:
        return list(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        return [_split([line], mark)[0] for line in lines] if lines[1:] else [lines[0].split(mark)]
