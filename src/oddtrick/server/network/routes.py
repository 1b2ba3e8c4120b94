"""The routes that say where friends can find this server, and that let them in."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from oddtrick.app.decoding import JsonRequest, decode_body
from oddtrick.app.errors import NotAllowed
from oddtrick.app.routing import JSON, BodyLimit
from oddtrick.server.adapter import read_at_most
from oddtrick.server.network.access import NetworkAccess, OfferedAddress


class NetworkSwitch(JsonRequest):
    open: bool


class NetworkStatus(msgspec.Struct):
    open: bool  # to other devices
    may_switch: bool
    addresses: list[OfferedAddress]


def read_network(http: Request) -> Response:
    network: NetworkAccess = http.app.state.network
    status = NetworkStatus(
        open=network.lan or network.url is not None,
        may_switch=network.let_in is not None and network.is_owner(http),
        addresses=network.offers_to(http),
    )
    return Response(msgspec.json.encode(status), media_type=JSON)


async def switch_network(http: Request) -> Response:
    network: NetworkAccess = http.app.state.network
    body = await read_at_most(http, *BodyLimit())
    if network.let_in is None or not network.is_owner(http):
        raise NotAllowed("Phones can be let in only from the computer that runs Oddtrick.")
    await network.let_in(decode_body(body, NetworkSwitch).open)
    return await run_in_threadpool(read_network, http)


ROUTES = [
    Route("/api/network", read_network),
    Route("/api/network", switch_network, methods=["POST"]),
]
