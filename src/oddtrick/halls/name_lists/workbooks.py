"""The sheets of an .xlsx file."""

import io
import warnings
import zipfile
from typing import Any

from oddtrick.halls.name_lists.sheets import MOST_COLUMNS, MOST_ROWS, SAVE_AGAIN, Sheet, rows_of
from oddtrick.rules.errors import OddtrickError

LARGEST_UNPACKED_MB = 6
MOST_SHEETS = 20
ROWS_LOOKED_AT = 2 * MOST_ROWS  # enough to see that a list is too long
_OTHER_ARCHIVES = {
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "word/document.xml": "a Word document",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary Excel file (.xlsb)",
}

# About drop-down lists, styles and the like, none of which holds a name.
warnings.filterwarnings("ignore", module=r"openpyxl\.reader|openpyxl\.\w+\.(_reader|stylesheet)")


def workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        _require_workbook(data)
        return _sheets(data)
    except OddtrickError:
        raise
    except Exception as error:  # zipfile and openpyxl raise a dozen kinds for a damaged file
        raise OddtrickError(f"That spreadsheet is damaged. {SAVE_AGAIN}") from error


def _require_workbook(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    names = {part.filename for part in parts}
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), None)
    if kind or "[Content_Types].xml" not in names:
        raise OddtrickError(
            f"That is {kind or 'a zip file'}, which cannot be read here. {SAVE_AGAIN}"
        )
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED_MB * 2**20:
        raise OddtrickError(
            f"That spreadsheet unpacks to more than {LARGEST_UNPACKED_MB} MB. "
            "Copy the names and paste them."
        )
    # zipfile unpacks a whole part before it cuts it to the size declared, so look in small steps.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(part.filename)
            part.file_size += 1
            with archive.open(part) as content:
                if len(content.read(part.file_size)) == part.file_size:
                    raise zipfile.BadZipFile(part.filename)


def _sheets(data: bytes) -> list[Sheet]:
    import openpyxl  # only now, because it is slow to load

    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    sheets = []
    for sheet in shown[:MOST_SHEETS]:
        lines = (
            each.iter_rows(max_row=ROWS_LOOKED_AT, max_col=MOST_COLUMNS)
            for each in (sheet, formulas[sheet.title])
        )
        rows = rows_of(map(_text, *both) for both in zip(*lines, strict=True))
        sheets.append(Sheet(sheet.title, rows))
    return sheets


def _text(cell: Any, as_typed: Any) -> str:
    """A formula gives the value saved with it. One that was never worked out stays as typed."""
    if cell.value is None:
        uncalculated = cell.data_type == "n" and isinstance(as_typed.value, str)
        return as_typed.value if uncalculated else ""
    if cell.data_type == "e":
        return ""
    return str(cell.value).removesuffix(".0") if cell.data_type == "n" else str(cell.value)
