"""`oddtrick.read_deals`. A file's format is told by what is in it, and never by its name."""

import os

from oddtrick.notation.deals import Deals, FileDeal
from oddtrick.notation.other_files import refuse_binary
from oddtrick.notation.records import is_json, saved_deals
from oddtrick.notation.tagged import tagged_deals
from oddtrick.notation.text import LARGEST_FILE_BYTES, file_bytes, text_of
from oddtrick.rules.errors import OddtrickError

__all__ = ["LARGEST_FILE_BYTES", "Deals", "FileDeal", "deals_in", "read_deals"]


def read_deals(path: str | os.PathLike[str]) -> Deals:
    """The deals in a file of PBN, PTN or Oddtrick's JSON. Its `problems` say what was wrong."""
    return deals_in(file_bytes(path))


def deals_in(data: bytes | str) -> Deals:
    """`read_deals`, for what was uploaded or pasted. If it finds none, `problems` says why."""
    if isinstance(data, bytes):
        refuse_binary(data)
    text = text_of(data)
    if not text or text.isspace():
        raise OddtrickError("The file is empty.")
    return saved_deals(text) if is_json(text) else tagged_deals(text)
