"""The application's routes, over HTTP."""

from contextlib import nullcontext

from starlette import routing
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from oddtrick.app.routing import Caller, Document, Load, Request, Route, respond
from oddtrick.server.bodies import read_at_most
from oddtrick.server.limits import AddressLimits, ServerLimits, address_of
from oddtrick.server.network.access import NetworkAccess


def http_route(route: Route) -> routing.Route:
    async def endpoint(http: HttpRequest) -> Response:
        limits: ServerLimits = http.app.state.limits
        with limits.files.holding() if route.load is Load.FILE else nullcontext():
            body = b"" if route.method == "GET" else await read_at_most(http, *route.body_limit)
            # After the body, so that a slow sender holds no place.
            with limits.studies.holding() if route.load is Load.STUDY else nullcontext():
                services, request = http.app.state.services, request_of(http, body)
                return response_of(await run_in_threadpool(respond, route, services, request))

    return routing.Route(route.path, endpoint, methods=[route.method])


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
