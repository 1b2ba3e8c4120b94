"""A table's feed, pushed as server-sent events.

Nothing is queued for a reader: each message is made from the table as it then is. So one who
stalls costs no memory and holds nobody up, and catches up in one message.
"""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import ExitStack
from functools import partial

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from oddtrick.app.protocols import ONLOOKER
from oddtrick.app.tables.idleness import idle_seats
from oddtrick.app.tables.messages import message_for
from oddtrick.app.tables.service import TableService
from oddtrick.app.tables.table import Table
from oddtrick.server.dependencies import MyPlace, TheLimits, TheTables
from oddtrick.server.limits import ServerLimits, address_of
from oddtrick.server.presence import Subscribers

# A reader proves that it is still there by coming back. They come back at different times.
LIFE_SECONDS = (40.0, 60.0)
KEEPALIVE_SECONDS = 10.0
NOTICE_SECONDS = 1.0  # between looks at whether the expert is ready yet
FEW_EVENTS = 8  # a message of more takes long enough to hold up every table's moves
FEW_DEALS = 20  # and so does the score sheet of a longer match

router = APIRouter(prefix="/api")


class OpenStreams:
    """What the streams share. A server that is stopping ends them, or they would hold it up."""

    def __init__(self) -> None:
        self.ending = False
        self.alarms: set[asyncio.Event] = set()
        # One at a time, so that a crowd which arrives at once leaves time for the play.
        self.catching_up = asyncio.Lock()

    def end(self) -> None:
        self.ending = True
        for alarm in self.alarms:
            alarm.set()


class _Stream(EventSourceResponse):
    """What it holds is let go however it ends, even if it never starts."""

    def __init__(self, messages: AsyncIterator[bytes], held: ExitStack) -> None:
        super().__init__(messages, headers={"X-Accel-Buffering": "no"})  # for nginx
        self._held = held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held:
            await super().__call__(scope, receive, send)


@router.get("/tables/{table_id}/stream")
async def stream_feed(
    request: Request, place: MyPlace, room: TheTables, limits: TheLimits, since: int | None = None
) -> EventSourceResponse:
    return await _open(request, room, limits, place.table, place.token_hash, since)


@router.get("/tables/{table_id}/watch")
async def watch_table(
    request: Request,
    table_id: str,
    room: TheTables,
    limits: TheLimits,
    since: int | None = None,
    invitation: str | None = None,
) -> EventSourceResponse:
    table = await run_in_threadpool(room.invited_to, table_id, invitation)
    return await _open(request, room, limits, table, ONLOOKER, since)


async def _open(
    request: Request,
    room: TableService,
    limits: ServerLimits,
    table: Table,
    who: str,
    since: int | None,
) -> EventSourceResponse:
    elsewhere = request.app.state.services.presence.known_elsewhere(table)
    if elsewhere is None:
        elsewhere = await run_in_threadpool(request.app.state.services.presence.elsewhere, table)
    streams: OpenStreams = request.app.state.streams
    alarm, loop, life = asyncio.Event(), asyncio.get_running_loop(), random.uniform(*LIFE_SECONDS)

    def wake() -> None:
        loop.call_soon_threadsafe(alarm.set)

    with ExitStack() as held:
        held.enter_context(limits.streams.holding())
        held.enter_context(limits.address_streams.holding(address_of(request)))
        per_table = limits.onlookers if who == ONLOOKER else limits.seat_streams
        held.enter_context(per_table.holding((table.id, who)))
        subscribers = held.enter_context(
            request.app.state.services.presence.visiting(table, elsewhere, who, life, wake)
        )
        streams.alarms.add(alarm)
        held.callback(streams.alarms.discard, alarm)
        messages = _messages(
            room, streams, subscribers, who, table.invitation, since, alarm, loop.time() + life
        )
        return _Stream(messages, held.pop_all())


async def _messages(
    room: TableService,
    streams: OpenStreams,
    subscribers: Subscribers,
    who: str,
    invitation: str | None,
    since: int | None,
    alarm: asyncio.Event,
    ends: float,
) -> AsyncIterator[bytes]:
    told, loop = None, asyncio.get_running_loop()
    while loop.time() < ends and not (streams.ending or subscribers.dissolved):
        alarm.clear()
        table, present = subscribers.table, subscribers.present
        notice = room.expert.notice if table.seats_expert else None
        if who == ONLOOKER and table.invitation != invitation:
            return  # it may be the guest who was removed, who must not learn the new one
        news = table.version, present, notice, idle_seats(table, room.log.clock())
        if told != news:
            told = news
            tell = partial(_event, who, table, since, present, room)
            behind = min(len(table.steps), table.version - (since or 0))
            if behind <= FEW_EVENTS and len(table.earlier_levels) <= FEW_DEALS:
                event = tell()
            else:
                async with streams.catching_up:
                    event = await run_in_threadpool(tell)
            if event is None:
                return  # the seat has been taken from them, as they learn on coming back
            since = table.version
            yield event
        else:
            yield KEEPALIVE_COMMENT
        rest = NOTICE_SECONDS if notice else KEEPALIVE_SECONDS
        timer = loop.call_later(min(rest, ends - loop.time()), alarm.set)
        await alarm.wait()
        timer.cancel()


def _event(
    who: str, table: Table, since: int | None, present: frozenset[str], room: TableService
) -> bytes | None:
    """`to_json` takes a third of the time of `json.dumps`, and writes one line."""
    message = message_for(who, table, since, present, room)
    return None if message is None else b"data: %b\n\n" % to_json(message)
