from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from oddtrick.app.errors import Conflict
from oddtrick.app.tables import store
from oddtrick.app.tables.new_table import NewTable
from oddtrick.server.services import ServerServices
from tests.support.databases import disk_full_at
from tests.support.party import Party
from tests.support.seated import Seated


def test_another_process_rebuilds_the_same_table_from_its_events(client, services):
    me = Seated.at_new_table(client, options={"target_score": 1})
    for action in ("hint", "abandon"):
        me.post(action)
    me.finish_deal(), me.post("next"), me.move(), me.move(), me.post("take-back")
    assert ServerServices(services.log).tables.access(me.id, me.token) == services.tables.access(
        me.id, me.token
    )


def test_memory_holds_fewer_tables_as_their_matches_grow(services, monkeypatch):
    monkeypatch.setattr(store, "DEALS_IN_MEMORY", 2 * store.CURRENT_DEAL_WEIGHT)
    services = ServerServices(services.log, services.tables.seeds)
    idle, busy = Party(services, "SN"), Party(services, "SN", options={"target_score": 9})
    busy.finish_deal()
    kept = services.tables.remembered_access(idle.id, idle.tokens["S"])
    services.tables.next_deal(busy["S"])
    assert services.tables.remembered_access(idle.id, idle.tokens["S"]) is None
    assert services.tables.remembered_access(busy.id, busy.tokens["S"]) == busy["S"]
    assert idle["S"] == kept


def test_of_racing_moves_exactly_one_is_made(services):
    access, token = services.tables.create(NewTable("classic", {}, None))

    def attempt(move):
        try:
            return ServerServices(services.log).tables.move(access, move)
        except Conflict:
            return None

    with ThreadPoolExecutor(6) as pool:
        (made,) = filter(None, pool.map(attempt, access.table.game.legal_moves))
    assert services.tables.access(access.table.id, token) == made


def test_a_failed_write_changes_nothing_and_says_so(client, engine, caplog):
    me = Seated.at_new_table(client)
    before = me.state
    with disk_full_at(before["version"] + 2, engine):
        answers = [me.post("moves", move=before["legal_moves"][0]) for _ in range(2)]
    assert ([answer.status_code for answer in answers], me.state) == ([503, 503], before)
    assert answers[0].json()["detail"].endswith("Nothing changed.")
    assert caplog.messages == ["The database failed: disk is full."]


@pytest.mark.parametrize("event", ["{", "7", "{}", '{"kind": "move", "move": "XX"}'])
def test_a_damaged_table_says_so_and_spares_the_others(client, engine, services, event):
    if event == "{" and engine.dialect.name == "postgresql":
        event = "null"  # it stores only whole JSON
    me, other = Seated.at_new_table(client), Seated.at_new_table(client)
    with engine.begin() as db:
        db.execute(sa.text("UPDATE tables SET version = 2 WHERE id = :id"), {"id": me.id})
        db.execute(
            sa.text("INSERT INTO table_events VALUES (:id, 2, :e)"), {"id": me.id, "e": event}
        )
    assert (me.get().status_code, other.get().status_code) == (410, 200)


def test_a_token_is_stored_only_as_a_hash(client, services):
    me = Seated.at_new_table(client)
    assert me.token not in str(services.log.read(me.id))
