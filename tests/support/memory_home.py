"""A home for the application with no database, no thread and no other process."""

import json
import time

from oddtrick.app.drives.live_drive import ListedDrive
from oddtrick.app.protocols import DAY, KEPT_DAYS
from oddtrick.app.services import Services
from oddtrick.bots.expert import player


def stored(value):
    return json.loads(json.dumps(value))


class MemoryTableLog:
    kept_days = None
    unplayed_days = KEPT_DAYS

    def __init__(self, clock=time.time):
        self.clock, self._tables = clock, {}

    def read(self, table_id, first=0):
        table = self._tables.get(table_id, {"events": [], "checkpoint": 1})
        return list(enumerate(table["events"], 1))[max(first, table["checkpoint"]) - 1 :]

    def append(
        self,
        table_id,
        after,
        events,
        *,
        checkpoint=False,
        bot_to_move=False,
        deadline=None,
        code=None,
    ):
        old = self._tables.get(table_id, {"events": []})
        code_taken = code and set(self._ids(lambda t: t["code"] == code)) - {table_id}
        if len(old["events"]) != after or code_taken:
            return False
        self._tables[table_id] = {
            "events": old["events"] + stored(events),
            "checkpoint": after + 1 if checkpoint else old["checkpoint"],
            "changed_at": self.clock(),
            "bot_to_move": bot_to_move,
            "claimed_until": 0,
            "deadline": deadline,
            "code": code or old.get("code"),
        }
        return True

    def note_opening(self, table_id):
        pass

    def table_with_code(self, code):
        found = self._ids(lambda t: t["code"] == code and t["changed_at"] > self.clock() - DAY)
        return found[0] if found else None

    def with_bot_to_move(self):
        return self._ids(lambda table: table["bot_to_move"])

    def overdue(self):
        return self._ids(lambda table: table["deadline"] and table["deadline"] <= self.clock())

    def claim(self, table_id, seconds):
        table = self._tables[table_id]
        if free := table["bot_to_move"] and table["claimed_until"] <= self.clock():
            table["claimed_until"] = self.clock() + seconds
        return free

    def release(self, table_id):
        self._tables[table_id]["claimed_until"] = 0

    def _ids(self, test):
        by_age = sorted(self._tables.items(), key=lambda item: item[1]["changed_at"])
        return [table_id for table_id, table in by_age if test(table)]


class MemoryDriveLog:
    def __init__(self, clock=time.time):
        self.clock, self._events, self._summaries = clock, {}, {}

    def version(self, drive_id):
        return len(self._events.get(drive_id, ())) or None

    def read(self, drive_id, first, last):
        return self._events[drive_id][first - 1 : last]

    def append(self, drive_id, after, events, summary, lasting):
        if (self.version(drive_id) or 0) != after:
            return False
        self._events.setdefault(drive_id, []).extend(stored(events))
        self._summaries[drive_id] = {"id": drive_id, "changed_at": int(self.clock()), **summary}
        return True

    def latest(self, most):
        listed = sorted(self._summaries.values(), key=lambda each: -each["changed_at"])
        return [ListedDrive(**each) for each in listed[:most]]


class InlineExpert:
    notice = None

    def prepare(self):
        pass

    def advise(self, view, seed):
        return player.ExpertBot(seed).advise(view)

    advise_soon = advise

    def work_soon(self, function, *arguments):
        return function(*arguments)


class Alone:
    def present(self, table):
        return frozenset()

    def note_visit(self, table, who):
        pass

    def changed(self, table):
        pass


def memory_services(**options):
    return Services(MemoryTableLog(), MemoryDriveLog(), InlineExpert(), Alone(), **options)
