"""Puts the web app together, and turns every refusal into a status and a sentence."""

import mimetypes
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from oddtrick import server
from oddtrick.app.errors import (
    NotFound,
)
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


def create_app(services: ServerServices, network: NetworkAccess | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with services.running():
            yield

    for extension, mime_type in MIME_TYPES.items():
        mimetypes.add_type(mime_type, extension)
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(lifespan=lifespan, openapi_url=None, telemetry={"auto_configure": False})
    app.state.limits, app.state.streams = ServerLimits(), streams.OpenStreams()
    app.state.network, app.state.drives = network or NetworkAccess(), services.drives
    app.state.services = services
    app.router.routes.extend(map(http_route, (*ROUTES, *PAGES)))
    app.router.routes.extend((*streams.ROUTES, *network_routes.ROUTES))
    for found in pkgutil.walk_packages(server.__path__, "oddtrick.server."):
        is_route_module = ".storage" not in found.name
        if is_route_module and (router := getattr(import_module(found.name), "router", None)):
            app.include_router(router)
    app.mount("/static", StaticFiles(packages=[("oddtrick.site", "static")]))
    # What fits in one packet, as the answer to a move does, gains nothing by it.
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=5)
    app.add_middleware(Guard, app.state.network)
    app.add_middleware(Health, services.log)
    app.exception_handler(OddtrickError)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_unanswered)
    return app


def _missing_page(request: Request) -> Response:
    return response_of(missing(renderer(request.query_params.get("wording", ""))))


async def _refused(request: Request, error: OddtrickError) -> Response:
    if type(error) is NotFound and not request.url.path.startswith("/api/"):
        return _missing_page(request)
    return response_of(refusal(error))


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    return JSONResponse({"detail": f"{fault['loc'][-1]} is not valid: {fault['msg']}."}, 422)


async def _unanswered(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and not request.url.path.startswith("/api/"):
        return _missing_page(request)
    stock = {404: "There is nothing at this address.", 405: "This address takes another method."}
    detail = stock.get(error.status_code, error.detail)
    return JSONResponse({"detail": detail}, error.status_code, error.headers)
