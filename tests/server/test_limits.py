from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.requests import Request

import oddtrick
from oddtrick.app.tables import quotas
from oddtrick.server import limits
from tests.support.positions import positions
from tests.support.seated import Seated

STUDIES = [
    "narrations",
    "luck",
    "lessons/any/1",
    "puzzles/1",
    *(f"famous/any{part}" for part in ("", "/shown")),
    *(f"review{part}" for part in ("", "/piece", "/hindsight", "/line")),
    *(f"deals{part}" for part in ("", "/entry", "/solution", "/file")),
]


@pytest.fixture
def limit(client, monkeypatch):
    def set_to(**values):
        for name, value in values.items():
            monkeypatch.setattr(limits if hasattr(limits, name) else quotas, name, value)
        client.app.state.limits = limits.ServerLimits()

    return set_to


def assert_refused(answer, words, *, for_now=True):
    assert (answer.status_code, "Retry-After" in answer.headers) == (429, for_now)
    assert words in answer.json()["detail"]


def test_an_address_can_start_only_so_many_tables_in_a_window(client, limit):
    limit(TABLES_PER_WINDOW=1)
    me = Seated.at_new_table(client)
    assert_refused(client.post("/api/tables"), "Too many tables have been started")
    me.move()
    limit(WINDOW_SECONDS=0)
    assert [client.post("/api/tables").status_code for _ in "12"] == [200, 200]


def test_a_table_from_a_long_record_counts_for_each_of_its_deals(client, limit):
    limit(TABLES_PER_WINDOW=2)
    *_, finished = positions(oddtrick.new_game(seed=1), steady=1)
    Seated.at_new_table(client, finished.next_deal())
    assert_refused(client.post("/api/tables"), "Too many tables have been started")


def test_only_wrong_codes_count_and_the_link_still_works_afterwards(client, limit):
    limit(WRONG_CODES_PER_WINDOW=1)
    host = Seated.at_new_table(client, seats={"S": "me", "N": "open"})
    code = host.feed["company"]["code"]
    tried = (code, code, f"{(int(code) + 1) % 10**8:08}", code)
    *answers, last = [client.post("/api/codes", json={"code": typed}) for typed in tried]
    assert [answer.status_code for answer in answers] == [200, 200, 404]
    assert_refused(last, "Too many wrong codes")
    assert host.join("N", "Bo").status_code == 200


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_a_household_is_one_address(one, other, same):
    requests = (Request({"type": "http", "client": (host, 1)}) for host in (one, other))
    assert (len(set(map(limits.address_of, requests))) == 1) == same


def test_a_name_that_is_too_long_gets_413(client):
    answer = client.post("/api/tables", json={"name": "x" * 41})
    assert answer.status_code == 413
    assert answer.json()["detail"] == "A name may be 40 characters at most."


def test_studies_under_way_are_bounded_and_leave_room_for_play(client, search, limit):
    limit(STUDIES_PER_PROCESS=1, FILES_PER_PROCESS=0)
    me, slow = Seated.at_new_table(client), {"levels": {"partner": "expert"}}
    with ThreadPoolExecutor(1) as pool, search.made_to("think"):
        pool.submit(client.post, "/api/narrations", json=slow)
        search.wait_until_held()
        for path in STUDIES:
            assert_refused(client.post(f"/api/{path}"), "The server is busy")
        assert_refused(client.post("/api/deal-files"), "Other files are being opened")
        assert_refused(client.post("/api/tables", json={"deal": "x"}), "The server is busy")
        assert client.get("/review").status_code == 200
        me.move()
    assert client.post("/api/puzzles/1").status_code == 200


def test_hints_take_backs_and_levels_cannot_grow_a_deal_without_end(client, limit):
    limit(HINTS_PER_SEAT=2, PRACTICE_TAKE_BACKS=2, CHANGES_OF_LEVEL=2)
    me = Seated.at_new_table(client)
    for level in ("random", "steady"):
        me.post("hint"), me.move(), me.post("take-back"), me.change_levels(partner=level)
    me.move()
    assert_refused(me.post("hint"), "2 hints in one deal", for_now=False)
    assert_refused(me.post("ask-expert"), "2 hints in one deal", for_now=False)
    assert_refused(me.post("take-back"), "2 take-backs in one deal", for_now=False)
    assert_refused(me.change_levels(), "levels 2 times in one deal", for_now=False)
    me.post("abandon")
    assert me.post("hint").status_code == 200


def test_a_match_and_a_table_hold_only_so_many_deals_and_the_last_is_finished(client, limit):
    limit(EVENTS_PER_MATCH=1, EVENTS_PER_TABLE=100)
    me = Seated.at_new_table(client, options={"target_score": 1})
    assert me.post("abandon").status_code == 200
    assert_refused(me.post("abandon"), "Start a new one", for_now=False)
    me.finish_deal()
    assert me.post("next").status_code == 200
    me.finish_deal()
    assert_refused(me.post("next"), "Start a new one", for_now=False)
