"""Someone who tries a drive against bots, over HTTP."""

from tests.support.drives import Organiser
from tests.support.seated import Seated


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
