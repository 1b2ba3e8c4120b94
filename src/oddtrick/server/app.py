"""Puts the web app together, and turns every refusal into a status and a sentence."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from oddtrick.app.drives.store import DriveStore
from oddtrick.app.errors import (
    Conflict,
    DamagedTable,
    ExpertFailure,
    NoSuchTable,
    NotAllowed,
    NoToken,
    TooLong,
    TooMany,
    WrongToken,
)
from oddtrick.app.tables.service import TableService
from oddtrick.rules.errors import OddtrickError
from oddtrick.server import api, company, site, streams
from oddtrick.server.drives import routes as drive_routes
from oddtrick.server.guard import Guard
from oddtrick.server.health import Health
from oddtrick.server.housekeeping import housekeeping
from oddtrick.server.limits import Limits
from oddtrick.server.lobby import pages as lobby
from oddtrick.server.network import routes as network_routes
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.storage.drive_log import DriveLog
from oddtrick.server.storage.errors import StorageFailure
from oddtrick.server.study import deal_files, lessons, progress, puzzles, reviews

STATUSES: dict[type[OddtrickError], int] = {
    NoToken: 401,
    WrongToken: 403,
    NotAllowed: 403,
    NoSuchTable: 404,
    Conflict: 409,
    DamagedTable: 410,
    TooLong: 413,
    TooMany: 429,
    ExpertFailure: 500,
    StorageFailure: 503,
}
# Windows' registry can call scripts plain text, and a browser then refuses to run them.
MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(room: TableService, network: NetworkAccess | None = None) -> FastAPI:
    drives = DriveStore(DriveLog(room.log.db, room.log.clock))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with housekeeping(room.log, drives.log), room.running():
            yield

    for extension, mime_type in MIME_TYPES.items():
        mimetypes.add_type(mime_type, extension)
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(lifespan=lifespan, openapi_url=None, telemetry={"auto_configure": False})
    app.state.room, app.state.limits, app.state.streams = room, Limits(), streams.OpenStreams()
    app.state.network, app.state.drives = network or NetworkAccess(), drives
    study = (deal_files, lessons, progress, puzzles, reviews)
    for routes in (api, company, streams, network_routes, site, lobby, *study, drive_routes):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(packages=[("oddtrick.site", "static")]))
    # What fits in one packet, as the answer to a move does, gains nothing by it.
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=5)
    app.add_middleware(Guard, app.state.network)
    app.add_middleware(Health, room.log)
    app.exception_handler(OddtrickError)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_unanswered)
    return app


async def _refused(_: Request, error: OddtrickError) -> Response:
    status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 422)
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else {}
    if isinstance(error, TooMany) and error.seconds is not None:
        headers["Retry-After"] = str(error.seconds)
    return JSONResponse({"detail": str(error)}, status, headers)


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    return JSONResponse({"detail": f"{fault['loc'][-1]} is not valid: {fault['msg']}."}, 422)


async def _unanswered(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and not request.url.path.startswith("/api/"):
        return site.page(request, "missing.html", 404)
    stock = {404: "There is nothing at this address.", 405: "This address takes another method."}
    detail = stock.get(error.status_code, error.detail)
    return JSONResponse({"detail": detail}, error.status_code, error.headers)
