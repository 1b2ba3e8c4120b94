import mimetypes
import re
from xml.etree import ElementTree

import pytest
from starlette.testclient import TestClient

from oddtrick.rules.registry import GAMES
from oddtrick.server.app import create_app
from oddtrick.site.guide import CHAPTERS, picture
from oddtrick.site.markup import enrich, markdown
from tests.support.words import jargon_in

PAGES = ["/", "/guide", "/games", "/privacy", *(f"/guide/{name}" for name in CHAPTERS)]
PAGES += [f"/games/{game}" for game in GAMES]
PAGES += ["/join", *(f"/invite?game={game}" for game in GAMES)]
PAGES += ["/learn", "/lessons/follow-suit", "/course", "/crib"]


def text_of(answer):
    return re.sub(r"<[^>]*>", "", answer.text)


@pytest.mark.long
@pytest.mark.parametrize("path", PAGES)
def test_a_page_has_no_stray_marks_and_links_only_to_pages_here(client, path):
    answer = client.get(path)
    assert "[[" not in answer.text
    assert "]]" not in answer.text
    for link in set(re.findall(r'(?:href|src)="([^"#?]+)', answer.text)):
        assert re.match(r"/(?!/)", link)
        assert client.get(link).status_code == 200, link
    for section in re.findall(r'href="#([^"]+)', answer.text):
        assert f'id="{section}"' in answer.text


# In a hall, everyone says "trick", and a "round" is several hands. The course teaches those words.
IN_CLUB_WORDS = {"/guide/glossary", "/guide/drives", "/course", "/crib"}


@pytest.mark.parametrize("path", sorted({*PAGES} - IN_CLUB_WORDS))
def test_the_plain_wording_has_no_jargon(client, path):
    text = text_of(client.get(path)).replace("Ruff and Honours", "")  # the name of an old game
    assert not jargon_in(text, "bid" if "Bid whist" in text else "classic")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_a_picture_of_its_own_that_can_be_put_in_any_page(client, game):
    drawing = ElementTree.fromstring(picture(game))
    assert (drawing.get("viewBox"), drawing.get("aria-hidden")) == ("0 0 240 140", "true")
    assert not [part for part in drawing.iter() if {"id", "style"} & part.attrib.keys()]
    assert [other for other in GAMES if picture(other) == picture(game)] == [game]
    assert picture(game) in client.get("/games").text


def test_the_wording_can_be_switched_without_javascript(client):
    club = text_of(client.get("/guide/classic?wording=club"))
    assert "trick" in club
    assert "first suit" not in club


def test_marks_work_inside_a_table_and_text_stays_text():
    html = enrich(markdown("| a |\n|---|\n| [[x|y]] ♥10 <b> |"), "club")
    assert '<span data-plain="x" data-club="y">y</span>' in html
    assert 'aria-label="10 of hearts"' in html
    assert "&lt;b&gt;" in html


def test_a_missing_page_offers_a_way_back(client):
    answer = client.get("/guide/..%2Fprivacy")
    assert (answer.status_code, "the table" in answer.text) == (404, True)


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(services):
    mimetypes.add_type("text/plain", ".js")
    answer = TestClient(create_app(services), "http://localhost").get("/static/js/pages/table.js")
    assert answer.headers["Content-Type"].startswith("text/javascript")
