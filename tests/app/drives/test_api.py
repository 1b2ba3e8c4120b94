from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest
from starlette.testclient import TestClient

from oddtrick.app.drives.changes import DriveChange
from oddtrick.app.drives.tokens import token_for
from oddtrick.server.app import create_app
from tests.support.drives import Organiser, numbered

KINDS = [change.__struct_config__.tag for change in get_args(DriveChange)]


@pytest.fixture
def drive(client):
    return Organiser(client, 13, hands=4, movement="winners_up")


def code_of(drive, table):
    return token_for(drive.client.app.state.services.drives.load(drive.id), table)


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


def test_a_new_drive_has_its_first_hand_seated_and_counts_its_byes(drive):
    view = drive.ask("GET", token=None).json()
    assert (view["hand"], view["trumps"], view["sitting_out"]) == (1, "H", ["P13"])
    assert view["tables"][1] == {"N": "P5", "E": "P6", "S": "P7", "W": "P8"}
    rows = [(row["name"], row["total"], row["rank"]) for row in view["standings"]]
    assert rows == [("P13", 6.5, 1), *((name, 0, 2) for name in numbered(12))]
    assert "desk" not in view


def test_a_drive_runs_through_its_interval_to_its_prizes(drive):
    views = [drive.play(9, 4, 7).json() for _ in range(4)]
    assert [(view["hand"], view["at_interval"], view["finished"]) for view in views] == [
        (2, False, False),
        (3, True, False),
        (4, False, False),
        (4, False, True),
    ]
    assert sum(row["total"] for row in views[-1]["standings"]) == 4 * (3 * 26 + 6.5)
    assert views[-1]["prizes"][0]["score"] == views[-1]["standings"][0]["total"]


def test_no_trumps_is_null(client):
    assert Organiser(client, 4, trump_schedule=["NT"]).view["trumps"] is None


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"players": numbered(3)}, "4 to 400 players"),
        ({"players": numbered(401)}, "400 players at most"),
        ({"players": "Ann, Bob"}, "a list of names"),
        ({"players": ["Ann", " ", "Cy", "Di"]}, "name of player 2"),
        ({"players": ["A" * 61, *numbered(3)]}, "1 to 60 printable"),
        ({"hands": 0}, "hands"),
        ({"hands": True}, "hands"),
        ({"movement": "sideways"}, "winners_up"),
        ({"movement": "fixed_pairs"}, "needs a partner"),
        ({"trump_schedule": ["X"]}, "X"),
        ({"hands": 8, "interval": 9}, "interval"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_new_drive_is_refused_with_its_cause(client, body, reason):
    status, detail = refusal(client.post("/api/drives", json={"players": numbered(5)} | body))
    assert (status, reason in detail) == (422, True), detail


def test_names_are_kept_as_typed_and_two_alike_are_told_apart(client):
    drive = Organiser(client, ["=1+1", "<b>", "Zoë", "Zoe\u0308"])
    assert list(drive.view["tables"][0].values()) == ["=1+1", "<b>", "Zoë", "Zoë (2)"]


@pytest.mark.parametrize("tricks", [-1, 14, 6.5, "7", True, None])
def test_a_score_outside_0_to_13_is_refused(drive, tricks):
    status, detail = refusal(drive.enter(1, 1, tricks))
    assert (status, "from 0 to 13" in detail, drive.view["version"]) == (422, True, 1)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"kind": "dance"}, "no kind 'dance'"),
        ({"kind": "clear", "table": 1, "now": True}, "no field of clear 'now'"),
        ({"kind": "undo"}, "Send version"),
        ({"kind": "pin", "player": 0}, "null to let the player move again"),
        ({"kind": "total", "player": 0, "half": 1, "total": "7"}, "total must be a number"),
        ({"kind": "settings", "settings": {"timer": 61}}, "timer must be a whole number from 0"),
    ],
)
def test_a_change_of_the_wrong_shape_is_refused_with_its_cause(drive, change, reason):
    status, detail = refusal(drive.ask("POST", "/changes", change))
    assert (status, reason in detail) == (422, True), detail


def test_a_hand_or_table_that_does_not_exist_is_refused(drive):
    assert "no table -4" in refusal(drive.ask("GET", "/tables/-4"))[1]
    assert refusal(drive.enter(2, 1, 7)) == (422, "There is no hand 2. The room is at hand 1.")
    assert refusal(drive.enter(1, 0, 7)) == (422, "There is no table 0. Hand 1 has tables 1 to 3.")
    assert drive.client.get(f"/api/drives/{'0' * 32}").status_code == 404


def test_the_room_does_not_move_on_with_a_table_missing(drive):
    drive.enter(1, 2, 0)
    assert refusal(drive.ask("POST", "/next")) == (422, "There is no score yet for tables 1 and 3.")


@pytest.mark.parametrize("paper", [False, True])
def test_many_presses_at_once_move_the_room_once(client, paper):
    drive = Organiser(client, 8, paper=paper)
    drive.score(*() if paper else (9, 4))
    with ThreadPoolExecutor(6) as threads:
        body = {"hand": 1} if paper else None
        answers = list(threads.map(lambda _: drive.ask("POST", "/next", body), range(6)))
    assert ([answer.is_success for answer in answers].count(True), drive.view["hand"]) == (1, 2)


