"""The tables that people have open at this server: who is there, and waking them at a change."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from oddtrick.app.errors import DamagedTable, NoSuchTable
from oddtrick.app.protocols import ONLOOKER
from oddtrick.app.tables.table import Table
from oddtrick.server.periodic import Periodic
from oddtrick.server.storage.news import News, listen
from oddtrick.server.storage.table_log import SqlTableLog
from oddtrick.server.storage.visits import Visits

GRACE_SECONDS = 3.0  # someone who reloads is not away
LOOK_SECONDS = 0.5
CHECK_SECONDS = 5.0  # between checks of every table, which make up for news that was lost


@dataclass(eq=False)
class Visit:
    who: str
    until: float
    wake: Callable[[], None]


@dataclass(eq=False)
class Subscribers:
    table: Table
    elsewhere: frozenset[str]  # those present through other servers
    visits: list[Visit] = field(default_factory=list)
    here: frozenset[str] = frozenset()
    closed: bool = False  # its readers must come back, and find the table as it now is

    @property
    def present(self) -> frozenset[str]:
        return self.here | self.elsewhere

    def wake_all(self) -> None:
        for visit in self.visits:
            visit.wake()


class SharedPresence:
    def __init__(self, log: SqlTableLog, load: Callable[[str], Table]) -> None:
        self._log, self._load = log, load
        self._visits = Visits(log.db, log.clock)
        self._open_tables: dict[str, Subscribers] = {}
        self._news: set[News] = set()
        self._unrecorded: set[str] = set()  # tables at which people have come or gone here
        self._next_check = self._next_expiry = 0.0
        self._lock = threading.Lock()
        self._sync_job = Periodic("Keeping up with the tables", self._sync, LOOK_SECONDS)
        self._listen_job = Periodic("Listening to the other servers", self._listen, 0)
        self.jobs = [self._sync_job, self._listen_job] if log.db.is_postgresql else [self._sync_job]

    def elsewhere(self, table: Table) -> frozenset[str]:
        known = self.known_elsewhere(table)
        return self._visits.elsewhere([table.id])[table.id] if known is None else known

    def known_elsewhere(self, table: Table) -> frozenset[str] | None:
        """None if the database must be asked."""
        if subscribers := self._open_tables.get(table.id):
            return subscribers.elsewhere
        return frozenset() if table.is_practice else None

    def present(self, table: Table) -> frozenset[str]:
        subscribers = self._open_tables.get(table.id)
        return subscribers.present if subscribers else self.elsewhere(table)

    def note_visit(self, table: Table, who: str) -> None:
        with self.visiting(table, self.elsewhere(table), who, 0, lambda: None):
            pass

    @contextmanager
    def visiting(
        self,
        table: Table,
        elsewhere: frozenset[str],
        who: str,
        seconds: float,
        wake: Callable[[], None],
    ) -> Iterator[Subscribers]:
        """`wake` is called, from any thread, when the `Subscribers` change. Nothing here blocks.

        A visit counts for `seconds` at most, because a phone that loses the network says nothing.
        """
        visit = Visit(who, time.monotonic() + seconds + GRACE_SECONDS, wake)
        with self._lock:
            if table.id not in self._open_tables:
                self._open_tables[table.id] = Subscribers(table, elsewhere)
                # Either may have changed since it was read, with nobody here to hear of it.
                self._news.add(News(table.id, table.version + 1))
                if not table.is_practice:
                    self._news.add(News(table.id))
            subscribers = self._open_tables[table.id]
            subscribers.visits.append(visit)
            self._update_present(subscribers)
        self.changed(table)
        self._sync_job.wake()
        try:
            yield subscribers
        finally:
            # A guest is an onlooker until they sit down, and must not then be said to be watching.
            grace = 0 if who == ONLOOKER else GRACE_SECONDS
            with self._lock:
                visit.until = min(visit.until, time.monotonic() + grace)
                visit.wake = lambda: None

    def changed(self, table: Table) -> None:
        with self._lock:
            subscribers = self._open_tables.get(table.id)
            if subscribers and table.version > subscribers.table.version:
                subscribers.table = table
                subscribers.wake_all()

    def _update_present(self, subscribers: Subscribers) -> None:
        here = frozenset(visit.who for visit in subscribers.visits)
        if here != subscribers.here and not subscribers.table.is_practice:
            subscribers.here = here
            self._unrecorded.add(subscribers.table.id)
            subscribers.wake_all()

    def _listen(self) -> None:
        for news in listen(self._log.db, lambda: self._listen_job.stopped):
            if news is None:
                self._next_check = 0
            elif self._is_news(news):
                with self._lock:
                    self._news.add(news)
            else:
                continue
            self._sync_job.wake()

    def _is_news(self, news: News) -> bool:
        subscribers = self._open_tables.get(news.table_id)
        return bool(
            subscribers and (news.version is None or news.version > subscribers.table.version)
        )

    def _sync(self) -> None:
        now = time.monotonic()
        checking = now >= self._next_check
        with self._lock:
            if now >= self._next_expiry:
                self._next_expiry = now + LOOK_SECONDS
                self._end_old_visits(now)
            news, self._news = self._news, set()
            changed, self._unrecorded = self._unrecorded, set()
            everywhere = dict(self._open_tables) if checking else {}
        # If the database fails below, all of this is made up for by checking everything next time.
        next_check, self._next_check = self._next_check, 0
        if everywhere:
            news.update(self._check_versions(everywhere))
        for table_id in {item.table_id for item in news if item.version and self._is_news(item)}:
            with suppress(NoSuchTable, DamagedTable):
                self.changed(self._load(table_id))
        shared = {table_id for table_id, s in everywhere.items() if not s.table.is_practice}
        self._store_visits(shared | changed, changed)
        self._read_others_visits(shared | {item.table_id for item in news if item.version is None})
        self._next_check = now + CHECK_SECONDS if checking else next_check

    def _check_versions(self, open_tables: dict[str, Subscribers]) -> list[News]:
        """A table that has expired, or was put back from an older copy, sends no news."""
        known = {
            table_id: subscribers.table.version for table_id, subscribers in open_tables.items()
        }
        stored = self._log.versions(open_tables)
        with self._lock:
            for table_id, subscribers in open_tables.items():
                if stored.get(table_id, 0) < known[table_id]:
                    subscribers.closed = True
                    self._open_tables.pop(table_id, None)
                    subscribers.wake_all()
        return [News(*pair) for pair in stored.items()]

    def _end_old_visits(self, now: float) -> None:
        for table_id, subscribers in list(self._open_tables.items()):
            if any(visit.until <= now for visit in subscribers.visits):
                subscribers.visits = [visit for visit in subscribers.visits if visit.until > now]
                self._update_present(subscribers)
                if not subscribers.visits:
                    del self._open_tables[table_id]

    def _store_visits(self, table_ids: set[str], changed: set[str]) -> None:
        if table_ids:
            open_tables = {table_id: self._open_tables.get(table_id) for table_id in table_ids}
            self._visits.record({i: s.here if s else () for i, s in open_tables.items()}, changed)

    def _read_others_visits(self, table_ids: set[str]) -> None:
        found = self._visits.elsewhere(table_ids) if table_ids else {}
        with self._lock:
            for table_id in table_ids:
                subscribers = self._open_tables.get(table_id)
                if subscribers and subscribers.elsewhere != found[table_id]:
                    subscribers.elsewhere = found[table_id]
                    subscribers.wake_all()
