"""Request bodies. They are read by hand, so that a token is checked before any value."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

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
