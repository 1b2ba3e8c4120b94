"""People at many tables, who play on through faults and note all that they are told.

Each request and each stream goes to a server chosen at random.
"""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import httpx2

from tests.support.seated import Seated
from tests.support.stand_in import eventually

# Short matches of every game, with every kind of player.
TABLES = [
    ("classic", {"target_score": 1}, ["open", "open", "me", "open"]),
    ("classic", {"target_score": 1}, ["open", "expert", "me", "expert"]),
    ("classic", {"target_score": 1}, ["club", "steady", "me", "random"]),
    ("knockout", {}, ["me", "open", "steady"]),
    ("knockout", {}, ["me", "expert"]),
    ("solo", {"deals": 1, "all_pass": "general_misere"}, ["steady", "open", "me", "expert"]),
    ("german", {}, ["open", "me"]),
    ("german", {}, ["expert", "me"]),
    ("bid", {"target_score": 1, "losing_score": -1}, ["open", "steady", "me", "steady"]),
    ("minnesota", {"target_score": 1, "nullo_scoring": "award"}, ["open", "open", "me", "club"]),
]


@dataclass
class Person:
    id: str
    headers: dict
    seat: str
    chance: random.Random
    acknowledged: list = field(default_factory=list)  # (version, move)
    unanswered: set = field(default_factory=set)  # each of these may have landed, or not
    pushed: list = field(default_factory=list)  # (version, kind) of each frame
    setbacks: int = 0
    last_state: dict = field(default_factory=dict)


class Crowd:
    def __init__(self, workers):
        self.workers, self.people = workers, []
        self._leaving = threading.Event()
        for game, options, seats in TABLES:
            host = Seated.at_new_table(workers[0].client, game=game, options=options, seats=seats)
            empty = [s for s, player in host.state["players"].items() if player["kind"] == "open"]
            tokens = [host.join(seat, f"Guest {seat}").json()["token"] for seat in empty]
            for me in (host, *(Seated(host.client, host.id, token) for token in tokens)):
                chance = random.Random(len(self.people))
                self.people.append(Person(me.id, me.headers, me.state["seat"], chance))

    @contextmanager
    def playing(self):
        """On leaving this, every match has been won."""
        with ThreadPoolExecutor(len(self.people)) as threads:
            self._playing = [threads.submit(self._play, person) for person in self.people]
            try:
                yield
                eventually(lambda: not self._still_playing(), 240)
            except BaseException:
                self._leaving.set()
                for worker in self.workers:
                    worker.kill()  # which ends the streams that they wait on
                raise

    def await_moves(self, count):
        """Returns in the thick of play, once that many more have been acknowledged."""
        wanted = self._moves_made() + count
        eventually(lambda: not self._still_playing() or self._moves_made() >= wanted)
        assert self._still_playing()

    def _moves_made(self):
        return sum(len(person.acknowledged) for person in self.people)

    def _still_playing(self):
        """It raises whatever anyone has raised."""
        return [playing for playing in self._playing if not playing.done() or playing.result()]

    def _play(self, me):
        since = 0
        while not self._leaving.is_set():
            with self._setbacks(me), me.chance.choice(self.workers).streaming(me, since) as stream:
                for message in stream:
                    me.pushed += [(frame["version"], frame["kind"]) for frame in message["frames"]]
                    since, company = message["version"], message["company"]
                    if message["deal_over"] or not company or company["turn"] == me.seat:
                        self._act(me)
                    if me.last_state.get("winners") and since == me.last_state["version"]:
                        return

    def _act(self, me):
        state = me.last_state = self._request(me, "GET").raise_for_status().json()
        version = state["version"]
        if state["deal_over"] and not state["winners"]:
            self._request(me, "POST", "/next", {"version": version}, allowing=409)
        elif state["turn"] == me.seat:
            attempt = version + 1, me.chance.choice(state["legal_moves"])
            body = {"version": version, "move": attempt[1]}
            while not self._leaving.is_set():  # as a page would, it sends the same move again
                with self._setbacks(me):
                    answer = self._request(me, "POST", "/moves", body, allowing=409)
                    if answer.status_code == 200:
                        me.acknowledged.append(attempt)
                    else:
                        assert attempt in me.unanswered, "Someone else moved in my turn."
                    return
                me.unanswered.add(attempt)

    def _request(self, me, method, path="", body=None, allowing=200):
        client, path = me.chance.choice(self.workers).client, f"/api/tables/{me.id}{path}"
        answer = client.request(method, path, json=body, headers=me.headers)
        return answer if answer.status_code == allowing else answer.raise_for_status()

    @contextmanager
    def _setbacks(self, me):
        """A lost connection and a 503 are all that a fault may cause."""
        with suppress(httpx2.NetworkError, httpx2.RemoteProtocolError):
            try:
                yield
                return
            except httpx2.HTTPStatusError as error:
                if error.response.status_code != 503:
                    raise
        me.setbacks += 1
        self._leaving.wait(0.2)
