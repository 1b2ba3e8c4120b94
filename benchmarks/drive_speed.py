"""A drive's two frequent requests at hand 24, from 40 players to 400, through the real command.

The peers are an empty Starlette app and one bare durable SQLite write: together, the floor.
Sizes take turns, so that a slow spell of the machine falls on all of them alike.
Then the largest room is timed again, while each of its players has their phone's page open.
"""

import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import httpx2

from benchmarks.server_speed import spread, started, timed

SIZES = (40, 100, 200, 399, 400)  # at 399, three sit out each hand
HAND, ROUNDS, SCORES_A_ROUND = 24, 40, 5
TARGET_MS = 100
PHONE_SECONDS, PHONE_THREADS = 4, 8  # as static/js/drive/live.js asks
CROWDED_ROUNDS, PAUSE_SECONDS = 20, 0.25


class Organiser:
    """At hand 24 with every score in. The drive is a hand longer, so that the room really moves."""

    def __init__(self, client: httpx2.Client, size: int) -> None:
        body = {"players": [f"Player number {n}" for n in range(size)], "hands": HAND + 1}
        drive = client.post("/api/drives", json=body).raise_for_status().json()
        headers = {"Authorization": f"Bearer {drive['token']}"}
        self.ask, self.url = partial(client.request, headers=headers), f"/api/drives/{drive['id']}"
        self.tables, self.random = size // 4, Random(size)
        for hand in range(1, HAND + 1):
            for table in range(1, self.tables + 1):
                self.enter(hand, table, self.random.randint(0, 13)).raise_for_status()
            if hand < HAND:
                self.ask("POST", f"{self.url}/next").raise_for_status()

    def enter(self, hand: int, table: int, tricks: int) -> httpx2.Response:
        return self.ask(
            "PUT", f"{self.url}/hands/{hand}/tables/{table}", json={"ns_tricks": tricks}
        )

    def change(self, **given: object) -> None:
        self.ask("POST", f"{self.url}/changes", json=given).raise_for_status()

    def time_a_score(self, times: list[float]) -> None:
        table = self.random.randint(1, self.tables)
        self.change(kind="clear", table=table)
        timed(partial(self.enter, HAND, table, self.random.randint(0, 13)), times)

    def time_a_move(self, times: list[float]) -> None:
        moved = timed(partial(self.ask, "POST", f"{self.url}/next"), times)
        self.change(kind="take_back", version=moved.json()["version"])


def time_among_phones(services: Organiser, address: httpx2.URL, players: int) -> None:
    """The drive changes all the time, so every phone is sent its whole card each time."""
    scores, moves, phones, working = [], [], [], True

    def poll(first: int) -> None:
        mine, due = range(first, players, PHONE_THREADS), time.perf_counter()
        with httpx2.Client(base_url=address) as client:
            due += first * PHONE_SECONDS / players
            while working:
                for player in mine:
                    time.sleep(max(0, due - time.perf_counter()))
                    timed(partial(client.get, f"{services.url}/players/{player}"), phones)
                    due += PHONE_SECONDS / len(mine)

    start = time.perf_counter()
    with ThreadPoolExecutor(PHONE_THREADS) as threads:
        polling = threads.map(poll, range(PHONE_THREADS))
        try:
            for _ in range(CROWDED_ROUNDS):
                for _ in range(SCORES_A_ROUND):
                    time.sleep(PAUSE_SECONDS)
                    services.time_a_score(scores)
                services.time_a_move(moves)
        finally:
            working = False
        list(polling)
    rate = len(phones) / (time.perf_counter() - start)
    print(f"Among {players} phones, asking {rate:.0f} times a second:")
    for name, times in (("A score", scores), ("Moving on", moves), ("A phone's card", phones)):
        print(f"  {name}: {spread(times)}, worst {max(times):.0f} ms")


def durable_writes(count: int) -> list[float]:
    times = []
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(f"{folder}/db")) as db:
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE log (x)")
        for _ in range(count):
            start = time.perf_counter()
            with db:
                db.execute("INSERT INTO log VALUES (?)", ("x" * 200,))
            times.append((time.perf_counter() - start) * 1000)
    return times


def report(name: str, times: dict[int, list[float]]) -> None:
    print(f"{name}:")
    for size in SIZES:
        print(f"  {size} players: {spread(times[size])}, worst {max(times[size]):.0f} ms")
    smallest, largest = SIZES[0], SIZES[-1]
    growth = statistics.median(times[largest]) / statistics.median(times[smallest])
    slow = sum(taken >= TARGET_MS for taken in times[largest])
    print(f"  {largest // smallest} times the room costs {growth:.1f} times as much")
    print(f"  {slow} of {len(times[largest])} took {TARGET_MS} ms or more with {largest} players")


if __name__ == "__main__":
    scores, moves, floor = defaultdict(list), defaultdict(list), []
    with started(empty=False) as (client, _, process), started(empty=True) as (empty, _, _):
        rooms = {size: Organiser(client, size) for size in SIZES}
        for _ in range(ROUNDS):
            for size, room in rooms.items():
                for _ in range(SCORES_A_ROUND):
                    room.time_a_score(scores[size])
                room.time_a_move(moves[size])
                timed(partial(empty.get, "/"), floor)
        report("Entering a score", scores)
        report("Moving on", moves)
        time_among_phones(rooms[SIZES[-1]], client.base_url, SIZES[-1])
        print(f"Memory with all {len(SIZES)} drives: {process.memory_info().rss / 1e6:.0f} MB")
    print(f"An empty app's answer: {spread(floor)}")
    print(f"A bare durable write: {spread(durable_writes(len(floor)))}")