def test_only_the_organisers_token_changes_a_drive_and_it_is_checked_first(drive, client):
    requests = [
        ("PUT", "/hands/9/tables/2", {"ns_tricks": 99}),
        ("POST", "/next", {"version": 99}),
        ("GET", "/log", None),
        *(("POST", "/changes", {"kind": kind}) for kind in KINDS),
    ]
    tokens = {None: 401, drive.id: 403, Organiser(client, 4).token: 403, code_of(drive, 1): 403}
    for token, status in tokens.items():
        assert {drive.ask(*request, token=token).status_code for request in requests} == {status}
    assert drive.view["version"] == 1


def test_nothing_that_the_display_link_reads_holds_a_token(drive):
    secrets = (
        drive.token,
        code_of(drive, 1),
        drive.client.app.state.services.drives.load(drive.id).secret,
    )
    for path in ("", "/hands/1", "/tables/1", "/players/0"):
        text = drive.ask("GET", path, token=None).raise_for_status().text
        assert [secret for secret in secrets if secret in text] == []


def test_a_tables_code_scores_only_its_own_current_hand(drive):
    code = code_of(drive, 2)
    assert drive.enter(1, 2, 4, token=code).json()["result"]["ns_tricks"] == 4
    assert drive.enter(1, 1, 4, token=code).status_code == 403
    assert drive.enter(1, 1, 4, token=f"1{code[1:]}").status_code == 403
    drive.play(9, 4, 7)
    assert drive.enter(1, 2, 5, token=code).status_code == 409
    assert drive.enter(2, 2, 5, token=code).status_code == 200


def test_a_different_entry_from_a_table_is_held_until_the_organiser_chooses(drive):
    drive.score(9, 4, 7)
    for tricks in (9, 4, 4):
        drive.enter(1, 1, tricks, token=code_of(drive, 1))
    assert drive.view["desk"]["disputes"] == [{"hand": 1, "table": 1, "entries": [9, 4]}]
    assert "different scores for table 1" in refusal(drive.ask("POST", "/next"))[1]
    view = drive.enter(1, 1, 4).json()
    assert (view["results"][0]["ns_tricks"], view["desk"]["obstacle"]) == (4, None)


def test_the_organiser_does_not_overwrite_an_entry_that_they_had_not_seen(drive):
    drive.enter(1, 1, 9, token=code_of(drive, 1))
    view = drive.ask("PUT", "/hands/1/tables/1", {"ns_tricks": 8, "seen": None}).json()
    assert view["desk"]["disputes"][0]["entries"] == [9, 8]
    assert drive.ask("PUT", "/hands/1/tables/1", {"ns_tricks": 8, "seen": "9"}).status_code == 422


def test_scores_sent_at_the_same_moment_all_land(client):
    drive = Organiser(client, 48)
    with ThreadPoolExecutor(12) as threads:
        list(threads.map(lambda n: drive.enter(1, n, n, token=code_of(drive, n)), range(1, 13)))
    assert [result["ns_tricks"] for result in drive.view["results"]] == list(range(1, 13))


def test_a_reversed_score_asks_where_people_went_and_shows_both_ways(drive, client):
    drive.play(9, 4, 7)
    assert drive.enter(1, 1, 4).json()["desk"]["questions"] == [{"hand": 1, "table": 1}]
    ways = drive.ask("GET", "/hands/1/tables/1/ways").json()
    assert (ways["went"], ways["won"], ways["ways"][1]["names"]) == ("NS", "EW", "P2 and P4")
    view = drive.change("went", after=1, table=1, winners="EW").json()
    for person in ways["ways"][1]["seats_now"]:
        assert view["tables"][person["table"] - 1][person["seat"]] == person["name"]
    assert view["tables"] == Organiser(client, 13).play(4, 4, 7).json()["tables"]


def test_a_player_reads_their_own_seat_and_card(drive):
    drive.play(9, 4, 7)
    drive.score(1, 2)
    view = drive.ask("GET", "/players/0", token=None).json()
    assert (view["table"], view["player"]["seat"], view["player"]["from_table"]) == (2, "E", 1)
    lines = [(line["trumps"], line["table"], line["score"], line["total"]) for line in view["card"]]
    assert lines == [("H", 1, 9, 9), ("D", 2, 11, 20)]


def test_an_unchanged_drive_is_answered_in_a_word(drive):
    assert drive.ask("GET", "?since=1").json() == {"version": 1}
    drive.score(9)
    assert drive.ask("GET", "?since=1").json() == drive.view


@pytest.mark.parametrize(
    ("source", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("127.0.0.1", {"Origin": "http://elsewhere.test"}, 403),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.7"}, 403),
        ("192.0.2.7", {}, 403),
    ],
)
def test_the_token_is_recovered_only_on_the_servers_machine(
    drive, services, source, headers, status
):
    caller = TestClient(
        create_app(services), "http://127.0.0.1", headers=headers, client=(source, 9)
    )
    listed, recovered = caller.get("/api/drives"), caller.post(f"/api/drives/{drive.id}/token")
    assert (listed.status_code, recovered.status_code) == (status, status)
    assert (drive.id in listed.text) == (drive.token in recovered.text) == (status == 200)
