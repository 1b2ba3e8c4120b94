"""The Python half of a browser's worker. `tests/browser/test_workers.py` has the real database."""

import json
import sys
from types import SimpleNamespace

import pytest

from oddtrick import new_game
from oddtrick.app.deal_codes import write_code
from oddtrick.app.protocols import DAY, KEPT_DAYS
from oddtrick.browser import worker as entry
from oddtrick.browser.worker import DeferredModules, NotDownloaded, Worker
from tests.support.positions import play_out


class Tab:
    """It drives a worker as worker.js does, over a list of the changes that have been stored."""

    def __init__(self, stored, searches=False):
        self.stored, self.worker, self.read = stored, Worker(searches), 0
        self.fault, self.is_full = "", False

    def run(self, job):
        while True:
            heads = {change["log"]: change["head"] for change in self.stored[self.read :]}
            self.read = len(self.stored)
            self.worker.catch_up(json.dumps(heads), False, self.fault)
            outcome = json.loads(job())
            if outcome["interruption"][:1] != ["Unread"]:
                break
            _, log, first, last = outcome["interruption"]
            events = [e for change in self.stored if change["log"] == log for e in change["events"]]
            self.worker.learn_events(log, first, json.dumps(events[first - 1 : last]))
        if outcome["changes"] and not self.is_full:
            self.stored += outcome["changes"]
            self.worker.mark_saved()
        return outcome

    def send(self, method, path, token="", **fields):
        body = SimpleNamespace(to_bytes=json.dumps(fields).encode)
        return self.run(lambda: self.worker.answer(method, f"/api/{path}", token, body))

    def ask(self, *request, **fields):
        assert self.send(*request, **fields)["status"] == 200, self.worker.content
        return json.loads(self.worker.content)

    def state(self, table):
        return self.ask("GET", f"tables/{table['id']}", table["token"])

    def play(self, table, state, choice=0):
        move = {"version": state["version"], "move": state["legal_moves"][choice]}
        return self.send("POST", f"tables/{table['id']}/moves", table["token"], **move)


@pytest.fixture
def tabs():
    stored = []
    return Tab(stored), Tab(stored)


def test_two_tabs_take_turns_at_one_game_and_a_stale_move_is_refused(tabs):
    table = tabs[0].ask("POST", "tables")
    for trick in range(13):
        one, other = tabs[trick % 2], tabs[1 - trick % 2]
        state = other.state(table)
        assert [tab.play(table, state)["status"] for tab in (one, other)] == [200, 409]
    assert tabs[0].state(table) == tabs[1].state(table)
    assert tabs[0].state(table)["deal_over"]


def test_a_move_that_was_not_stored_is_forgotten_even_if_another_takes_its_version(tabs):
    unlucky, other = tabs
    table = unlucky.ask("POST", "tables", game="german")
    before = unlucky.state(table)
    unlucky.is_full = True
    unlucky.play(table, before, 0)
    assert unlucky.state(table) == before
    unlucky.play(table, before, 0)
    other.play(table, before, -1)
    assert unlucky.state(table) == other.state(table) != before


def test_a_request_that_stores_and_then_must_read_stores_once(tabs):
    trial = tabs[0].ask("POST", "trials", hands=2, tables=2)
    path, token = f"drives/{trial['id']}/trial", trial["token"]
    table = {"id": tabs[0].ask("POST", path, token)["my_table"]["id"], "token": token}
    while not (state := tabs[0].state(table))["deal_over"]:
        tabs[0].play(table, state)
    rooms = [tab.ask("POST", path, token) for tab in reversed(tabs)]
    assert [(room["hand"], room["version"]) for room in rooms] == [(2, 2)] * 2


def test_a_database_that_cannot_be_read_is_not_taken_for_an_empty_one(tabs):
    table = tabs[0].ask("POST", "tables")
    tabs[0].fault = "It is blocked."
    assert tabs[0].send("GET", f"tables/{table['id']}", table["token"])["status"] == 503
    assert json.loads(tabs[0].worker.content) == {"detail": "It is blocked."}
    assert not tabs[0].ask("POST", "lessons/follow-suit/1")["over"]


@pytest.mark.parametrize("damage", [None, "{", "[]", "{}"])
def test_a_damaged_event_spoils_only_its_table(tabs, damage):
    spoilt, sound = (tabs[0].ask("POST", "tables") for _ in range(2))
    tabs[0].stored[0]["events"][0] = damage
    assert tabs[1].send("GET", f"tables/{spoilt['id']}", spoilt["token"])["status"] == 410
    assert tabs[1].state(sound) == tabs[0].state(sound)


