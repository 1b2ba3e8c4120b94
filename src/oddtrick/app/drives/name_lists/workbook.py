"""The visible sheets of an xlsx, xls or ods file."""

import io
import re
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any, TypeAlias
from zipfile import ZipFile

from oddtrick.rules.errors import OddtrickError

UNPACKED_MB, MOST_ROWS, MOST_CELLS = 6, 2000, 200_000
TOO_LARGE_TO_READ = "That spreadsheet is too large to read, or has a cell far away from the rest."
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLS_SHEET = re.compile(rb"\x09\x08\x10\0\0\x06[\x10\x20\x40]\0")  # a BOF record
_XLS_ROW = re.compile(rb"\x08\x02\x10\0(..).{10}(.)", re.DOTALL)  # its number and its flags

# What calamine does not see in each sheet: hidden rows, and formulas that were never worked out.
Unseen = Iterator[tuple[list[int], dict[str, str]]]
Workbook: TypeAlias = list[tuple[str, list[list[str]], list[int]]]  # title, cells and hidden rows
WorkbookReader: TypeAlias = Callable[[bytes], Workbook]


class UnreadableWorkbook(OddtrickError):
    def __str__(self) -> str:
        return f"{self.args[0]} Copy the names and paste them."


def read_workbook(data: bytes) -> Workbook:
    """calamine allocates a sheet's whole rectangle, and aborts the process if it cannot."""
    try:
        return _sheets_in(data)
    except (UnreadableWorkbook, ImportError):
        raise
    except BaseException as error:  # a dozen kinds, and a panic in Rust is no Exception
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise  # an interruption, as when a browser has yet to download the reader
        too_large = isinstance(error, MemoryError) or "Cell limit" in str(error)
        damaged = "That file is damaged, locked, or not an xlsx, xls or ods spreadsheet."
        raise UnreadableWorkbook(TOO_LARGE_TO_READ if too_large else damaged) from None


def _sheets_in(data: bytes) -> Workbook:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # seldom needed

    archive = ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive and sum(part.file_size for part in archive.infolist()) > UNPACKED_MB * 2**20:
        raise UnreadableWorkbook(f"That spreadsheet unpacks to more than {UNPACKED_MB} MB.")
    book, sheets, cells = CalamineWorkbook.from_filelike(io.BytesIO(data)), [], 0
    unseen = (_ods if "content.xml" in archive.namelist() else _xlsx)(archive) if archive else None
    for about, (hidden, formulas) in zip(book.sheets_metadata, unseen or _xls(data), strict=False):
        if about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name)
            height, width = (last + 1 for last in sheet.end or (0, 0))
            if height > MOST_ROWS or (cells := cells + height * width) > MOST_CELLS:
                raise UnreadableWorkbook(
                    f"That spreadsheet goes on past row {MOST_ROWS:,}, or {MOST_CELLS:,} cells."
                )
            rows = sheet.to_python(skip_empty_area=False)
            grid = [[str(cell).removesuffix(".0") for cell in row] for row in rows]
            grid += [[] for _ in range(MOST_ROWS - len(grid) if formulas else 0)]
            for place, formula in formulas.items():
                row, column = grid[int(place[1:]) - 1], ord(place[0]) - ord("A")
                row[:] = [*(row + [""] * column)[:column], formula, *row[column + 1 :]]
            sheets.append((about.name, grid, hidden))
    return sheets


def _xlsx(archive: ZipFile) -> Unseen:
    links = _xml(archive, "xl/_rels/workbook.xml.rels")
    paths = {link.get("Id"): link.get("Target").split("xl/")[-1] for link in links}
    for entry in _xml(archive, "xl/workbook.xml").iterfind(".//{*}sheet"):
        path = next(paths[value] for key, value in entry.items() if key.endswith("}id"))
        sheet = _xml(archive, f"xl/{path}")
        rows = (r for r in sheet.iterfind(".//{*}row[@r]") if r.get("hidden") in ("1", "true"))
        cells = (c for c in sheet.iterfind(".//{*}c[@r][{*}f]") if c.get("t") != "str")
        typed = {c.get("r"): f"={c.findtext('{*}f')}" for c in cells if not c.findtext("{*}v")}
        yield [int(r.get("r")) for r in rows], {at: typed[at] for at in typed if at[1].isdigit()}


def _ods(archive: ZipFile) -> Unseen:
    for table in _xml(archive, "content.xml").iter(f"{_ODS}table"):
        hidden: list[int] = []
        end = 1
        for row in table.iter(f"{_ODS}table-row"):
            start, end = end, end + int(row.get(f"{_ODS}number-rows-repeated", 1))
            if row.get(f"{_ODS}visibility") in ("collapse", "filter"):
                hidden += range(start, min(end, MOST_CELLS))
        yield hidden, {}


def _xls(data: bytes) -> Unseen:
    for sheet in _XLS_SHEET.split(data)[1:]:
        rows = _XLS_ROW.findall(sheet)
        yield [int.from_bytes(at, "little") + 1 for at, flags in rows if flags[0] & 0x20], {}
    yield from repeat(([], {}))  # Excel 95's records are not known


def _xml(archive: ZipFile, path: str) -> Any:
    from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

    return fromstring(archive.read(path))
