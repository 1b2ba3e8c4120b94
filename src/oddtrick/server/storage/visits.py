"""Who is at which table, as each server sees it. A server that stops renewing is forgotten."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

import sqlalchemy as sa

from oddtrick.server.storage.news import announce_presence
from oddtrick.server.storage.schema import visits
from oddtrick.server.storage.transactions import Transactions

LEASE_SECONDS = 15


class Visits:
    """One server's entries. Only one thread may record them."""

    def __init__(self, transactions: Transactions, clock: Callable[[], float]) -> None:
        self._db, self._clock = transactions, clock
        self._server = secrets.token_hex(16)
        self._stored: dict[str, list[str]] = {}

    def record(self, present: Mapping[str, Collection[str]], changed: Collection[str]) -> None:
        """Replace the entries for these tables, and tell the others of those that have changed."""
        until, ours = self._clock() + LEASE_SECONDS, visits.c.server == self._server
        wanted = {table_id: sorted(who) for table_id, who in present.items()}
        stored, self._stored = self._stored, {}  # not known, if this fails
        same = {table_id for table_id, who in wanted.items() if stored.get(table_id) == who}
        with self._db.writing() as db:
            # In one statement: every move waits while SQLite is given hundreds of rows one by one.
            renewal = visits.update().where(ours, visits.c.table_id.in_(same))
            if same and db.execute(renewal, {"until": until}).rowcount < len(same):
                same = set()  # some had lapsed, and been swept away
            if others := wanted.keys() - same:
                db.execute(visits.delete().where(ours, visits.c.table_id.in_(others)))
            if rows := [{"table_id": i, "present": wanted[i]} for i in others if wanted[i]]:
                db.execute(visits.insert().values(server=self._server, until=until), rows)
            for table_id in changed:
                announce_presence(db, table_id)
        self._stored = {table_id: who for table_id, who in (stored | wanted).items() if who}

    def elsewhere(self, table_ids: Collection[str]) -> Mapping[str, frozenset[str]]:
        """Who is at each of these tables through other servers."""
        query = sa.select(visits.c.table_id, visits.c.present).where(
            visits.c.table_id.in_(table_ids),
            visits.c.server != self._server,
            visits.c.until > self._clock(),
        )
        found: dict[str, frozenset[str]] = defaultdict(frozenset)
        with self._db.reading() as db:
            for table_id, present in db.execute(query):
                found[table_id] |= frozenset(present)
        return found
