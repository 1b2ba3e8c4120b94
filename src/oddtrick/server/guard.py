"""Keeps other websites away from the server, and the pages away from other hosts."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oddtrick.server.network.access import NetworkAccess

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, network: NetworkAccess) -> None:
        self.app, self.network = app, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                # Files are checked each time, so that an upgrade never runs old scripts.
                private = scope["path"].startswith("/api/")
                headers["Cache-Control"] = "no-store" if private else "no-cache"
            await send(message)

        answer = _refusal(Headers(scope=scope), self.network) or self.app
        await answer(scope, receive, send_with_headers)


def _refusal(headers: Headers, network: NetworkAccess) -> JSONResponse | None:
    host = headers.get("host", "")
    if not network.answers_to(host):
        where = network.url or ("its IP address" if network.lan else "127.0.0.1 or localhost")
        return JSONResponse({"detail": f"This server answers only at {where}."}, 400)
    if "origin" in headers and not network.is_own_origin(headers["origin"], host):
        return JSONResponse({"detail": "Requests from other websites are refused."}, 403)
    return None
