"""The drives that an earlier Oddtrick stored open whole, with their keys, and can be run on."""

import pytest
from starlette.testclient import TestClient

from oddtrick.server.app import create_app
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.drives import Trialist, play_to_the_end
from tests.support.old_databases import restore

WITH_PRIZES = pytest.mark.parametrize("stored", ["drives-3-prizes"], indirect=True)


@pytest.fixture
def stored(database, request):
    """By title: each drive's organiser, and what was noted of it."""
    noted = restore(getattr(request, "param", "drives-3"), database)
    engine = open_database(database)
    services = ServerServices(SqlTableLog(engine, clock=lambda: noted["now"]))
    with TestClient(create_app(services), base_url="http://127.0.0.1") as client:
        yield {
            title: (Trialist.of(client, drive["id"], drive["token"]), drive)
            for title, drive in noted["drives"].items()
        }
    engine.dispose()


def as_far_as(now, then):
    """Answers may gain fields."""
    if isinstance(then, dict):
        return {name: as_far_as(now[name], value) for name, value in then.items()}
    if isinstance(then, list):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("stored", ["drives-3", "drives-3-prizes"], indirect=True)
def test_each_answers_as_it_did(stored):
    for organiser, noted in stored.values():
        for path, then in noted["answers"].items():
            assert as_far_as(organiser.ask("GET", path).json(), then) == then


@pytest.mark.parametrize("stored", ["drives-3", "drives-3-prizes"], indirect=True)
def test_each_is_the_same_after_being_saved_to_a_file_and_opened(stored):
    for organiser, _ in stored.values():
        if (view := organiser.view)["purpose"] != "trial":
            file = organiser.ask("GET", "/file").content
            key = organiser.client.post("/api/drive-files", content=file).json()
            again = Trialist.of(organiser.client, **key).view
            assert again == view | {"id": key["id"], "opened": again["opened"]}


def test_a_printed_table_card_still_scores_and_the_room_moves_on(stored):
    organiser, noted = stored["In mid-hand"]
    hand = organiser.view["hand"]
    organiser.enter(hand, 2, 4, token=noted["table_2"]).raise_for_status()
    assert organiser.view["results"][1]["ns_tricks"] == 4
    assert organiser.play(9, 4, 7).json()["hand"] == hand + 1


def test_each_can_be_undone_to_its_start(stored):
    for title in ("In mid-hand", "Finished", "On paper"):
        organiser, _ = stored[title]
        while organiser.view["desk"]["undo"]:
            organiser.change("undo").raise_for_status()
        assert organiser.view["hand"] == 1
        assert {result["ns_tricks"] for result in organiser.view["results"]} == {None}


def test_a_trial_goes_on_at_the_table_where_it_was_left(stored):
    player, noted = stored["Trial drive"]
    before = player.catch_up()
    assert before["my_table"] == {"id": noted["my_table"], "begun": True}
    tricks = play_to_the_end(player.client.app.state.services, noted["my_table"], player.token)
    assert player.catch_up()["player"]["total"] == before["player"]["total"] + tricks


def top_winners(organiser):
    prizes = organiser.ask("GET", token=None).json()["prizes"]
    return [w["name"] for prize in prizes if prize["prize"] == "top" for w in prize["winners"]]


@WITH_PRIZES
def test_a_finished_drive_keeps_its_winners_until_a_card_changes(stored):
    organiser, _ = stored["Won in one hand"]
    organiser.change("rename", player=4, name="Wyn").raise_for_status()
    organiser.ask("POST", "/keys", {"key": 1}).raise_for_status()
    assert top_winners(organiser) == ["Wyn", "X"]
    organiser.enter(4, 1, 9).raise_for_status()
    assert set(top_winners(organiser)) & {"P1", "P2", "P3", "P4"}
    organiser.change("undo")
    assert top_winners(organiser) == ["Wyn", "X"]


@WITH_PRIZES
def test_a_card_that_is_entered_today_is_checked(stored):
    organiser, _ = stored["A card to come"]
    organiser.change("total", player=3, half=1, total=13).raise_for_status()
    assert (top_winners(organiser), organiser.view["checking"]) == ([], True)
