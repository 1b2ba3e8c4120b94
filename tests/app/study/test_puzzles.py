import re

import pytest

from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.puzzles.collection import all_puzzles
from tests.support.words import jargon_in

START = {"moves": [], "answered": 0}


def test_the_list_leads_to_every_puzzle_and_famous_deal(client):
    page = client.get("/puzzles").text
    assert len(set(re.findall(r'href="/puzzles/(\d+)"', page))) == len(all_puzzles())
    assert 'id="famous"' in page
    for name in famous_deals():
        assert f'href="/famous/{name}"' in page
    assert "The grand coup" in client.get("/famous/grand-coup").text


def test_bad_requests_are_told_why_and_puzzles_start_no_worker(client, services):
    for path in ("puzzles/0", "puzzles/01", "puzzles/99999", "puzzles/one", "famous/nobody"):
        assert client.get(f"/{path}").status_code == 404
        assert client.post(f"/api/{path}").status_code == 404
    for body, why in [
        (START | {"answer": "XX"}, "is not a card"),
        (START | {"help": "please"}, "help must be one of hint, show"),
        ({"moves": ["7"], "answered": 0, "help": "hint"}, "cannot be played"),
        ({"card": "SA"}, "There is no field"),
    ]:
        for path in ("puzzles/1", "famous/grand-coup"):
            refusal = client.post(f"/api/{path}", json=body)
            assert (refusal.status_code, why in refusal.json()["detail"]) == (422, True)
    assert client.post("/api/puzzles/1", json=START | {"help": "show"}).json()["verdict"] == "right"
    assert client.post("/api/famous/vienna-coup/shown").json()["over"]
    assert services.expert.worker is None


@pytest.mark.parametrize("path", ["/puzzles", "/puzzles/1", "/famous/vienna-coup"])
def test_a_page_is_in_plain_words_and_says_that_it_needs_javascript(client, path):
    page = client.get(path).text
    text = re.sub(r"<[^>]*>", "", page)
    assert (jargon_in(text), "[[" in page) == ([], False)
    assert "needs JavaScript" in text


def test_the_engines_worker_defends_a_whole_famous_deal_but_no_ending(client, services):
    for path in ("famous/grand-coup", "famous/deschapelles-coup"):
        shown = client.post(f"/api/{path}", json=START | {"help": "show"})
        assert shown.json()["place"]["answered"] == 1
    assert services.expert.worker is None
    response = client.post("/api/famous/duke-of-cumberland", json=START | {"answer": "C7"})
    assert response.json()["place"]["moves"][:2] == ["C7", "C8"]
    assert services.expert.worker is not None
