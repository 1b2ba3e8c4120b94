"""People at a shared table, who call the service itself."""

from msgspec import json

from oddtrick.app.tables.feed import feed
from oddtrick.app.tables.new_table import NewTable
from oddtrick.app.tables.players import hash_token
from oddtrick.app.tables.table import TableSettings

NAMES = ("Ann", "Björn", "Чен", "Dara", "عائشة", "Fay", "Gus")


def as_sent(answer):
    return json.decode(json.encode(answer))


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Party:
    """The first of `people` is the host. Those in `late` have a seat kept open for them."""

    def __init__(self, services, people="SNEW", game="classic", options=None, late="", **settings):
        self.services, (host, *guests) = services, people
        seats = {host: "me"} | dict.fromkeys((*guests, *late), "open")
        access, token = services.tables.create(
            NewTable(game, options, seats, name=NAMES[0], settings=TableSettings(**settings))
        )
        self.id, self.tokens = access.table.id, {host: token}
        for seat in guests:
            self.join(seat)

    def join(self, seat):
        name = NAMES[len(self.tokens)]
        self.tokens[seat] = self.services.tables.join(self.id, seat, name, self.table.invitation)

    def __getitem__(self, seat):
        return self.services.tables.access(self.id, self.tokens[seat])

    @property
    def table(self):
        return self.services.tables.shared_table(self.id)

    def move(self, move=None):
        """For whoever's turn it is. Returns that seat."""
        table = self.table
        self.services.tables.move(self[table.turn], move or table.game.legal_moves[0])
        return table.turn

    def finish_deal(self):
        while self.table.turn:
            self.move()

    def seat(self, by, seat, kind):
        return self.services.tables.change_seat(self[by], seat, kind)

    def told(self, seat=None, since=0, present=()):
        """The message for a seat, or for an onlooker."""
        seat = seat and self[seat].seat  # they may have moved
        return as_sent(feed(self.services.tables, self.table, seat, since, self.hashes(present)))

    def remarks(self, seat=None, since=0, kind="note"):
        frames = self.told(seat, since)["frames"]
        return [r["text"] for frame in frames for r in frame["remarks"] if r["kind"] == kind]

    def hashes(self, seats):
        return {hash_token(self.tokens[seat]) for seat in seats}
