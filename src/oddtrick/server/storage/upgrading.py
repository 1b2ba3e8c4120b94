"""Bringing a database up to date, whichever kind it is."""

from collections.abc import Collection

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from oddtrick.server.storage.faults import UnusableDatabase
from oddtrick.server.storage.schema import metadata

MIGRATIONS = "oddtrick.server.storage:migrations"
VERSION_TABLE = "alembic_version"
VERSION_QUERY = f"SELECT version_num FROM {VERSION_TABLE}"


class NotOurs(Exception):
    """The database is damaged, or is another program's."""


def require_ours(name: str, table_names: Collection[str], revision: str) -> None:
    """Refuse a database that is neither empty nor one that this Oddtrick can upgrade."""
    if not table_names:
        return
    if not revision.startswith("oddtrick_"):
        raise NotOurs("it is not one that Oddtrick made")
    migrations = ScriptDirectory.from_config(_config())
    if revision == migrations.get_current_head() and set(metadata.tables) - set(table_names):
        raise NotOurs("it is damaged")
    if revision not in {migration.revision for migration in migrations.walk_revisions()}:
        raise UnusableDatabase(
            f"The database {name} was written by a newer Oddtrick. It has been left untouched. "
            "Upgrade Oddtrick, or choose another with --db."
        )


def upgrade(connection: sa.Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", MIGRATIONS)
    return config
