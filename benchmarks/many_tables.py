"""Many tables at once, against the real command on loopback. It needs Linux, for 127.0.0.x.

Four people sit at each table of classic whist, and one of them moves every 2 s. A time runs from
sending a move to its arrival at one of the other three. The peer is `bare_relay`.
"""

import argparse
import asyncio
import gc
import math
import platform
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from importlib.util import find_spec

import httpx2
import psutil

from benchmarks.crowd import MOVE_SECONDS, Person, Seated, Tally, play
from benchmarks.server_speed import start_expert
from oddtrick.app.tables.new_table import NewTable, first_match
from oddtrick.app.tables.players import new_person
from oddtrick.app.tables.seating import join_event
from oddtrick.app.tables.store import TableStore
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.postgresql import throwaway_postgresql

SETUPS = ("relay", "sqlite", "postgresql", "experts")
TARGET_TABLES, TARGET_MS = 500, 100
FEW, MORE, FEWER = 50, (750, 1000), (375, 250)
MOST_TABLES, MOST_SECONDS = 2500, 300
EXPERT_TABLES = 10
TABLES_PER_ADDRESS = 25  # a club of 100
ARRIVING_PER_SECOND = 100  # tables
SEATING_SECONDS, LAST_WAIT_SECONDS = 30, 2


def lay_tables(database: str, count: int, experts: int) -> list[Seated]:
    """Tables at every point of a deal. Playing up to there over HTTP would outlast the run."""
    engine, chance, laid = open_database(database), random.Random(1), []
    store = TableStore(SqlTableLog(engine), lambda _: None, nullcontext)
    for number in range(count + experts):
        host, token = new_person("Host", host=True)
        guests = {seat: new_person(f"Guest {seat}") for seat in "NEW" if number < count}
        seats = dict.fromkeys("NEW", "open" if guests else "expert") | {"S": "me"}
        table = store.create(first_match(NewTable(seats=seats), host, number, lambda: 1))
        if guests:
            events = [join_event(table, seat, guest) for seat, (guest, _) in guests.items()]
            game = table.game
            for _ in range(number % 53):
                move = chance.choice(game.legal_moves)
                events.append({"kind": "move", "seat": game.turn, "move": move})
                game = game.play(move)
            table = store.save(table, events)
        tokens = [token, *(token for _, token in guests.values())]
        laid.append(Seated(table.id, table.version, tokens))
    engine.dispose()
    return laid


@contextmanager
def serving(*arguments: str) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]
            yield int(port), psutil.Process(process.pid)
        finally:
            process.terminate()


