"""`GET /health`, for a load balancer or a monitor.

It stands outside the guard, because they send any `Host` or none. So it tells only whether
this server can read and store its tables.
"""

import asyncio

from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from oddtrick.app.errors import StorageFailure
from oddtrick.server.storage.faults import DiskFull, ReadOnly
from oddtrick.server.storage.table_log import SqlTableLog

PATH = "/health"


class Health:
    def __init__(self, app: ASGIApp, log: SqlTableLog) -> None:
        self._app, self._log = app, log
        self._check: asyncio.Task[str] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = scope.get("path") == PATH and scope.get("method") in ("GET", "HEAD")
        answer = await self._answer() if asked else self._app
        await answer(scope, receive, send)

    async def _answer(self) -> JSONResponse:
        # A check waits for the disk, so those who ask together share one.
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(run_in_threadpool(self._status))
        status = await asyncio.shield(self._check)
        code = 200 if status == "ok" else 503
        return JSONResponse({"status": status}, code, {"Cache-Control": "no-store"})

    def _status(self) -> str:
        try:
            self._log.versions([""])
            self._log.db.require_writable()
        except DiskFull:
            return "disk full"
        except ReadOnly:
            return "read-only"
        except StorageFailure:
            return "no database"
        return "ok"
