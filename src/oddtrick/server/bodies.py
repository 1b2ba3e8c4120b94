"""Request bodies. They are read by hand, so that a token is checked before any value."""

import asyncio
import json
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from starlette.requests import ClientDisconnect

from oddtrick.rules.errors import OddtrickError, one_of

LARGEST_BODY_BYTES = 64 * 1024
SILENCE_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 10_000  # or a byte now and then would hold a place for ever
TOO_SLOW = "That was taking too long to arrive. Check your connection, and send it again."


async def read_at_most(request: Request, most_bytes: int, refusal: str) -> bytes:
    """A body that declares itself too long is refused unread, and any other as it arrives."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > most_bytes:
        raise HTTPException(413, refusal)
    body, clock = bytearray(), asyncio.get_running_loop().time
    began = clock()
    try:
        async with asyncio.timeout(SILENCE_SECONDS) as limit:
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise HTTPException(413, refusal)
                earned = began + len(body) / SLOWEST_BYTES_A_SECOND
                limit.reschedule(min(clock(), earned) + SILENCE_SECONDS)
    except TimeoutError:
        raise HTTPException(408, TOO_SLOW, {"Connection": "close"}) from None
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(body)


async def _read(request: Request) -> bytes:
    refusal = f"A request's body may be {LARGEST_BODY_BYTES // 1024} KB at most."
    return await read_at_most(request, LARGEST_BODY_BYTES, refusal)


Body = Annotated[bytes, Depends(_read)]


def fields(body: bytes, *names: str) -> dict[str, Any]:
    """The body as a JSON object, which may have only the named fields."""
    try:
        data = json.loads(body) if body.strip() else {}
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise OddtrickError(f"The body must be a JSON object, with: {', '.join(names)}.")
    for name in data:
        one_of("field", name, names)
    return data
