"""The floor for `many_tables`: the same server stack, with no game and no database.

A move only counts up a table's version, and each reader is pushed a ready-made message.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

from oddtrick.server.listening import Server, listen
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.streams import OpenStreams

MESSAGE_BYTES = 3900  # about Oddtrick's mean
MESSAGE = b'data: {"version":%d,"scene":{"card":"SA","playable":true},"rest":"' + (
    b"x" * MESSAGE_BYTES + b'"}\n\n'
)

moves: Counter[str] = Counter()
readers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)


async def move(request: Request) -> JSONResponse:
    table_id = request.path_params["table_id"]
    await request.json()
    moves[table_id] += 1
    for alarm in readers[table_id]:
        alarm.set()
    return JSONResponse({})


async def stream(request: Request) -> StreamingResponse:
    table_id = request.path_params["table_id"]

    async def messages() -> AsyncIterator[bytes]:
        readers[table_id].add(alarm := asyncio.Event())
        try:
            while True:
                alarm.clear()
                yield MESSAGE % (1 + moves[table_id])
                await alarm.wait()
        finally:
            readers[table_id].discard(alarm)

    return StreamingResponse(messages(), media_type="text/event-stream")


if __name__ == "__main__":
    app = Starlette(
        routes=[
            Route("/api/tables/{table_id}/moves", move, methods=["POST"]),
            Route("/api/tables/{table_id}/stream", stream),
        ]
    )
    app.state.streams, app.state.network = OpenStreams(), NetworkAccess()  # the server needs them
    listener = listen(0)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    Server(app, lambda: print(address, flush=True)).run([listener])
