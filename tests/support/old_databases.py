"""Databases as earlier versions stored them."""

import json
import sqlite3
from contextlib import closing

import sqlalchemy as sa
from alembic import command

from oddtrick.server.storage import upgrading
from tests.support.paths import FIXTURES


def plain_engine(database):
    """One that upgrades nothing."""
    url = database if "://" in database else f"sqlite:///{database}"
    return sa.create_engine(
        url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool
    )


def restore(name, database):
    """Fill the database from a fixture, and give what was noted of it when it was made."""
    is_file = "://" not in database
    with closing(sqlite3.connect(database if is_file else ":memory:")) as old:
        old.executescript((FIXTURES / f"{name}.sql").read_text(encoding="utf-8"))
        if not is_file:
            copy_to_postgresql(old, database)
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def copy_to_postgresql(old, database):
    source = sa.create_engine("sqlite://", creator=lambda: old)
    with source.connect() as reader, plain_engine(database).begin() as writer:
        config = upgrading._config()
        config.attributes["connection"] = writer
        command.upgrade(config, reader.scalar(sa.text(upgrading.VERSION_QUERY)))
        schema = sa.MetaData()
        schema.reflect(reader)
        for table in schema.sorted_tables:
            rows = reader.execute(table.select()).mappings().all()
            if rows and table.name != "alembic_version":
                writer.execute(table.insert(), rows)
