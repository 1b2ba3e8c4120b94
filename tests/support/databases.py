"""Making either kind of database misbehave."""

from contextlib import contextmanager

_FULL = {
    "sqlite": (
        "CREATE TRIGGER disk_full BEFORE INSERT ON table_events WHEN NEW.version = {version} "
        "BEGIN SELECT RAISE(ABORT, 'disk is full'); END",
        "DROP TRIGGER disk_full",
    ),
    "postgresql": (
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE disk_full USING MESSAGE = 'disk is full', DETAIL = NEW.event::text; END $$; "
        "CREATE TRIGGER disk_full BEFORE INSERT ON table_events "
        "FOR EACH ROW WHEN (NEW.version = {version}) EXECUTE FUNCTION refuse()",
        "DROP FUNCTION refuse CASCADE",
    ),
}


@contextmanager
def disk_full_at(version, engine):
    """While this lasts, no table can store its event of that version."""
    fill, free = _FULL[engine.dialect.name]
    with engine.begin() as db:
        db.exec_driver_sql(fill.format(version=version))
    yield
    with engine.begin() as db:
        db.exec_driver_sql(free)
