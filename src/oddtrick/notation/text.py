"""From a file to its text, and from its text to what is safe to show."""

import math
import os
import re
from pathlib import Path

import charset_normalizer

from oddtrick.rules.errors import OddtrickError, quoted

LARGEST_FILE_MB = 20
LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2**20
LONGEST_LABEL = 120
_FENCE = re.compile(r"^```\w*+$", re.MULTILINE)  # round text that was copied from Markdown


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    """No more of the file than it takes to see that it is too large."""
    try:
        name = printable(str(Path(path)))
        if Path(path).is_dir():
            raise OddtrickError(f"{name} is a folder. Name a file in it.")
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise OddtrickError(f"{name} cannot be read: {error.strerror}.") from None
    except (TypeError, ValueError):
        raise OddtrickError(f"{quoted(path)} is not the path of a file.") from None


def text_of(data: bytes | str) -> str:
    """The text, with every line ended by a line feed alone."""
    if len(data) > LARGEST_FILE_BYTES:
        raise OddtrickError(f"The file is larger than {LARGEST_FILE_MB} MB. Split it into parts.")
    text = data if isinstance(data, str) else decoded(data)[0]
    # Files that were joined together keep their byte-order marks, end marks and padding.
    text = text.replace("\ufeff", "").replace("\x1a", "").replace("\0", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _FENCE.sub("", text) if "```" in text else text


def decoded(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that it was in: `utf_8`, `utf_16` or a code page.

    `encoding` is the code page for text that is not Unicode, in place of Windows-1252.
    """
    matches = charset_normalizer.from_bytes(
        data,
        # Without its byte-order mark, UTF-16 would be chosen for a short text such as "José".
        cp_isolation=["utf_8", "utf_16", encoding or "cp1252"],
        threshold=math.inf,  # cards and scores look like noise to it, and "£5" scores over 1
        preemptive_behaviour=False,  # a file saved again as UTF-8 keeps its old "charset=" line
    )
    if not matches:
        raise OddtrickError(
            "That file is not text, or is in an encoding that cannot be read. "
            "Save it as UTF-8 text."
        )
    # `best()` would take UTF-8 with many symbols, such as Word's bullets, for Windows-1252.
    match = min(matches, key=lambda each: each.encoding != "utf_8")
    return str(match), match.encoding


def printable(text: str) -> str:
    """With a space for each character that could steer a terminal or reverse a line."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def label(text: str) -> str:
    """Free text from a file, fit for one short line."""
    cut = text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…"
    return " ".join(printable(cut).split())
