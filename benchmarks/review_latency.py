"""A classic deal's review through the real server, and what it does to play at other tables.

The peer is the same two tables with no review running. Usage: review_latency [DEALS]
"""

import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import httpx2

from benchmarks.server_speed import Player, played_deal, review, started

DEALS = 20
PAUSE_SECONDS = 0.3  # between a bystander's moves, which is quicker than any person
GLANCE_SECONDS = 0.01
EXPERTS = {"partner": "expert", "opponents": "expert"}


def turn_times(player: Player, stop: Event) -> list[float]:
    """From a move until the player's next turn, so with the bots' replies."""
    times = []
    while not stop.wait(PAUSE_SECONDS) or len(times) < 2:
        start = time.perf_counter()
        player.move([])
        if player.await_turn(GLANCE_SECONDS):
            times.append((time.perf_counter() - start) * 1000)
        else:
            player.next_deal()
            player.await_turn(GLANCE_SECONDS)
    return times


def report(name: str, times: list[float]) -> None:
    median, p95 = statistics.quantiles(times, n=20, method="inclusive")[9::9]
    figures = f"median {median:.0f} ms, p95 {p95:.0f} ms, worst {max(times):.0f} ms"
    print(f"  {name}: {figures}, of {len(times)}")


def play_beside(work: Callable[[], object], client: httpx2.Client) -> None:
    players = {"steady": Player(client), "expert": Player(client, levels=EXPERTS)}
    players["expert"].await_turn()
    stop = Event()
    with ThreadPoolExecutor(len(players)) as threads:
        turns = {name: threads.submit(turn_times, each, stop) for name, each in players.items()}
        try:
            work()
        finally:
            stop.set()
    for name, times in turns.items():
        report(f"A move and the replies of {name} bots", times.result())


def review_all(client: httpx2.Client, codes: list[str]) -> float:
    """Returns the seconds that they took."""
    times: dict[str, list[float]] = {}
    for code in codes:
        review(client, code, times)
    for name, each in times.items():
        report(name, each)
    return sum(times["The whole review"]) / 1000


if __name__ == "__main__":
    deals = max(int(sys.argv[1]), 2) if sys.argv[1:] else DEALS
    # No deal is reviewed twice, since the server would remember it.
    first, *codes = map(played_deal, range(1 + 2 * deals))
    with started(empty=False) as (client, _, _):
        partnered = Player(client, levels=EXPERTS)
        partnered.await_turn()
        partnered.move([])
        partnered.await_turn()
        review(client, first, {})  # loads what is loaded only once
        print("Reviews alone")
        seconds = review_all(client, codes[:deals])
        print("Two tables, with no review running")
        play_beside(partial(time.sleep, seconds), client)
        print("As many reviews again, one after another, beside the two tables")
        play_beside(partial(review_all, client, codes[deals:]), client)
