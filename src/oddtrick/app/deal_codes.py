"""A deal or a match as a code that fits in a link, and shows no card at a glance.

It is a record, as JSON, compressed by zlib (whose checksum catches a damaged code), in base64url.
"""

import base64
import json
import zlib
from typing import Annotated, Any

from msgspec import Meta

from oddtrick.app.decoding import JsonRequest
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.starting import from_record

LARGEST_RECORD_BYTES = 512 * 1024  # some 700 deals


class DealRequest(JsonRequest):
    """It carries the deal, so nothing need be stored."""

    deal: Annotated[str, Meta(description="the code of a deal")]


def write_code(record: dict[str, Any]) -> str:
    packed = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_code(code: str) -> Game:
    """Characters outside base64url, such as a line break added by an email, are passed over."""
    damaged = OddtrickError("That deal link is damaged or cut short. Ask for it again.")
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code.encode("ascii", "ignore") + b"==")
        text = unpacker.decompress(packed, LARGEST_RECORD_BYTES + 1)
        record = json.loads(text) if unpacker.eof else {}
    except (ValueError, RecursionError, zlib.error):
        raise damaged from None
    if len(text) > LARGEST_RECORD_BYTES:
        limit = LARGEST_RECORD_BYTES // 1024
        raise OddtrickError(f"That game is too long for a link, which holds {limit} KB at most.")
    if not unpacker.eof:
        raise damaged
    return from_record(record)
