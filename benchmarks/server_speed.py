"""The real command on loopback: start-up, memory, the page's weight and a move's time.

The peer is an empty Starlette app on uvicorn, which is the floor for each figure. Then `expert`
plays and reviews, beside the same server with nothing else to do. The targets are 1.5 s for each
first answer, and 200 MB for all the processes.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urljoin

import httpx2
import psutil

from oddtrick import bot, new_game
from oddtrick.app.deal_codes import write_code
from oddtrick.rules.registry import GAMES

STARTS, MOVES = 5, 1000
IDLE_SECONDS, GLANCE_SECONDS = 5, 0.05
EMPTY_APP = """
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
from oddtrick.server.listening import Server, listen
from oddtrick.server.network.access import NetworkAccess
from oddtrick.server.streams import OpenStreams
app, listener = Starlette(routes=[Route("/", lambda _: JSONResponse({}))]), listen(0)
app.state.streams, app.state.network = OpenStreams(), NetworkAccess()
address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
Server(app, lambda: print(address, flush=True)).run([listener])
"""


@contextmanager
def started(
    empty: bool, source: str | None = None
) -> Iterator[tuple[httpx2.Client, float, psutil.Process]]:
    """A client, the seconds from the command to its first page, and the process.

    `source` is a folder that holds another version of the package, which is run in place of ours.
    """
    with tempfile.TemporaryDirectory() as folder, httpx2.Client() as client:
        ours = ["-m", "oddtrick", "--no-browser", "--port", "0", "--db", f"{folder}/whist.db"]
        command = [sys.executable, *(["-c", EMPTY_APP] if empty else ours)]
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=source, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process:
            try:
                client.base_url = process.stdout.readline().split()[-1]
                client.get("/").raise_for_status()
                yield client, time.perf_counter() - start, psutil.Process(process.pid)
            finally:
                process.terminate()


def timed(request: Callable[[], httpx2.Response], times: list[float]) -> httpx2.Response:
    start = time.perf_counter()
    answer = request().raise_for_status()
    times.append((time.perf_counter() - start) * 1000)
    return answer


class Player:
    """Makes its first legal move, at a table of its own."""

    def __init__(self, client: httpx2.Client, **table: object) -> None:
        ticket = client.post("/api/tables", json=table).raise_for_status().json()
        self.request = partial(
            client.request, headers={"Authorization": f"Bearer {ticket['token']}"}
        )
        self.url = f"/api/tables/{ticket['id']}"
        self.state = self.read()

    def read(self, path: str = "") -> dict:
        return self.request("GET", self.url + path).raise_for_status().json()

    def next_deal(self) -> None:
        body = {"version": self.state["version"]}
        self.state = self.request("POST", f"{self.url}/next", json=body).json()

    def move(self, times: list[float]) -> None:
        while self.state["deal_over"]:
            self.next_deal()
        body = {"version": self.state["version"], "move": self.state["legal_moves"][0]}
        post = partial(self.request, "POST", f"{self.url}/moves", json=body)
        self.state = timed(post, times).json()

    def await_turn(self, glance_seconds: float = GLANCE_SECONDS) -> bool:
        """Whether it came before the end of the deal."""
        while self.state["turn"] not in (self.state["seat"], None):
            time.sleep(glance_seconds)
            self.state = self.read()
        return not self.state["deal_over"]


def move_times(client: httpx2.Client) -> tuple[list[float], list[float]]:
    player, moves, feeds = Player(client), [], []
    while len(moves) < MOVES:
        feed = f"{player.url}/feed?since={player.state['version']}"
        player.move(moves)
        timed(partial(player.request, "GET", feed), feeds)
    return moves, feeds


def megabytes_with_children(server: psutil.Process) -> float:
    """A library that the processes share is counted once for each, so this errs high."""
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def report_while(
    name: str, work: Callable[[], object], client: httpx2.Client, server: psutil.Process
) -> None:
    """Time a page and a move at a table with no expert, and watch memory, during `work`."""
    bystander, pages, moves, peak = Player(client), [], [], 0.0
    start = time.perf_counter()
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        while not working.done() or len(pages) < 2:
            timed(partial(client.get, "/"), pages)
            bystander.move(moves)
            peak = max(peak, megabytes_with_children(server))
            time.sleep(GLANCE_SECONDS)
        working.result()
    print(f"While the expert {name} ({time.perf_counter() - start:.0f} s): at most {peak:.0f} MB")
    for what, times in (("The table page", pages), ("A move at another table", moves)):
        print(f"  {what}: {spread(times)}, worst {max(times):.0f} ms")


def start_expert(client: httpx2.Client) -> None:
    """Returns once it has played a card."""
    player = Player(client, seats={"S": "expert", "W": "me"})  # South leads
    player.await_turn(0.01)
    if notice := player.read("/feed")["notice"]:
        raise SystemExit(notice)


def played_deal(seed: int) -> str:
    """South plays at random, which leaves a review the most to work out."""
    game = new_game("classic", seed=seed)
    while seat := game.turn:
        level = "random" if seat == "S" else "steady"
        game = game.play(bot(level, seed).advise(game.view(seat)).move)
    return write_code(game.record())


def review(client: httpx2.Client, code: str, times: dict[str, list[float]]) -> None:
    """As its page asks: the pages, each piece in turn, and then hindsight."""

    def ask(part: str, name: str, **more: int) -> dict:
        post = partial(client.post, f"/api/review{part}", json={"deal": code, **more})
        return timed(post, times.setdefault(name, [])).json()

    start, done = time.perf_counter(), 0
    moves = ask("", "The pages, from which stepping works")["moves"]
    while done <= moves:
        done += len(ask("/piece", "One piece", start=done)["expected"])
    times.setdefault("Every verdict", []).append((time.perf_counter() - start) * 1000)
    ask("/hindsight", "Hindsight")
    times.setdefault("The whole review", []).append((time.perf_counter() - start) * 1000)


def play_and_review_every_game(client: httpx2.Client) -> None:
    for game in GAMES:
        player = Player(client, game=game, levels={"partner": "expert", "opponents": "expert"})
        while player.await_turn():
            player.move([])
        review(client, player.read("/deal")["deal"], {})


def first_answer(ask: Callable[[httpx2.Client], object]) -> tuple[float, float]:
    """Seconds on a new server: from the request, and from the command."""
    with started(empty=False) as (client, to_first_page, _):
        start = time.perf_counter()
        ask(client)
        seconds = time.perf_counter() - start
    return seconds, to_first_page + seconds


def first_solve(seed: int) -> float:
    """Seconds from the command to its end, for a whole deal."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deal.json")
        file.write_text(json.dumps(new_game("classic", seed=seed).record()), "utf-8")
        start = time.perf_counter()
        subprocess.check_output([sys.executable, "-m", "oddtrick", "solve", file])
        return time.perf_counter() - start


