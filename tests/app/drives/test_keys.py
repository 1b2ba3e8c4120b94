"""What a table's code cannot do, and replacing a key."""

import pytest

from oddtrick.app.drives.store import DriveStore
from oddtrick.app.drives.tokens import token_for
from tests.support.drives import Organiser

ONCE = "a-request-id-0123456789"


@pytest.fixture
def drive(client):
    return Organiser(client, 8, hands=2)


def stored_key(drive, table):
    """As a server that had just started would have it."""
    return token_for(DriveStore(drive.client.app.state.services.drives.log).load(drive.id), table)


def replace(drive, key, *, token=..., **more):
    return drive.ask("POST", "/keys", {"key": key, **more}, token=token)


def test_a_table_cannot_score_during_the_interval(drive):
    code = stored_key(drive, 1)
    drive.play(9, 4)
    refused = drive.enter(2, 1, 7, token=code)
    assert (refused.status_code, "interval" in refused.json()["detail"]) == (409, True)
    assert drive.view["at_interval"]
    drive.change("timer", action="start")
    assert drive.enter(2, 1, 7, token=code).status_code == 200


@pytest.mark.parametrize("ruling", [9, 4])
def test_the_organisers_ruling_is_final(drive, ruling):
    code = stored_key(drive, 1)
    drive.score(9)
    drive.enter(1, 1, 4, token=code).raise_for_status()
    drive.enter(1, 1, ruling)
    refused = drive.enter(1, 1, 13 - ruling, token=code)
    assert (refused.status_code, "ruled" in refused.json()["detail"]) == (409, True)
    assert drive.enter(1, 1, ruling, token=code).json()["result"]["disputes"] == []
    drive.change("clear", table=1)
    for tricks in (5, 6):
        drive.enter(1, 1, tricks, token=code).raise_for_status()


def test_one_tables_code_is_replaced_and_no_undo_brings_it_back(drive):
    old, other = stored_key(drive, 1), stored_key(drive, 2)
    drive.score(9)
    new = replace(drive, 1).json()["token"]
    for kind in ("undo", "redo", "undo"):
        drive.change(kind).raise_for_status()
        assert drive.enter(1, 1, 4, token=old).status_code == 403
    assert (stored_key(drive, 1), drive.view["desk"]["undo"]) == (new, None)
    assert drive.enter(1, 1, 4, token=new).is_success
    assert drive.enter(1, 2, 4, token=other).is_success
    log = drive.ask("GET", "/log").text
    assert ("Table 1's code was replaced." in log, new in log) == (True, False)


def test_the_organisers_key_is_replaced_and_the_tables_keep_theirs(drive):
    old, code = drive.token, stored_key(drive, 1)
    drive.token = replace(drive, "organiser").json()["token"]
    assert drive.ask("GET", token=old).status_code == 403
    assert stored_key(drive, None) == drive.token != old
    assert drive.enter(1, 1, 4, token=code).is_success
    assert drive.enter(1, 2, 4).is_success


def test_only_the_request_that_replaced_the_organisers_key_can_ask_again_with_the_old(drive):
    new = replace(drive, "organiser", request_id=ONCE).json()["token"]
    assert replace(drive, "organiser", request_id=ONCE).json()["token"] == new
    assert replace(drive, "organiser", request_id=ONCE + "x").status_code == 403
    assert replace(drive, "organiser", request_id=ONCE, token=None).status_code == 401
    assert replace(drive, 1, request_id=ONCE).status_code == 403
    replace(drive, "organiser", token=new).raise_for_status()
    assert replace(drive, "organiser", request_id=ONCE).status_code == 403


def test_an_old_request_does_not_fetch_a_key_once_its_sender_is_shut_out(client):
    body = {"players": list("ABCD"), "request_id": ONCE}
    drive = Organiser(client, **body)
    replace(drive, 1, request_id=ONCE).raise_for_status()
    replace(drive, "organiser").raise_for_status()
    assert client.post("/api/drives", json=body).status_code == 409
    assert replace(drive, 1, request_id=ONCE).status_code == 403


@pytest.mark.parametrize("key", [0, 101, "1", True, None])
def test_the_token_is_checked_before_the_key_that_is_named(drive, key):
    assert replace(drive, key).status_code == 422
    for named in (key, 1):
        assert replace(drive, named, token=stored_key(drive, 1)).status_code == 403


def test_a_trial_keeps_the_key_that_seats_its_player(client):
    trial = Organiser.of(client, **client.post("/api/trials").json())
    assert replace(trial, "organiser").status_code == 422
