"""A request whose answer was lost is sent again, and is carried out once."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from oddtrick.app.drives.store import DriveStore
from tests.support.drives import Organiser

ONCE = {"request_id": "a-request-id-0123456789"}
WRITES = [
    ("POST", "/changes", {"kind": "arrive", "players": ["Late"]}),
    ("POST", "/changes", {"kind": "replace", "player": 0, "name": "Deputy"}),
    ("POST", "/changes", {"kind": "swap", "player": 0, "other": 1}),
    ("POST", "/changes", {"kind": "undo", "version": 3}),
    ("POST", "/next", {}),
    ("POST", "/keys", {"key": 1}),
    ("PUT", "/hands/1/tables/1", {"ns_tricks": 2}),
]


@pytest.mark.parametrize(("method", "path", "body"), WRITES)
def test_a_change_is_made_once_though_the_server_restarts_and_the_drive_goes_on(
    client, method, path, body
):
    drive = Organiser(client, 8)
    drive.score(9, 4)
    drive.ask(method, path, body | ONCE).raise_for_status()
    before = drive.enter(1, 1, 10).json()
    client.app.state.services.drives = DriveStore(client.app.state.services.drives.log)
    drive.ask(method, path, body | ONCE).raise_for_status()
    assert (before["version"], drive.view) == (5, before)


@pytest.mark.parametrize(
    ("path", "body"),
    [("drives", {"players": list("ABCD"), "draw": True}), ("demonstrations", {}), ("trials", {})],
)
def test_a_drive_is_set_up_once(client, path, body):
    def start(request):
        return client.post(f"/api/{path}", json=body | request).raise_for_status().json()

    with ThreadPoolExecutor(3) as threads:
        first, *again = threads.map(start, [ONCE] * 3)
    assert again == [first] * 2
    assert start({"request_id": "another-request-id-01"})["id"] != first["id"]
    assert len(client.app.state.services.drives.log.latest(9)) == 2


def test_a_server_that_loses_the_race_to_set_a_drive_up_gives_the_winners_key(client, monkeypatch):
    log, body = client.app.state.services.drives.log, {"players": list("ABCD")} | ONCE
    first = client.post("/api/drives", json=body).json()
    client.app.state.services.drives = DriveStore(log)
    monkeypatch.setattr(log, "version", Mock(side_effect=[None, 1]))  # it looked just too early
    assert client.post("/api/drives", json=body).json() == first


def test_a_request_has_the_fingerprint_that_an_earlier_release_stored_for_it(client):
    body = {"players": ["Zoë", {"name": "B", "pin": None}, "C", "D"], "draw": False} | ONCE
    answer = client.post("/api/drives", json=body | {"bye_score": 6.5})
    assert answer.json()["id"] == "0241735567ee56dea818b5aa4fa94232"


def test_another_request_with_the_same_id_is_not_lost(client):
    drive = Organiser(client, 4)
    for name in ("Eve", "Flo"):
        drive.ask("POST", "/changes", {"kind": "arrive", "players": [name]} | ONCE)
    assert drive.view["player_count"] == 6


@pytest.mark.parametrize("request_id", ["short", 7, None, "é" * 20, "x" * 65])
def test_an_id_that_could_be_guessed_or_is_not_text_is_refused(client, request_id):
    answer = client.post("/api/drives", json={"players": list("ABCD"), "request_id": request_id})
    assert (answer.status_code, "16 to 64" in answer.json()["detail"]) == (422, True)
