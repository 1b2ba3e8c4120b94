"""Whist drives for tests: one straight in the store, and others through the routes."""

from oddtrick.app.decoding import convert
from oddtrick.app.drives.changes import DriveChange, MoveRoomOn
from oddtrick.app.drives.new_drive import NewDrive, new_drive
from oddtrick.app.drives.scores import DriveScore, score_event
from oddtrick.drive.people import LONGEST_TEXT
from tests.support.seated import Seated


def numbered(count):
    return [f"P{number}" for number in range(1, count + 1)]


def long_names(count):
    """As long as a name may be, and every fourth without a space."""
    name = "Wilhelmina Montgomery-Featherstonehaugh of Woolloomooloo Manor"
    names = [f"{number} {name}" for number in range(1, count + 1)]
    return [(n if at % 4 else n.replace(" ", "w"))[:LONGEST_TEXT] for at, n in enumerate(names)]


class StoredDrive:
    """`players` is a count, or a list as the route takes it."""

    def __init__(self, drives, players, **request):
        players = numbered(players) if isinstance(players, int) else players
        self.drives = drives
        self.live = drives.create(new_drive(convert("", {"players": players, **request}, NewDrive)))

    def score(self, *scores):
        """From table 1, in the current hand."""
        for table, tricks in enumerate(scores, 1):
            score = DriveScore(ns_tricks=tricks)
            self._record(score_event, self.live.drive.number, table, score, from_table=False)
        return self.live

    def play(self, *scores):
        self.score(*scores)
        return self._record(MoveRoomOn(hand=self.live.drive.number).event, self.drives.log.clock())

    def change(self, kind, **fields):
        arguments = {"kind": kind, "version": self.live.version, **fields}
        return self._record(convert("", arguments, DriveChange).event, self.drives.log.clock())

    def _record(self, event_in, *arguments, **how):
        self.live = self.drives.record(self.live.id, lambda live: event_in(live, *arguments, **how))
        return self.live


class Organiser:
    """Each method gives the server's response, and `view` its latest JSON."""

    def __init__(self, client, players, **request):
        players = numbered(players) if isinstance(players, int) else players
        answer = client.post("/api/drives", json={"players": players, **request})
        assert answer.status_code == 200, answer.text
        self.client, self.id, self.token = client, answer.json()["id"], answer.json()["token"]

    @classmethod
    def of(cls, client, id, token):
        """For a drive that is already there."""
        organiser = cls.__new__(cls)
        organiser.client, organiser.id, organiser.token = client, id, token
        return organiser

    def ask(self, method, path="", body=None, *, token=...):
        token = self.token if token is ... else token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.client.request(
            method, f"/api/drives/{self.id}{path}", json=body, headers=headers
        )

    @property
    def view(self):
        return self.ask("GET").json()

    def enter(self, hand, table, tricks, **how):
        return self.ask("PUT", f"/hands/{hand}/tables/{table}", {"ns_tricks": tricks}, **how)

    def score(self, *scores):
        """From table 1, in the current hand."""
        hand = self.view["hand"]
        for table, tricks in enumerate(scores, 1):
            self.enter(hand, table, tricks).raise_for_status()
        return hand

    def play(self, *scores):
        return self.ask("POST", "/next", {"hand": self.score(*scores)}).raise_for_status()

    def change(self, kind, **fields):
        return self.ask(
            "POST", "/changes", {"kind": kind, "version": self.view["version"]} | fields
        )


class Trialist(Organiser):
    @classmethod
    def starting(cls, client, **choices):
        return cls.of(client, **client.post("/api/trials", json=choices).raise_for_status().json())

    def catch_up(self):
        return self.ask("POST", "/trial").raise_for_status().json()

    def table(self):
        return Seated(self.client, self.catch_up()["my_table"]["id"], self.token)


def play_to_the_end(services, table_id, token):
    """With the first legal card each time. Returns the tricks that the seat's side took."""
    place = services.tables.access(table_id, token)
    while not place.table.game.deal_over:
        place = services.tables.move(place, place.table.game.legal_moves[0])
    view = place.table.game.view(place.seat)
    return view.tricks_of(view.side_of(place.seat))
