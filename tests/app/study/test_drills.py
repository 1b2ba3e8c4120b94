import json

import pytest

from oddtrick import new_game
from oddtrick.app.deal_codes import write_code
from oddtrick.coach.wording import worded
from oddtrick.rules.starting import positions_of
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.hidden_cards import cards_named
from tests.support.reviewed import DUCK, DUCKED, NearExpert
from tests.support.words import assert_well_worded

ASKED = {"moves": [], "answered": 0}


@pytest.fixture
def services(engine, search):
    return ServerServices(SqlTableLog(engine), expert=NearExpert(search))


@pytest.fixture
def drill(client):
    """The drill that the review makes of South's duck."""
    body = {"deal": write_code(DUCKED.record()), "start": 0}
    code = client.post("/api/review/piece", json=body).json()["decision"]["drill"]
    return lambda **more: client.post("/api/drill", json={"deal": code, **more}).json()


def words(response):
    texts = [frame["text"] for frame in response["frames"]]
    assert_well_worded(texts)
    return worded(" ".join(texts), "club")


def test_a_drill_shows_the_position_again_and_no_hidden_card(drill):
    opened = drill()
    scene = opened["frames"][-1]["scene"]
    assert [each["card"] for each in scene["hand"] if each["playable"]] == ["SA", "ST", "S2"]
    assert not cards_named(json.dumps(opened), positions_of(DUCKED)[DUCK].view("W").hand)
    assert "♠" not in words(opened)


def test_the_same_card_is_wrong_again_and_the_player_is_told_why(drill):
    wrong = drill(**ASKED, answer="S2")
    assert (wrong["verdict"], wrong["over"]) == ("wrong", False)
    assert "That is the card that you played in the deal. It costs about" in words(wrong)
    assert "would have beaten West's ♠9" in words(wrong)


@pytest.mark.parametrize("answer", [{"answer": "ST"}, {"help": "show"}])
def test_a_better_card_ends_the_drill_with_its_reason(drill, answer):
    right = drill(**ASKED, **answer)
    assert (right["verdict"], right["over"]) == ("right", True)
    assert "In the deal you played the ♠2." in words(right)
    assert "would have beaten West's ♠9" in words(right)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (positions_of(DUCKED)[0], "this deal has none"),
        (DUCKED, "the last move was none"),
        (new_game("solo", seed=1).play("slam"), "a choice of card"),
    ],
)
def test_a_deal_that_ends_on_no_choice_of_card_is_refused(client, game, cause):
    answer = client.post("/api/drill", json={"deal": write_code(game.record())})
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
