"""The tables that people have open at this server: who is there, and waking them at a change."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from oddtrick.storage.news import News, listen
from oddtrick.storage.table_log import TableLog
from oddtrick.storage.visits import Visits
from oddtrick.tables.errors import DamagedTable, NoSuchTable
from oddtrick.tables.routine import Routine
from oddtrick.tables.table import Table

ONLOOKER = "onlooker"  # among those present, beside the hashes of the players' tokens
GRACE_SECONDS = 3.0  # someone who reloads is not away
LOOK_SECONDS = 0.5
CHECK_SECONDS = 5.0  # between checks of every table, which make up for news that was lost


@dataclass(eq=False)
class Visit:
    who: str
    until: float
    wake: Callable[[], None]


@dataclass(eq=False)
class Gathering:
    table: Table
    elsewhere: frozenset[str]  # those present through other servers
    visits: list[Visit] = field(default_factory=list)
    here: frozenset[str] = frozenset()
    dissolved: bool = False  # its readers must come back, and find the table as it now is

    @property
    def present(self) -> frozenset[str]:
        return self.here | self.elsewhere

    def wake_all(self) -> None:
        for visit in self.visits:
            visit.wake()


class Live:
    def __init__(self, log: TableLog, load: Callable[[str], Table]) -> None:
        self._log, self._load = log, load
        self._visits = Visits(log.db, log.clock)
        self._gatherings: dict[str, Gathering] = {}
        self._news: set[News] = set()
        self._unrecorded: set[str] = set()  # tables at which people have come or gone here
        self._next_check = self._next_expiry = 0.0
        self._lock = threading.Lock()
        self._keeper = Routine("Keeping up with the tables", self._keep_up, LOOK_SECONDS)
        self._listener = Routine("Listening to the other servers", self._listen, 0)
        self.routines = [self._keeper, self._listener] if log.db.is_postgresql else [self._keeper]

    def elsewhere(self, table: Table) -> frozenset[str]:
        known = self.known_elsewhere(table)
        return self._visits.elsewhere([table.id])[table.id] if known is None else known

    def known_elsewhere(self, table: Table) -> frozenset[str] | None:
        """None if the database must be asked."""
        if gathering := self._gatherings.get(table.id):
            return gathering.elsewhere
        return frozenset() if table.is_practice else None

    def present(self, table: Table) -> frozenset[str]:
        gathering = self._gatherings.get(table.id)
        return gathering.present if gathering else self.elsewhere(table)

    @contextmanager
    def visiting(
        self,
        table: Table,
        elsewhere: frozenset[str],
        who: str,
        seconds: float,
        wake: Callable[[], None],
    ) -> Iterator[Gathering]:
        """`wake` is called, from any thread, when the gathering changes. Nothing here blocks.

        A visit counts for `seconds` at most, because a phone that loses the network says nothing.
        """
        visit = Visit(who, time.monotonic() + seconds + GRACE_SECONDS, wake)
        with self._lock:
            if table.id not in self._gatherings:
                self._gatherings[table.id] = Gathering(table, elsewhere)
                # Either may have changed since it was read, with nobody here to hear of it.
                self._news.add(News(table.id, table.version + 1))
                if not table.is_practice:
                    self._news.add(News(table.id))
            gathering = self._gatherings[table.id]
            gathering.visits.append(visit)
            self._count(gathering)
        self.changed(table)
        self._keeper.wake()
        try:
            yield gathering
        finally:
            # A guest is an onlooker until they sit down, and must not then be said to be watching.
            grace = 0 if who == ONLOOKER else GRACE_SECONDS
            with self._lock:
                visit.until = min(visit.until, time.monotonic() + grace)
                visit.wake = lambda: None

    def changed(self, table: Table) -> None:
        with self._lock:
            gathering = self._gatherings.get(table.id)
            if gathering and table.version > gathering.table.version:
                gathering.table = table
                gathering.wake_all()

    def _count(self, gathering: Gathering) -> None:
        here = frozenset(visit.who for visit in gathering.visits)
        if here != gathering.here and not gathering.table.is_practice:
            gathering.here = here
            self._unrecorded.add(gathering.table.id)
            gathering.wake_all()

    def _listen(self) -> None:
        for news in listen(self._log.db, lambda: self._listener.stopped):
            if news is None:
                self._next_check = 0
            elif self._is_news(news):
                with self._lock:
                    self._news.add(news)
            else:
                continue
            self._keeper.wake()

    def _is_news(self, news: News) -> bool:
        gathering = self._gatherings.get(news.table_id)
        return bool(gathering and (news.version is None or news.version > gathering.table.version))

    def _keep_up(self) -> None:
        now = time.monotonic()
        checking = now >= self._next_check
        with self._lock:
            if now >= self._next_expiry:
                self._next_expiry = now + LOOK_SECONDS
                self._end_old_visits(now)
            news, self._news = self._news, set()
            changed, self._unrecorded = self._unrecorded, set()
            everywhere = dict(self._gatherings) if checking else {}
        # If the database fails below, all of this is made up for by checking everything next time.
        next_check, self._next_check = self._next_check, 0
        if everywhere:
            news.update(self._check(everywhere))
        for table_id in {item.table_id for item in news if item.version and self._is_news(item)}:
            with suppress(NoSuchTable, DamagedTable):
                self.changed(self._load(table_id))
        shared = {table_id for table_id, g in everywhere.items() if not g.table.is_practice}
        self._record(shared | changed, changed)
        self._hear(shared | {item.table_id for item in news if item.version is None})
        self._next_check = now + CHECK_SECONDS if checking else next_check

    def _check(self, gatherings: dict[str, Gathering]) -> list[News]:
        """A table that has expired, or was put back from an older copy, sends no news."""
        known = {table_id: gathering.table.version for table_id, gathering in gatherings.items()}
        stored = self._log.versions(gatherings)
        with self._lock:
            for table_id, gathering in gatherings.items():
                if stored.get(table_id, 0) < known[table_id]:
                    gathering.dissolved = True
                    self._gatherings.pop(table_id, None)
                    gathering.wake_all()
        return [News(*pair) for pair in stored.items()]

    def _end_old_visits(self, now: float) -> None:
        for table_id, gathering in list(self._gatherings.items()):
            if any(visit.until <= now for visit in gathering.visits):
                gathering.visits = [visit for visit in gathering.visits if visit.until > now]
                self._count(gathering)
                if not gathering.visits:
                    del self._gatherings[table_id]

    def _record(self, table_ids: set[str], changed: set[str]) -> None:
        if table_ids:
            gatherings = {table_id: self._gatherings.get(table_id) for table_id in table_ids}
            self._visits.record({i: g.here if g else () for i, g in gatherings.items()}, changed)

    def _hear(self, table_ids: set[str]) -> None:
        found = self._visits.elsewhere(table_ids) if table_ids else {}
        with self._lock:
            for table_id in table_ids:
                gathering = self._gatherings.get(table_id)
                if gathering and gathering.elsewhere != found[table_id]:
                    gathering.elsewhere = found[table_id]
                    gathering.wake_all()
