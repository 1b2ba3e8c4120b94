"""Adding events to a table that exists. It happens at every move, so each database has its way."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from oddtrick.server.storage.batches import Batches
from oddtrick.server.storage.news import CHANNEL
from oddtrick.server.storage.transactions import Transactions

_ADVANCE = """
    UPDATE tables SET
        version = :version, checkpoint = coalesce(:checkpoint, checkpoint),
        changed_at = :changed_at, bot_to_move = :bot_to_move, claimed_until = 0,
        deadline = :deadline, played = true, code = coalesce(CAST(:code AS VARCHAR), code)
    WHERE id = :id AND version = :after
        AND NOT EXISTS (SELECT 1 FROM tables AS other WHERE other.code = CAST(:code AS VARCHAR))
"""
_SQLITE_ADD = "INSERT INTO table_events (table_id, version, event) VALUES (?, ?, ?)"
# One statement is one round trip, and holds no lock while this process is busy with other things.
# The news is spelt as `listen` reads it.
_POSTGRESQL = sa.text(f"""
    WITH advanced AS ({_ADVANCE} RETURNING id, version),
    added AS (
        INSERT INTO table_events (table_id, version, event)
        SELECT id, :after + place, event
        FROM advanced, json_array_elements(:events) WITH ORDINALITY AS events (event, place)
    )
    SELECT pg_notify('{CHANNEL}', id || ' ' || version) FROM advanced
""")


class Appending:
    def __init__(self, db: Transactions) -> None:
        self._db, self._batches = db, Batches(db)

    def append(self, row: Mapping[str, Any], events: Sequence[object]) -> bool:
        """`row` is the table's, as the events leave it. False if others got there first."""
        after = row["version"] - len(events)
        values = {**row, "after": after}
        if self._db.is_postgresql:
            with self._db.autocommitting() as db:
                return db.execute(_POSTGRESQL, values | {"events": json.dumps(events)}).rowcount > 0
        added = [(row["id"], n, json.dumps(event)) for n, event in enumerate(events, after + 1)]

        def write(db: sa.Connection) -> bool:
            if advanced := db.exec_driver_sql(_ADVANCE, values).rowcount > 0:
                db.exec_driver_sql(_SQLITE_ADD, added)
            return advanced

        return self._batches.commit(write)