def report_first_answers() -> None:
    piece = {"deal": played_deal(0), "start": 0}
    for what, ask in (
        ("expert card", start_expert),
        ("review piece", lambda c: c.post("/api/review/piece", json=piece).raise_for_status()),
    ):
        runs = [first_answer(ask) for _ in range(STARTS)]
        asked, begun = map(statistics.median, zip(*runs, strict=True))
        print(f"The first {what}: {asked:.2f} s from asking, {begun:.2f} s from the command")
    print(f"oddtrick solve: {statistics.median(map(first_solve, range(STARTS))):.2f} s")


def page_bytes(client: httpx2.Client) -> int:
    """The table page, all that it links or imports, and its first feed, as sent."""
    table = client.post("/api/tables", json={}).json()
    headers = {"Authorization": f"Bearer {table['token']}"}
    wanted, total = ["/", f"/api/tables/{table['id']}/feed"], 0
    for path in wanted:
        answer = client.get(path, headers=headers).raise_for_status()
        total += answer.num_bytes_downloaded
        linked = re.findall(r'"(/static/[^"]+)"', answer.text)
        imported = [urljoin(path, name) for name in re.findall(r'"(\.\.?/[^"]+)";', answer.text)]
        wanted += [found for found in dict.fromkeys(linked + imported) if found not in wanted]
    return total


def spread(times: list[float]) -> str:
    p95 = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms"


if __name__ == "__main__":
    for name, empty in (("Oddtrick", False), ("An empty app", True)):
        starts = []
        for _ in range(STARTS):
            with started(empty) as (_, seconds, process):
                starts.append((seconds, process.memory_info().rss / 1e6))
        seconds, megabytes = map(statistics.median, zip(*starts, strict=True))
        print(f"{name}: first page after {seconds:.2f} s, in {megabytes:.0f} MB")
    report_first_answers()
    with started(empty=False) as (client, _, process):
        print(f"The table page: {page_bytes(client) / 1000:.0f} KB compressed")
        moves, feeds = move_times(client)
        print(f"A move with the bots' replies: {spread(moves)}")
        print(f"The feed after it: {spread(feeds)}")
        print(f"Memory after {MOVES} moves: {process.memory_info().rss / 1e6:.0f} MB")
    with started(empty=True) as (client, _, _):
        floor = []
        for _ in range(MOVES):
            timed(partial(client.get, "/"), floor)
        print(f"An empty app's answer: {spread(floor)}")
    with started(empty=False) as (client, _, process):
        report_while("is unused", partial(time.sleep, IDLE_SECONDS), client, process)
        work = partial(play_and_review_every_game, client)
        report_while("plays and reviews every game", work, client, process)
