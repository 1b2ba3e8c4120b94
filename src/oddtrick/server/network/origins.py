"""Reading hosts and addresses, as a browser writes them in `Host` and `Origin`."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from oddtrick.rules.errors import OddtrickError, quoted

USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(:[0-9]{1,5})?")


def name_in(host: str) -> str:
    """A host without its port; empty if it is not well formed."""
    parts = _HOST.fullmatch(host.lower())
    return parts[1] if parts else ""


def ip_in(name: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(name.strip("[]"))
    except ValueError:
        return None
    return (isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip


def means_this_device(name: str) -> bool:
    """Whether a friend who opened the name would reach only their own phone."""
    if ip := ip_in(name):
        return ip.is_loopback or ip.is_unspecified
    return f".{name}".rstrip(".").endswith(".localhost")


def origin_of(scheme: str, host: str, port: int | None) -> str:
    return f"{scheme}://{host}" + ("" if port in (None, USUAL_PORTS[scheme]) else f":{port}")


def parse_url(url: str) -> str:
    """The origin that `--url` names."""
    example = "such as https://whist.example.org"
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        name = name_in(f"[{host}]" if ":" in host else host)
        if parts.scheme not in USUAL_PORTS or not name or port == 0 or "@" in parts.netloc:
            raise ValueError(url)
    except ValueError:
        raise OddtrickError(f"--url must be an address {example}, not {quoted(url)}.") from None
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise OddtrickError(f"--url can have no path: Oddtrick needs a whole host, {example}.")
    if means_this_device(name):
        raise OddtrickError(f"--url must be an address that others can open, and {name} is not.")
    return origin_of(parts.scheme, name, port)
