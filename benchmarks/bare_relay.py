"""The floor for `many_tables`: the same server stack, with no game and no database.

A move only counts up a table's version, and each reader is pushed a ready-made message.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator

from fastapi import FastAPI, Request
from fastapi.sse import EventSourceResponse

from oddtrick.server.listening import Server, listen
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.streams import OpenStreams

MESSAGE_BYTES = 3900  # about Oddtrick's mean
MESSAGE = b'data: {"version":%d,"scene":{"card":"SA","playable":true},"rest":"' + (
    b"x" * MESSAGE_BYTES + b'"}\n\n'
)

app = FastAPI()
app.state.streams, app.state.reach = OpenStreams(), NetworkAccess()  # which the server expects
moves: Counter[str] = Counter()
readers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)


@app.post("/api/tables/{table_id}/moves")
async def move(table_id: str, request: Request) -> dict:
    await request.json()
    moves[table_id] += 1
    for alarm in readers[table_id]:
        alarm.set()
    return {}


@app.get("/api/tables/{table_id}/stream")
async def stream(table_id: str) -> EventSourceResponse:
    async def messages() -> AsyncIterator[bytes]:
        readers[table_id].add(alarm := asyncio.Event())
        try:
            while True:
                alarm.clear()
                yield MESSAGE % (1 + moves[table_id])
                await alarm.wait()
        finally:
            readers[table_id].discard(alarm)

    return EventSourceResponse(messages())


if __name__ == "__main__":
    listener = listen(0)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    Server(app, lambda: print(address, flush=True)).run([listener])
