"""Telling what kind of file a list is in. Its name is no guide, so only its bytes are asked."""

import re

from oddtrick.app.drives.name_lists.sheets import Row, rows_of, text_rows
from oddtrick.app.drives.name_lists.workbook import WorkbookReader
from oddtrick.notation.text import decoded, text_of
from oddtrick.rules.errors import OddtrickError, one_of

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
