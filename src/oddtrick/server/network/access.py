"""How far this server reaches: this machine alone, its network too, or a public address."""

import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from msgspec import Struct
from starlette.requests import Request

from oddtrick.server.network.adapters import Address, own_addresses
from oddtrick.server.network.origins import ip_in, means_this_device, name_in, origin_of

LOOPBACK = "127.0.0.1"
OWN_NAMES = (LOOPBACK, "localhost", "[::1]")
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class OfferedAddress(Struct, frozen=True):
    """An address to give to a friend."""

    origin: str
    kind: str = ""  # of the adapter, if that is where it came from
    doubtful: bool = False


@dataclass
class NetworkAccess:
    url: str | None = None  # the public origin, behind a reverse proxy
    lan: bool = False  # whether the local network is let in
    addresses: Callable[[], list[Address]] = own_addresses
    # A running server sets these two.
    port: int | None = None
    let_in: Callable[[bool], Awaitable[None]] | None = None

    def answers_to(self, host: str) -> bool:
        """Any other name could be a stranger's, pointed at this machine to get round a browser."""
        name = name_in(host)
        if name in OWN_NAMES or self._is_public(name):
            return True
        if not self.lan:
            return False
        ip = ip_in(name)  # a number cannot be pointed elsewhere
        return not ip.is_unspecified if ip else name == _local_name()

    def is_own_origin(self, origin: str, host: str) -> bool:
        """A proxy may pass on the public host or its own; the page's origin is the same."""
        if origin.lower() == self.url:
            return True
        return origin.lower() == f"http://{host}".lower() and not self._is_public(name_in(host))

    def is_owner(self, request: Request) -> bool:
        """Whether a request comes straight from this machine. Behind a proxy, all seem to."""
        ends = (request.scope.get("client"), request.scope.get("server"))
        return (
            self.url is None
            and all(end and end[0] == LOOPBACK for end in ends)
            and name_in(request.headers.get("host", "")) in OWN_NAMES
            and not any(name.startswith(PROXY_HEADERS) for name in request.headers)
            and request.scope["http_version"] != "1.0"  # a proxy's habit, and no browser's
        )

    def offers(self) -> list[OfferedAddress]:
        """Where friends can find this server, the best first. Never a loopback address."""
        if self.url:
            return [OfferedAddress(self.url)]
        return [
            OfferedAddress(
                origin_of("http", address.host, self.port), address.kind, address.is_doubtful
            )
            for address in (self.addresses() if self.lan else ())
        ]

    def offers_to(self, request: Request) -> list[OfferedAddress]:
        """A guest passes on the address that worked for them, and learns of no other network."""
        if self.url or self.is_owner(request):
            return self.offers()
        host = request.headers.get("host", "").lower()
        return [] if means_this_device(name_in(host)) else [OfferedAddress(f"http://{host}")]

    def _is_public(self, name: str) -> bool:
        return self.url is not None and name == name_in(self.url.partition("://")[2])


def _local_name() -> str:
    return f"{socket.gethostname().partition('.')[0].lower()}.local"