def test_a_request_for_many_of_the_experts_moves_pauses_and_comes_to_the_same(monkeypatch):
    deal = write_code(play_out(new_game("knockout", seed=1, players=2)).record())
    request = {"deal": deal, "levels": {"partner": "expert", "opponents": "expert"}}
    monkeypatch.setattr(entry, "PAUSE_AFTER_SECONDS", 1000)
    expected = Tab([], searches=True).ask("POST", "luck", **request)
    monkeypatch.setattr(entry, "PAUSE_AFTER_SECONDS", -1)
    tab = Tab([], searches=True)
    pauses = next(n for n in range(99) if not tab.send("POST", "luck", **request)["interruption"])
    assert pauses > 5
    assert json.loads(tab.worker.content) == expected


def test_only_the_worker_that_searches_takes_slow_requests(tabs):
    quick, searching = tabs[0], Tab(tabs[0].stored, searches=True)
    table = quick.ask("POST", "tables")
    version = quick.state(table)["version"]
    asking = "POST", f"tables/{table['id']}/ask-expert", table["token"]
    assert quick.send(*asking, version=version)["interruption"] == ["TooSlow"]
    assert quick.send("POST", "luck")["interruption"] == ["TooSlow"]
    assert searching.ask(*asking, version=version)["version"] == version + 1
    assert quick.state(table)["version"] == version + 1


def test_the_quick_worker_makes_the_experts_moves_until_none_is_owed(tabs):
    tab, levels = tabs[0], {"partner": "expert", "opponents": "expert"}
    table = tab.ask("POST", "tables", levels=levels)
    for _ in range(2):
        while tab.run(tab.worker.tick)["work_owed"]:
            pass
        state = tab.state(table)
        assert state["turn"] == "S"
        tab.play(table, state)
    assert len(tab.state(table)["hand"]) == 11


def test_a_fault_is_answered_and_changes_nothing(tabs, monkeypatch):
    table = tabs[0].ask("POST", "tables")
    before = tabs[0].state(table)
    with monkeypatch.context() as patch:
        patch.setattr("oddtrick.app.tables.routes.state", lambda _: 1 / 0)
        assert tabs[0].play(table, before)["status"] == 500
    assert json.loads(tabs[0].worker.content) == {"detail": entry.FAULT}
    assert tabs[0].state(table) == tabs[1].state(table) == before


def test_a_body_past_its_limit_is_refused(tabs):
    assert tabs[0].send("POST", "tables", game="x" * 70_000)["status"] == 413


def test_only_rehearsals_and_deleted_drives_are_swept_away(tabs):
    tab, players = tabs[0], list("ABCD")
    real, deleted = (tab.ask("POST", "drives", players=players) for _ in range(2))
    tab.ask("POST", f"drives/{deleted['id']}/changes", deleted["token"], kind="discard")
    trial, rehearsal = tab.ask("POST", "trials"), tab.ask("POST", "demonstrations")
    assert tab.run(tab.worker.sweep)["changes"] == []
    for change in tab.stored:
        change["head"]["changed_at"] -= KEPT_DAYS * DAY + 1
    tabs[1].run(tabs[1].worker.sweep)
    drives = (real, trial, deleted, rehearsal)
    statuses = [tab.send("GET", f"drives/{drive['id']}")["status"] for drive in drives]
    assert statuses == [200, 200, 404, 404]


def test_a_module_that_is_not_downloaded_interrupts_any_fallback(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    monkeypatch.setattr(sys, "addaudithook", lambda hook: None)  # none can be removed
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    deferred = DeferredModules(["colorsys"])
    with pytest.raises(NotDownloaded) as raised:
        __import__("colorsys")
    assert not isinstance(raised.value, Exception)
    deferred.arrived()
    assert __import__("colorsys").rgb_to_hsv(0, 0, 0) == (0, 0, 0)


def test_only_opening_weights_of_ours_that_are_absent_interrupts(tmp_path):
    for file in (next(entry.PACKAGE.rglob("*.npz")), entry.PACKAGE / "a.txt", tmp_path / "a.npz"):
        entry.interrupt_for_weights("open", (str(file), "r", 0))
    with pytest.raises(NotDownloaded, match=r"^oddtrick/games/absent\.npz$"):
        entry.interrupt_for_weights("open", (entry.PACKAGE / "games" / "absent.npz", "r", 0))
