"""A table's feed, pushed as server-sent events.

Nothing is queued for a reader: each message is made from the table as it then is. So one who
stalls costs no memory and holds nobody up, and catches up in one message.
"""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from oddtrick.app.protocols import ONLOOKER
from oddtrick.app.routing import Handler, call
from oddtrick.app.services import Services
from oddtrick.app.tables.feed import feed
from oddtrick.app.tables.routes import Access
from oddtrick.app.tables.seating import idle_seats
from oddtrick.app.tables.service import TableService
from oddtrick.app.tables.table import Table
from oddtrick.server.adapter import request_of
from oddtrick.server.limits import ServerLimits, address_of
from oddtrick.server.presence import Subscribers
from oddtrick.server.services import ServerServices

# A reader proves that it is still there by coming back. They come back at different times.
LIFE_SECONDS = (40.0, 60.0)
KEEPALIVE_SECONDS = 10.0
KEEPALIVE_COMMENT = b": ping\n\n"
NOTICE_SECONDS = 1.0  # between looks at whether the expert is ready yet
FEW_EVENTS = 8  # a message of more takes long enough to hold up every table's moves
FEW_DEALS = 20  # and so does the score sheet of a longer match


class OpenStreams:
    """What the streams share. A server that is stopping ends them, or they would hold it up."""

    def __init__(self) -> None:
        self.ending = False
        self.wakeups: set[asyncio.Event] = set()
        # One at a time, so that a crowd which arrives at once leaves time for the play.
        self.catching_up = asyncio.Lock()

    def end(self) -> None:
        self.ending = True
        for wakeup in self.wakeups:
            wakeup.set()


class _Stream(StreamingResponse):
    """What it holds is let go however it ends, even if it never starts."""

    media_type = "text/event-stream"

    def __init__(self, messages: AsyncIterator[bytes], held: ExitStack) -> None:
        super().__init__(messages, headers={"X-Accel-Buffering": "no"})  # for nginx
        self._held = held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held:
            await super().__call__(scope, receive, send)


class Subscription(NamedTuple):
    table: Table
    who: str  # the hash of a token, or `ONLOOKER`
    since: int | None


def stream_feed(access: Access, since: int | None = None) -> Subscription:
    return Subscription(access.table, access.token_hash, since)


def watch_table(
    services: Services, table_id: str, since: int | None = None, invitation: str | None = None
) -> Subscription:
    return Subscription(services.tables.invited_to(table_id, invitation), ONLOOKER, since)


async def _open(subscribe: Handler, http: Request) -> _Stream:
    services: ServerServices = http.app.state.services
    limits: ServerLimits = http.app.state.limits
    streams: OpenStreams = http.app.state.streams
    subscription: Subscription = await run_in_threadpool(
        call, subscribe, services, request_of(http)
    )
    table, who, _ = subscription
    elsewhere = services.presence.known_elsewhere(table)
    if elsewhere is None:
        elsewhere = await run_in_threadpool(services.presence.elsewhere, table)
    wakeup, loop, life = asyncio.Event(), asyncio.get_running_loop(), random.uniform(*LIFE_SECONDS)

    def wake() -> None:
        loop.call_soon_threadsafe(wakeup.set)

    with ExitStack() as held:
        held.enter_context(limits.streams.holding())
        held.enter_context(limits.address_streams.holding(address_of(http)))
        per_table = limits.onlookers if who == ONLOOKER else limits.seat_streams
        held.enter_context(per_table.holding((table.id, who)))
        subscribers = held.enter_context(
            services.presence.visiting(table, elsewhere, who, life, wake)
        )
        streams.wakeups.add(wakeup)
        held.callback(streams.wakeups.discard, wakeup)
        messages = _messages(
            services.tables, streams, subscribers, subscription, wakeup, loop.time() + life
        )
        return _Stream(messages, held.pop_all())


async def _messages(
    tables: TableService,
    streams: OpenStreams,
    subscribers: Subscribers,
    subscription: Subscription,
    wakeup: asyncio.Event,
    ends: float,
) -> AsyncIterator[bytes]:
    (first, who, since), last_sent, loop = subscription, None, asyncio.get_running_loop()
    while loop.time() < ends and not (streams.ending or subscribers.closed):
        wakeup.clear()
        table, present = subscribers.table, subscribers.present
        notice = tables.expert.notice if table.seats_expert else None
        if who == ONLOOKER and table.invitation != first.invitation:
            return  # it may be the guest who was removed, who must not learn the new one
        seat = table.seat_with(who)
        if seat is None and who != ONLOOKER:
            return  # the seat has been taken from them, as they learn on coming back
        current = table.version, present, notice, idle_seats(table, tables.log.clock())
        if last_sent != current:
            last_sent = current
            make_feed = partial(feed, tables, table, seat, since, present)
            behind = min(len(table.steps), table.version - (since or 0))
            if behind <= FEW_EVENTS and len(table.earlier_levels) <= FEW_DEALS:
                message = make_feed()
            else:
                async with streams.catching_up:
                    message = await run_in_threadpool(make_feed)
            since = table.version
            yield b"data: %b\n\n" % msgspec.json.encode(message)
        else:
            yield KEEPALIVE_COMMENT
        rest = NOTICE_SECONDS if notice else KEEPALIVE_SECONDS
        timer = loop.call_later(min(rest, ends - loop.time()), wakeup.set)
        await wakeup.wait()
        timer.cancel()


ROUTES = [
    Route("/api/tables/{table_id}/stream", partial(_open, stream_feed)),
    Route("/api/tables/{table_id}/watch", partial(_open, watch_table)),
]
