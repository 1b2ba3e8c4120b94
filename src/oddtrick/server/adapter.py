"""The application's routes, over HTTP."""

import asyncio
from contextlib import nullcontext

from starlette import routing
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from oddtrick.app.routing import Caller, Document, Load, Request, Route, respond
from oddtrick.server.limits import AddressLimits, ServerLimits, address_of
from oddtrick.server.network.access import NetworkAccess

SILENCE_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 10_000  # or a byte now and then would hold a slot for ever
TOO_SLOW = "That was taking too long to arrive. Check your connection, and send it again."


def http_route(route: Route) -> routing.Route:
    async def endpoint(http: HttpRequest) -> Response:
        limits: ServerLimits = http.app.state.limits
        with limits.files.holding() if route.load is Load.FILE else nullcontext():
            body = b"" if route.method == "GET" else await read_at_most(http, *route.body_limit)
            # After the body, so that a slow sender holds no slot.
            with limits.studies.holding() if route.load is Load.STUDY else nullcontext():
                services, request = http.app.state.services, request_of(http, body)
                return response_of(await run_in_threadpool(respond, route, services, request))

    return routing.Route(route.path, endpoint, methods=[route.method])


async def read_at_most(http: HttpRequest, most_bytes: int, refusal: str) -> bytes:
    """A body that declares itself too long is refused unread, and any other as it arrives."""
    declared = http.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > most_bytes:
        raise HTTPException(413, refusal)
    body, clock = bytearray(), asyncio.get_running_loop().time
    began = clock()
    try:
        async with asyncio.timeout(SILENCE_SECONDS) as limit:
            async for chunk in http.stream():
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


def request_of(http: HttpRequest, body: bytes = b"") -> Request:
    network: NetworkAccess = http.app.state.network
    scheme, _, token = http.headers.get("authorization", "").partition(" ")
    caller = Caller(
        token.strip() if scheme.lower() == "bearer" else None,
        is_owner=lambda: network.is_owner(http),
        origins=lambda: [offer.origin for offer in network.offers_to(http)],
        limits=AddressLimits(http.app.state.limits, address_of(http)),
    )
    return Request(caller, {**http.query_params, **http.path_params}, body)


def response_of(document: Document) -> Response:
    return Response(document.content, document.status, document.headers, document.media_type)
