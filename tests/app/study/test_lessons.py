import re

import pytest

from oddtrick.study.lessons.catalogue import NAMES
from tests.support.words import jargon_in

FIRST = "/api/lessons/follow-suit/1"
ASKED = {"moves": ["H6", "HQ", "H2"], "answered": 0}


def test_the_hub_leads_to_every_lesson_and_every_other_way_to_learn(client):
    html = client.get("/learn").text
    ways = ["/puzzles", "/puzzles#famous", "/daily", "/deals", "/guide", "/course", "/crib"]
    assert {*ways, *(f"/lessons/{name}" for name in NAMES)} <= set(re.findall('href="(.*?)"', html))
    assert "<noscript>" in html
    assert not jargon_in(re.sub("<[^>]*>", "", html))


def test_what_to_remember_comes_only_after_the_last_answer(client):
    responses = []
    for path in (FIRST, "/api/lessons/follow-suit/2"):
        responses.append(client.post(path).json())
        while not responses[-1]["over"]:
            shown = responses[-1]["place"] | {"help": "show"}
            responses.append(client.post(path, json=shown).json())
    assert ["remember" in response for response in responses] == [False] * 6 + [True]
    page = client.get("/lessons/follow-suit").text
    assert "Your first cards" in page
    assert "The ace is highest" in " ".join(responses[-1]["remember"])
    assert "The ace is highest" not in page


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ([], "must be a JSON object"),
        ({"card": "H3"}, "no field 'card'"),
        ({"answer": "H3"}, "moves must be a list"),
        (ASKED | {"answer": "HA"}, "you do not hold HA"),
        (ASKED | {"answer": ["H3"]}, "answer must be text"),
        (ASKED | {"answer": "H3", "resume": True}, "either an answer"),
        (ASKED | {"help": "hint"}, "no hint"),
        (ASKED | {"help": "all"}, "one of hint, show, not 'all'"),
        (ASKED | {"answered": 2, "answer": "H3"}, "Reload the page"),
        (ASKED | {"answered": 10**30, "answer": "H3"}, "No question"),
        (ASKED | {"moves": ["D2", "D4", "DK"], "answer": "DA"}, "Reload the page"),
        (ASKED | {"moves": [None], "answer": "H3"}, "Each of moves must be text"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(client, body, cause):
    answer = client.post(FIRST, json=body)
    assert answer.status_code == 422
    assert cause in answer.text


def test_a_lesson_or_a_deal_that_does_not_exist_is_not_found(client):
    assert client.get("/lessons/bridge").status_code == 404
    for path in (
        "bridge/1",
        "trumps/0",
        "trumps/3",
        "first-tips/1",
        "trumps/one",
        f"trumps/{'9' * 5000}",
    ):
        assert client.post(f"/api/lessons/{path}").status_code == 404
    for path in ("leading/1", "guided-deal/2"):
        assert client.post(f"/api/course/{path}").status_code == 404
