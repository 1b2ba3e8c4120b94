"""Telling what kind of file a list is in. Its name is no guide, so only its bytes are asked."""

import codecs
import re

from oddtrick.halls.name_lists.delimited import text_rows
from oddtrick.halls.name_lists.sheets import SAVE_AGAIN, Sheet
from oddtrick.halls.name_lists.workbooks import workbook_sheets
from oddtrick.notation.text import text_of
from oddtrick.rules.errors import OddtrickError, one_of

LARGEST_LIST_MB = 2
LARGEST_LIST_BYTES = LARGEST_LIST_MB * 2**20
TOO_LARGE = f"A list of names may be {LARGEST_LIST_MB} MB at most. Copy the names and paste them."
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
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOCKED = "EncryptedPackage".encode("utf-16-le")
_MARKED = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_OTHER_KINDS = {
    _OLD_OFFICE: "an old Excel or Word file (.xls or .doc)",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyphei": "a picture",
    rb"\{\\rtf": "a word processor's file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or an XML file",
}
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]")


def sheets_in(data: bytes, encoding: str) -> list[Sheet]:
    """`encoding` is used only for text that is not Unicode."""
    one_of("encoding", encoding, ENCODINGS)
    if data.startswith(_ZIP):
        return workbook_sheets(data)
    if data.startswith(_OLD_OFFICE) and _LOCKED in data:
        raise OddtrickError(
            "That file is locked with a password. "
            "Save a copy without one, or copy the names and paste them."
        )
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise OddtrickError(f"That is {kind}, which cannot be read here. {SAVE_AGAIN}")
    text = text_of(data.decode(encoding, "replace") if needs_encoding(data) else data)
    if len(_NOT_TEXT.findall(text)) > 1 + len(text) // 100 or (data and not data.strip(b"\0")):
        raise OddtrickError(f"That file is neither text nor a spreadsheet. {SAVE_AGAIN}")
    return [Sheet("", text_rows(text))]


def likeliest_encoding(data: bytes) -> str:
    """Only a Macintosh ends its lines with a carriage return alone."""
    return "mac_roman" if b"\r" in data and b"\n" not in data else "cp1252"


def needs_encoding(data: bytes) -> bool:
    if data.startswith((_ZIP, *_MARKED)):
        return False
    try:
        data.decode()
    except UnicodeDecodeError:
        return True
    return False
