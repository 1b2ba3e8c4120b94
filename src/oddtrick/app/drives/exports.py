"""Results as CSV and xlsx files, in which whatever someone typed stays text."""

import csv
import io
import re
import unicodedata
from typing import TYPE_CHECKING, Any
from zipfile import ZIP_DEFLATED, ZipFile

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.result_sheets import (
    CellValue,
    ResultSheet,
    all_sheets,
    day_of,
    standings_sheet,
)

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

WIDEST_COLUMN = 62
_MONTHS = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_NOT_LEFT_AS_TEXT = re.compile(
    rf"""[=+\-@#'].*                      # a formula, an error, or our own mark
    | true | false
    | (?=.*\d) ([\W\d] | {_MONTHS}        # a number or a date,
      | (?<=[\d ])([ap]m?|[et](?=.)))+    # a time, or a power of ten
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NOT_XML = re.compile("[\ufffe\uffff]")  # control characters never get into a drive
_EXCELS_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # it reads _x0041_ as A


def results_name(live: LiveDrive, extension: str) -> str:
    return file_name(live, f"{'results' if live.result.is_final else 'results-so-far'}.{extension}")


def file_name(live: LiveDrive, ending: str) -> str:
    """Plain letters only, so that it is safe in a header and on any disk."""
    title = unicodedata.normalize("NFKD", live.drive.settings.title.casefold())
    words = re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f'’]", "", title)) or ["whist", "drive"]
    return f"{'-'.join(words)}-{day_of(live)}-{ending}"


def as_csv(live: LiveDrive) -> bytes:
    """Excel needs the byte-order mark to read accents."""
    sheet, text = standings_sheet(live), io.StringIO()
    rows = ([_marked(value) for value in row] for row in sheet.rows)
    csv.writer(text).writerows([sheet.header, *rows])
    return text.getvalue().encode("utf-8-sig")


def _marked(value: CellValue) -> CellValue:
    """CSV has no types. An apostrophe in front is the sign for text that spreadsheets know."""
    return f"'{value}" if isinstance(value, str) and _would_be_changed(value) else value


def unmarked(cell: str) -> str:
    """A cell of a CSV file, as it was before `_marked`."""
    return cell[1:] if cell.startswith("'") and _would_be_changed(cell[1:]) else cell


def _would_be_changed(text: str) -> bool:
    return bool(_NOT_LEFT_AS_TEXT.fullmatch(unicodedata.normalize("NFKC", text)))


def as_xlsx(live: LiveDrive) -> bytes:
    from openpyxl import Workbook  # slow to load, and seldom needed

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Oddtrick"
    for sheet in all_sheets(live):
        _fill(book.create_sheet(sheet.name), sheet)
    return _saved_in_memory(book)


def _saved_in_memory(book: "Workbook") -> bytes:
    """`Workbook.save` puts each sheet in a temporary file, and so fails when the disk is full."""
    from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
    from openpyxl.worksheet._writer import WorksheetWriter
    from openpyxl.writer.excel import ExcelWriter

    file = io.BytesIO()
    archive = ZipFile(file, "w", ZIP_DEFLATED)

    class Writer(ExcelWriter):
        def write_worksheet(self, ws: Any) -> None:
            writer = WorksheetWriter(ws, xml := io.BytesIO())
            writer.write()
            ws._drawing = SpreadsheetDrawing()
            archive.writestr(ws.path[1:], xml.getvalue())
            self.manifest.append(ws)

    Writer(book, archive).save()
    return file.getvalue()


def _fill(page: "Worksheet", sheet: ResultSheet) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    for number, column in enumerate(zip(sheet.header, *sheet.rows, strict=True), 1):
        widest = max(len(value) if isinstance(value, str) else 0 for value in column)
        page.column_dimensions[get_column_letter(number)].width = min(widest + 3, WIDEST_COLUMN)
    # The names stay in sight beside the last hand's scores.
    page.freeze_panes = "C2" if "Name" in sheet.header else "A2"
    page.print_title_rows = "1:1"
    page.append(sheet.header)
    for cell in page[1]:
        cell.font = Font(name="Calibri", size=11, bold=True)
    for row in sheet.rows:
        page.append([_cell(page, value) for value in row])


def _cell(page: "Worksheet", value: CellValue) -> "Cell | CellValue":
    from openpyxl.cell import Cell

    if isinstance(value, str):
        value = _EXCELS_ESCAPE.sub("_x005F_", _NOT_XML.sub("\ufffd", value)) or None
    if isinstance(value, float) and value * 2 % 1:
        cell = Cell(page, 1, 1, value)
        cell.number_format = "0.00"
        return cell
    if isinstance(value, str) and _would_be_changed(value):
        cell = Cell(page, 1, 1, value)
        cell.data_type = "s"  # openpyxl takes =1+1 for a formula, and #N/A for an error
        cell.quotePrefix = True  # and so would Excel, once the cell was edited
        return cell
    return value