class Meter:
    """The CPU time and the peak memory of some processes, from now on."""

    def __init__(self, name: str, processes: Sequence[psutil.Process]) -> None:
        self.name, self.cpu_seconds, self.megabytes = name, 0.0, 0.0
        self._began = {process: sum(process.cpu_times()[:2]) for process in processes}

    def read(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self.cpu_seconds = sum(sum(p.cpu_times()[:2]) - t for p, t in self._began.items())
            self.megabytes = max(self.megabytes, *(p.memory_info().rss / 1e6 for p in self._began))


async def until(condition: Callable[[], bool], most_seconds: float) -> None:
    give_up = time.monotonic() + most_seconds
    while not condition() and time.monotonic() < give_up:
        await asyncio.sleep(0.1)


async def measure(
    tables: Sequence[Seated], ports: Sequence[int], watched: dict[str, Callable], seconds: int
) -> tuple[Tally, list[Meter]]:
    tally, chance, parties, start = Tally(), random.Random(2), [], time.monotonic()
    for number, table in enumerate(tables):
        source = f"127.0.0.{2 + number // TABLES_PER_ADDRESS}"
        parties.append(
            [
                Person(table, token, source, ports[(number + access) % len(ports)], tally)
                for access, token in enumerate(table.tokens)
            ]
        )
        for person in parties[-1]:
            person.sit_down()
        await asyncio.sleep(1 / ARRIVING_PER_SECOND)
    everyone = [person for people in parties for person in people]
    await until(lambda: all(person.is_seated for person in everyone), SEATING_SECONDS)
    tally.seating_seconds = time.monotonic() - start
    playing = [  # the experts' tables are a load, and their own moves are not counted
        asyncio.create_task(play(people, tally if people[1:] else Tally(), chance))
        for people in parties
    ]
    await asyncio.sleep(2 * MOVE_SECONDS)
    meters = [Meter(name, find()) for name, find in watched.items()]
    tally.counting = True
    for _ in range(seconds):
        await asyncio.sleep(1)
        for meter in meters:
            meter.read()
    tally.counting = False
    await until(lambda: not any(person.awaited for person in everyone), LAST_WAIT_SECONDS)
    lost = sum(len(person.awaited) for person in everyone)
    tally.arrivals += [math.inf] * lost
    tally.errors["never arrived"] = lost
    for task in playing:
        task.cancel()
    for person in everyone:
        person.leave()
    await asyncio.sleep(0.1)
    return tally, meters


def run(setup: str, count: int, seconds: int) -> tuple[Tally, list[Meter]]:
    with ExitStack() as stack:
        watched = {}
        if setup == "postgresql":
            postgresql = stack.enter_context(throwaway_postgresql())
            database = postgresql.new_database()
            watched["PostgreSQL"] = family(psutil.Process(postgresql.process.pid))
        else:
            database = f"{stack.enter_context(tempfile.TemporaryDirectory())}/whist.db"
        if setup == "relay":
            tables = [Seated(str(number), 1, "NESW") for number in range(count)]
            command = ["benchmarks.bare_relay"]
        else:
            tables = lay_tables(database, count, EXPERT_TABLES if setup == "experts" else 0)
            command = ["oddtrick", "serve", "--no-browser", "--port", "0", "--db", database]
        workers = 2 if setup == "postgresql" else 1
        servers = dict(stack.enter_context(serving(*command)) for _ in range(workers))
        for number, server in enumerate(servers.values(), 1):
            watched[f"server {number}"] = lambda server=server: [server]
        if setup == "experts":
            with httpx2.Client(base_url=f"http://127.0.0.1:{min(servers)}") as client:
                start_expert(client)
            watched["expert"] = server.children
        watched["generator"] = lambda: [psutil.Process()]
        gc.collect()
        gc.disable()  # its pauses here would count against the server
        stack.callback(gc.enable)
        return asyncio.run(measure(tables, list(servers), watched, seconds))


def family(process: psutil.Process) -> Callable[[], list[psutil.Process]]:
    return lambda: [process, *process.children()]


def milliseconds(times: Sequence[float], share: float) -> float:
    return 1000 * sorted(times)[int(share * (len(times) - 1))] if times else math.inf


def report(setup: str, count: int, seconds: int) -> bool:
    """Whether the row met the target."""
    tally, meters = run(setup, count, seconds)
    median, p95, p99 = (milliseconds(tally.arrivals, share) for share in (0.5, 0.95, 0.99))
    print(f"{setup}, {count} tables: median {median:.1f} ms, p95 {p95:.1f} ms, p99 {p99:.1f} ms")
    print(f"  {tally.made} of {tally.due} moves made; errors: {dict(+tally.errors) or 'none'}")
    pushed = statistics.fmean(tally.pushed_bytes or [0])
    print(f"  all seated in {tally.seating_seconds:.0f} s; a mean push of {pushed:.0f} bytes")
    for meter in meters:
        each = 1000 * meter.cpu_seconds / max(1, tally.made)
        cpu = f"{meter.cpu_seconds / seconds:.0%} of a core, {each:.2f} ms a move"
        print(f"  {meter.name}: {cpu}, at most {meter.megabytes:.0f} MB in one process")
    print(f"  the generator's lag: p99 {milliseconds(tally.lags, 0.99):.1f} ms", flush=True)
    return p95 < TARGET_MS and tally.made >= 0.99 * tally.due and not +tally.errors


def find_the_bend(setup: str, seconds: int) -> None:
    """From the target, go up until a row fails, or else down until one passes."""
    report(setup, FEW, seconds)
    met = report(setup, TARGET_TABLES, seconds)
    for count in MORE if met else FEWER:
        if report(setup, count, seconds) != met:
            break


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setup", choices=SETUPS, help="only this one")
    parser.add_argument("--tables", type=int, help="only this many")
    parser.add_argument("--seconds", type=int, default=20, help="measured in each row")
    given = parser.parse_args()
    if (given.tables or 0) > MOST_TABLES or not 0 < given.seconds <= MOST_SECONDS:
        parser.error(f"The limits are {MOST_TABLES} tables, and 1 to {MOST_SECONDS} seconds.")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    speedups = [name for name in ("httptools", "uvloop") if find_spec(name)]
    print(f"Python {platform.python_version()}, with {' and '.join(speedups) or 'plain uvicorn'}")
    for setup in [given.setup] if given.setup else SETUPS:
        if given.tables or setup in ("relay", "experts"):
            report(setup, given.tables or TARGET_TABLES, given.seconds)
        else:
            find_the_bend(setup, given.seconds)
