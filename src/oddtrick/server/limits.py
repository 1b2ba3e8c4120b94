"""How much one address may ask of one server process. A club of 100 may share an address."""

import math
import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from ipaddress import IPv6Address, ip_network

from starlette.requests import Request

from oddtrick.app import routing
from oddtrick.app.errors import TooMany

WINDOW_SECONDS = 10 * 60
TABLES_PER_WINDOW = 2000
DRIVES_PER_WINDOW = 2000
WRONG_CODES_PER_WINDOW = 300
STREAMS_PER_SEAT = 10
ONLOOKERS_PER_TABLE = 200
STREAMS_PER_ADDRESS = 1000
STREAMS_PER_PROCESS = 5000
STUDIES_PER_PROCESS = 16  # each holds one of the server's forty threads, which play needs too
FILES_PER_PROCESS = 8  # each is held in memory as it arrives


def address_of(request: Request) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    host = request.client.host if request.client else ""
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host


class Allowance:
    """So many in each window of time."""

    def __init__(self, most: int, refusal: str) -> None:
        self._most, self._refusal = most, refusal
        self._spent: Counter[str] = Counter()
        self._window_ends = 0.0
        self._lock = threading.Lock()

    def spend(self, address: str) -> None:
        now = time.monotonic()
        with self._lock:
            if now >= self._window_ends:
                self._spent.clear()
                self._window_ends = now + WINDOW_SECONDS
            if self._spent[address] >= self._most:
                raise TooMany(self._refusal, math.ceil(self._window_ends - now))
            self._spent[address] += 1

    def adjust(self, address: str, more: int) -> None:
        with self._lock:
            self._spent[address] = max(0, self._spent[address] + more)


class Capacity:
    """So many at once, for each key."""

    def __init__(self, most: int, refusal: str, retry_seconds: int = 10) -> None:
        self._most, self._refusal, self._retry_seconds = most, refusal, retry_seconds
        self._held: Counter[Hashable] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def holding(self, key: Hashable = None) -> Iterator[None]:
        with self._lock:
            if self._held[key] >= self._most:
                raise TooMany(self._refusal, self._retry_seconds)
            self._held[key] += 1
        try:
            yield
        finally:
            with self._lock:
                self._held[key] -= 1
                if not self._held[key]:
                    del self._held[key]


class ServerLimits:
    def __init__(self) -> None:
        later = "Try again in ten minutes."
        self.tables = Allowance(
            TABLES_PER_WINDOW, f"Too many tables have been started from your network. {later}"
        )
        self.drives = Allowance(
            DRIVES_PER_WINDOW, f"Too many drives have been started from your network. {later}"
        )
        self.codes = Allowance(
            WRONG_CODES_PER_WINDOW,
            f"Too many wrong codes have come from your network. {later} The link still works.",
        )
        self.seat_streams = Capacity(
            STREAMS_PER_SEAT, "Your seat is open in too many windows. Close some of them."
        )
        self.onlookers = Capacity(ONLOOKERS_PER_TABLE, "Too many people are watching this table.")
        self.address_streams = Capacity(
            STREAMS_PER_ADDRESS, "Too many tables are open from your network."
        )
        self.streams = Capacity(STREAMS_PER_PROCESS, "This server is full. Try again shortly.")
        self.studies = Capacity(
            STUDIES_PER_PROCESS, "The server is busy. It will be free in a moment.", 1
        )
        self.files = Capacity(
            FILES_PER_PROCESS, "Other files are being opened. Yours will follow.", 1
        )


class AddressLimits(routing.Limits):
    """The server's limits, as they bear on one caller."""

    def __init__(self, limits: ServerLimits, address: str) -> None:
        self._studies, self._address = limits.studies, address
        self._allowances = {"tables": limits.tables, "drives": limits.drives, "codes": limits.codes}

    def spend(self, allowance: routing.AllowanceName) -> None:
        self._allowances[allowance].spend(self._address)

    def adjust(self, allowance: routing.AllowanceName, more: int) -> None:
        self._allowances[allowance].adjust(self._address, more)

    def studying(self) -> AbstractContextManager[None]:
        return self._studies.holding()
