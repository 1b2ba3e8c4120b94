"""Puts the web server's parts together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from oddtrick.app.errors import NotFound, WrongMethod
from oddtrick.app.routes import ROUTES
from oddtrick.app.routing import refusal
from oddtrick.rules.errors import OddtrickError
from oddtrick.server import streams
from oddtrick.server.adapter import http_route, response_of
from oddtrick.server.guard import Guard
from oddtrick.server.health import Health
from oddtrick.server.limits import ServerLimits
from oddtrick.server.network import routes as network_routes
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.services import ServerServices
from oddtrick.site.pages.play import missing
from oddtrick.site.rendering import renderer
from oddtrick.site.routes import PAGES

# Windows' registry can call scripts plain text, and a browser then refuses to run them.
MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(services: ServerServices, network: NetworkAccess | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with services.running():
            yield

    for extension, mime_type in MIME_TYPES.items():
        mimetypes.add_type(mime_type, extension)
    network = network or NetworkAccess()
    app = Starlette(
        routes=[
            *map(http_route, ROUTES),
            *streams.ROUTES,
            *network_routes.ROUTES,
            *map(http_route, PAGES),
            Mount("/static", StaticFiles(packages=[("oddtrick.site", "static")])),
        ],
        middleware=[
            Middleware(Health, services.log),
            Middleware(Guard, network),
            # What fits in one packet, as the answer to a move does, gains nothing by it.
            Middleware(GZipMiddleware, minimum_size=1400, compresslevel=5),
        ],
        exception_handlers={OddtrickError: _refused, HTTPException: _unrouted},
        lifespan=lifespan,
    )
    app.state.services, app.state.network = services, network
    app.state.limits, app.state.streams = ServerLimits(), streams.OpenStreams()
    return app


async def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, OddtrickError)
    if type(error) is NotFound and not request.url.path.startswith("/api/"):
        return response_of(missing(renderer(request.query_params.get("wording", ""))))
    return response_of(refusal(error))


async def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 404:
        return await _refused(request, NotFound())
    detail = str(WrongMethod()) if error.status_code == 405 else error.detail
    return JSONResponse({"detail": detail}, error.status_code, error.headers)
