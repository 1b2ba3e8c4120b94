"""What an earlier Oddtrick stored opens whole, and can be played on."""

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from oddtrick.app.tables.feed import feed, state
from oddtrick.app.tables.players import after_cut
from oddtrick.server.services import ServerServices
from oddtrick.server.storage import upgrading
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.faults import UnusableDatabase
from oddtrick.server.storage.schema import metadata
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.old_databases import plain_engine, restore
from tests.support.party import as_sent
from tests.support.paths import FIXTURES

NAMES = sorted(path.stem for path in FIXTURES.glob("database-*.sql"))


def events_in(engine):
    with engine.connect() as db:
        return db.exec_driver_sql("SELECT * FROM table_events ORDER BY 1, 2").all()


@pytest.fixture
def opened(database):
    engines = []

    def services():
        engines.append(open_database(database))
        return ServerServices(SqlTableLog(engines[-1]))

    yield services
    for engine in engines:
        engine.dispose()


def test_the_migrations_give_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("name", NAMES)
def test_an_old_database_opens_whole(name, database, opened):
    people = restore(name, database)
    before = events_in(plain_engine(database))
    services = opened()
    assert events_in(services.log.db.engine) == before
    for person in people:
        access = services.tables.access(person["id"], person["token"])
        now = as_sent(state(access))
        assert {field: now[field] for field in person["state"]} == person["state"]
        me = access.table.players[access.seat]
        assert me.host == person.get("host", me.name != "Zoë")  # the first fixture's one guest
        assert access.table.is_practice == all(
            player.kind not in ("person", "open") or player is me
            for player in access.table.players.values()
        )
        told = as_sent(feed(services.tables, *access, 0))
        assert told["frames"]
        for field, value in person.get("company", {}).items():
            assert told["company"][field] == value


@pytest.mark.parametrize("name", NAMES)
def test_an_old_table_can_be_played_on(name, database, opened):
    people = restore(name, database)
    services = opened()
    for table_id in {person["id"] for person in people}:
        tokens = [person["token"] for person in people if person["id"] == table_id]
        for seat, player in services.tables.access(table_id, tokens[0]).table.players.items():
            if player.kind == "open":
                tokens.append(services.tables.join(table_id, seat, "Latecomer"))
        while not (table := services.tables.access(table_id, tokens[0]).table).game.deal_over:
            seated = (services.tables.access(table_id, token) for token in tokens)
            services.tables.move(
                next(p for p in seated if p.seat == table.turn), table.game.legal_moves[0]
            )
        access = services.tables.next_deal(services.tables.access(table_id, tokens[0]))
        assert access.table.players[access.seat].host
        assert access.table.players == after_cut(table.players, access.table.game)
        assert state(ServerServices(services.log).tables.access(table_id, tokens[0])) == state(
            access
        )


def test_an_upgrade_that_fails_part_of_the_way_changes_nothing(database):
    restore("database-1", database)
    with plain_engine(database).begin() as db:
        db.exec_driver_sql("CREATE TABLE visits (in_the_way INTEGER)")
    with pytest.raises(UnusableDatabase, match="left untouched"):
        open_database(database)
    with plain_engine(database).connect() as db:
        assert db.scalar(sa.text(upgrading.VERSION_QUERY)) == "oddtrick_1"
        assert "code" not in {column["name"] for column in sa.inspect(db).get_columns("tables")}
