"""Files that people open by mistake, and what to tell them that each is."""

import re
from collections.abc import Mapping

from oddtrick.rules.errors import OddtrickError

_WANTED = "Deals are read from a PBN or PTN file, or a game saved by Oddtrick."
_FOR_A_DRIVE = "A list of players goes on the page that sets up a whist drive."
_SIGNATURES = {
    rb"PK\x03\x04.*?(xl/|opendocument\.spreadsheet)": f"a spreadsheet. {_FOR_A_DRIVE}",
    rb"PK\x03\x04.*?(word/|opendocument\.text)|\{\\rtf": "a word processor's file.",
    rb"PK\x03\x04|\x1f\x8b": "a compressed archive. Unpack it first.",
    rb"\xd0\xcf\x11\xe0": "an Excel or Word file.",
    rb"%PDF-": "a PDF.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyphei": "a picture.",
    rb"SQLite format 3\0": "a database.",
}
_LIN = re.compile(r"\bmd\|[1-4]")
_MARKUP = re.compile(r"\s*+<[!?a-zA-Z]")
_NAME = re.compile(r"[\W\d]{0,8}[^\W\da-z][\w.'\u2019-]*( [^\W\d][\w.'\u2019-]*){0,3} *($|[,;\t])")
_LINES_SAMPLED = 20


def refuse_binary(data: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise OddtrickError(f"This is {kind} {_WANTED}")


def refusal_of_json(data: object) -> OddtrickError:
    fields = data if isinstance(data, Mapping) else {}
    if fields.get("kind") == "oddtrick-progress":
        return OddtrickError(
            "This is a file of Oddtrick progress, which holds no deals. "
            "Import it on the Progress page."
        )
    if fields.get("kind") == "oddtrick-drive":
        return OddtrickError(
            "This is a saved whist drive, which holds no deals. Open it on the Whist drives page."
        )
    if {"deals", "skipped", "problems"} <= fields.keys():
        return OddtrickError(
            "This is a report from “oddtrick solve” or “oddtrick review”. "
            "Open the file that it was made from."
        )
    return OddtrickError(f"This is JSON, but not a game saved by Oddtrick. {_WANTED}")


def refusal_of_text(text: str) -> OddtrickError:
    """For text that has no tag."""
    start = text[:10_000]
    lines = [line for line in start.split("\n") if line.strip()][:_LINES_SAMPLED]
    if _LIN.search(start):
        return OddtrickError("This is a LIN file, from Bridge Base. Convert it to PBN first.")
    if _MARKUP.match(start):
        return OddtrickError(f"This is a web page or an XML file. {_WANTED}")
    if sum(bool(_NAME.match(line)) for line in lines) > max(1, len(lines) / 2):
        return OddtrickError(f"This looks like a list of names. {_FOR_A_DRIVE} {_WANTED}")
    return OddtrickError(
        "This is not a PBN or PTN file, or a game saved by Oddtrick. "
        'A deal in PBN has a line that starts like [Deal "N:AK5.QJ3.'
    )
