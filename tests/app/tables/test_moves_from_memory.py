"""A move is tried on the table as its server last saw it, which another may have changed."""

import pytest

from oddtrick.server.services import ServerServices
from tests.app.tables.test_api import refused
from tests.support.party import Party
from tests.support.seated import Seated


@pytest.fixture
def party(services):
    """It acts through another server."""
    return Party(ServerServices(services.log))


def seen_here(client, party, seat):
    """The seat's person, and the version that this server then remembers."""
    me = Seated(client, party.id, party.tokens[seat])
    return me, me.state["version"]


def send(me, body):
    """`Seated.post` would read the table first."""
    return me.client.post(f"/api/tables/{me.id}/moves", json=body, headers=me.headers)


def test_a_move_needs_no_read_before_its_write(client, services, party, monkeypatch):
    me, version = seen_here(client, party, party.table.turn)
    body = {"version": version, "move": party.table.game.legal_moves[0]}
    monkeypatch.delattr(type(services.log), "read")
    answer = send(me, body)
    assert answer.json()["version"] == version + 1


@pytest.mark.parametrize("legal", [True, False])
def test_an_old_version_is_refused_as_such_though_memory_agrees_with_it(client, party, legal):
    me, version = seen_here(client, party, party.table.turn)
    body = {"version": version, "move": party.table.game.legal_moves[0] if legal else "none"}
    party.move()
    answer = send(me, body)
    assert refused(answer, 409, "moved on")
    assert party.table.version == version + 1


def test_a_move_on_a_version_that_memory_lacks_is_made(client, party):
    seen_here(client, party, "S")
    party.move()
    table = party.table
    body = {"version": table.version, "move": table.game.legal_moves[0]}
    answer = send(Seated(client, party.id, party.tokens[table.turn]), body)
    assert answer.json()["version"] == table.version + 1


def test_a_token_that_lost_its_seat_elsewhere_is_refused(client, party):
    party.finish_deal()
    me, version = seen_here(client, party, "N")
    party.seat("N", "N", "open")
    body = {"version": version, "move": "SA"}
    answer = send(me, body)
    assert refused(answer, 403, "not for any seat")
