"""Running the web app: on this machine alone, or open to its network too."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette

from oddtrick.rules.errors import OddtrickError
from oddtrick.server.network.access import LOOPBACK, NetworkAccess

EVERYWHERE = "0.0.0.0"
PORTS_TRIED = 10
LAST_PORT = 65535
KEEP_ALIVE_SECONDS = 30  # so that a player's next move needs no new connection
OPEN_FILES = (65536, 10240)  # macOS refuses more than its own ceiling, which it does not report


def listen(port: int, *, exactly: bool = False) -> socket.socket:
    """A socket on `port`, or else, unless `exactly`, on a free one.

    The next few ports come first: a browser keeps its storage by port, so the same
    second choice each time lets a game resume.
    """
    others = (*range(port + 1, min(port + PORTS_TRIED, LAST_PORT + 1)), 0)
    for candidate in (port,) if exactly else (port, *others):
        if listener := _bind(LOOPBACK, candidate):
            return listener
    if exactly:
        raise OddtrickError(f"Port {port} is busy or reserved. Free it, or give another --port.")
    raise OddtrickError(f"No port is free on {LOOPBACK}.")


def _bind(host: str, port: int) -> socket.socket | None:
    """None if the port is busy."""
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        # Windows refuses a reserved port with EACCES.
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            return None
        raise OddtrickError(f"Cannot listen on {host}: {error.strerror}.") from error
    # asyncio sets this only on sockets of its own making; without it an answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_connections() -> None:
    """Each player holds a file open, and a process may start with leave for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for most in OPEN_FILES:
            wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
            with suppress(ValueError, OSError):
                if soft != resource.RLIM_INFINITY and soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def pause_less_for_garbage() -> None:
    """Call it once all is loaded. A full collection stops every table for as long as it takes."""
    gc.freeze()
    # Nearly all is freed by its count. Frequent collections only walk the live tables over again.
    gc.set_threshold(8000, 0, 300)


class Server(uvicorn.Server):
    """Run it with one socket from `listen`."""

    def __init__(self, app: Starlette, on_ready: Callable[[], None] = lambda: None) -> None:
        self._network: NetworkAccess = app.state.network
        super().__init__(
            uvicorn.Config(
                app,
                log_level="warning",
                access_log=False,
                timeout_graceful_shutdown=2,
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
                ws="none",
                # Believed only from loopback, or from the proxies in FORWARDED_ALLOW_IPS.
                proxy_headers=self._network.url is not None,
            )
        )
        self._app, self._on_ready = app, on_ready
        self._listeners: dict[str, asyncio.Server] = {}
        self._switching = asyncio.Lock()

    def stop_on_signals(self) -> None:
        """Or `kill`, or closing the terminal, would end the process with its database open."""
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # no system has all three
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: setattr(self, "should_exit", True))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._listeners = {LOOPBACK: self.servers[0]}
        self._network.port, self._network.let_in = (
            self.servers[0].sockets[0].getsockname()[1],
            self._let_in,
        )
        try:
            await self._let_in(self._network.lan)
        except OddtrickError:
            await self.shutdown(sockets)
            raise
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.streams.end()
        await super().shutdown(sockets)

    async def _let_in(self, lan: bool) -> None:
        """Only the listeners change, so this machine's own connections go on as they were."""
        async with self._switching:
            try:
                await (self._open() if lan else self._close())
            finally:
                self._network.lan = EVERYWHERE in self._listeners
                if not self._network.lan:
                    await self._listen_on(LOOPBACK)
                self.servers = list(self._listeners.values())

    async def _open(self) -> None:
        if await self._listen_on(EVERYWHERE):
            return
        await self._stop_listening_on(LOOPBACK)  # on Linux the two cannot share a port
        if not await self._listen_on(EVERYWHERE):
            raise OddtrickError(
                f"Another program is using port {self._network.port} on this computer's network. "
                "Start Oddtrick again with another --port."
            )

    async def _close(self) -> None:
        await self._stop_listening_on(EVERYWHERE)
        for connection in list(self.server_state.connections):
            reached_at = connection.transport.get_extra_info("sockname")
            if reached_at and reached_at[0] != LOOPBACK:
                connection.transport.abort()

    async def _listen_on(self, host: str) -> bool:
        if host not in self._listeners and (listener := _bind(host, self._network.port or 0)):
            self._listeners[host] = await asyncio.get_running_loop().create_server(
                self._protocol, sock=listener, backlog=self.config.backlog
            )
        return host in self._listeners

    async def _stop_listening_on(self, host: str) -> None:
        if listener := self._listeners.pop(host, None):
            listener.close()
            await asyncio.sleep(0)  # some event loops free the port only on their next turn

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
