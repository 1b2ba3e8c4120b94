"""A script: an xlsx, xls or ods file in; out, as JSON, its visible sheets or why it was refused.

It has a process to itself because calamine allocates a sheet's whole rectangle, and aborts if it
cannot. A file of 5 KB with one stray cell can ask for 3 GB, and would take the server with it.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import repeat
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]
from python_calamine import CalamineWorkbook, SheetVisibleEnum

MEMORY_MB, UNPACKED_MB, MOST_CELLS = 400, 6, 200_000
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLS_SHEET = re.compile(rb"\x09\x08\x10\0\0\x06[\x10\x20\x40]\0")  # a BOF record
_XLS_ROW = re.compile(rb"\x08\x02\x10\0(..).{10}(.)", re.DOTALL)  # its number and its flags

# What calamine does not see in each sheet: hidden rows, and formulas that were never worked out.
Unseen = Iterator[tuple[list[int], dict[str, str]]]


def sheets_in(data: bytes, most_rows: int) -> list[tuple[str, list[list[str]], list[int]]] | str:
    archive = ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive and sum(part.file_size for part in archive.infolist()) > UNPACKED_MB * 2**20:
        return f"That spreadsheet unpacks to more than {UNPACKED_MB} MB."
    book, sheets, cells = CalamineWorkbook.from_filelike(io.BytesIO(data)), [], 0
    unseen = (_ods if "content.xml" in archive.namelist() else _xlsx)(archive) if archive else None
    for about, (hidden, formulas) in zip(book.sheets_metadata, unseen or _xls(data), strict=False):
        if about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name)
            height, width = (last + 1 for last in sheet.end or (0, 0))
            if height > most_rows or (cells := cells + height * width) > MOST_CELLS:
                return f"That spreadsheet goes on past row {most_rows:,}, or {MOST_CELLS:,} cells."
            rows = sheet.to_python(skip_empty_area=False)
            grid = [[str(cell).removesuffix(".0") for cell in row] for row in rows]
            grid += [[] for _ in range(most_rows - len(grid) if formulas else 0)]
            for place, formula in formulas.items():
                row, column = grid[int(place[1:]) - 1], ord(place[0]) - ord("A")
                row[:] = [*(row + [""] * column)[:column], formula, *row[column + 1 :]]
            sheets.append((about.name, grid, hidden))
    return sheets


def _xlsx(archive: ZipFile) -> Unseen:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): link.get("Target").split("xl/")[-1] for link in links}
    for entry in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        path = next(paths[value] for key, value in entry.items() if key.endswith("}id"))
        sheet = fromstring(archive.read(f"xl/{path}"))
        rows = (r for r in sheet.iterfind(".//{*}row[@r]") if r.get("hidden") in ("1", "true"))
        cells = (c for c in sheet.iterfind(".//{*}c[@r][{*}f]") if c.get("t") != "str")
        typed = {c.get("r"): f"={c.findtext('{*}f')}" for c in cells if not c.findtext("{*}v")}
        yield [int(r.get("r")) for r in rows], {at: typed[at] for at in typed if at[1].isdigit()}


def _ods(archive: ZipFile) -> Unseen:
    for table in fromstring(archive.read("content.xml")).iter(f"{_ODS}table"):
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


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows has no such limit, and macOS may refuse it
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MB * 2**20,) * 2)
    try:
        print(json.dumps(sheets_in(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except BaseException as error:  # a dozen kinds, and a panic in Rust is no Exception
        if isinstance(error, MemoryError) or "Cell limit" in str(error):
            raise
        print(json.dumps("That file is damaged, locked, or not an xlsx, xls or ods spreadsheet."))
