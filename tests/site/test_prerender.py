import re
from urllib.parse import urljoin, urlsplit

import pytest

from oddtrick.app.routing import dispatch
from oddtrick.browser.services import BrowserServices
from oddtrick.rules.registry import GAMES
from oddtrick.site.prerender import prerender
from oddtrick.site.routes import PAGES

ADDRESS = re.compile(r'\b(?:href|src)="([^"]*)"')
STATIC_ONLY = re.compile(
    r'<section id="quiz".*?</section>|<div id="storage-warning".*?</div>\s*</div>', re.DOTALL
)
SUB_PATH = "/some/path/"


def with_owners_file():
    services = BrowserServices()
    services.database_file = "/home/ann/whist.db"
    return services


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    prerender(folder, with_owners_file())
    return folder


@pytest.fixture(scope="module")
def pages(folder):
    """By each one's address under the sub-path."""
    return {
        SUB_PATH + file.relative_to(folder).as_posix().removesuffix("index.html"): file.read_text(
            "utf-8"
        )
        for file in folder.rglob("index.html")
    }


def test_every_link_leads_to_a_file_under_the_sub_path(folder, pages):
    targets = {
        urlsplit(urljoin(page, link)).path
        for page, html in pages.items()
        for link in set(ADDRESS.findall(html))
    }
    assert [target for target in targets if not target.startswith(SUB_PATH)] == []
    files = {target.removeprefix(SUB_PATH) for target in targets - pages.keys()}
    assert "static/js/shell.js" in files
    assert {file for file in files if not (folder / file).is_file()} == {
        "api/drives/DRIVE/results.csv",
        "api/drives/DRIVE/results.xlsx",
        "icons/apple.png",  # `make site` adds these three
        "licences.txt",
        "oddtrick.webmanifest",
    }


@pytest.mark.parametrize("path", ["", "guide/bid/", "lessons/trumps/", "puzzles/1/", "drives/new/"])
def test_a_page_is_the_servers_but_for_its_addresses(pages, path):
    served = dispatch(PAGES, BrowserServices(), "GET", "/" + path.rstrip("/")).content.decode()
    main = re.compile("<main.*</main>", re.DOTALL)
    written, served = (main.search(html)[0] for html in (pages[SUB_PATH + path], served))
    written = STATIC_ONLY.sub("", written)
    assert ADDRESS.sub("", written).split() == ADDRESS.sub("", served).split()


@pytest.mark.parametrize("game", GAMES)
def test_a_query_that_chooses_a_page_becomes_a_folder(pages, game):
    assert f'href="../../invite/{game}/"' in pages[f"{SUB_PATH}games/{game}/"]


@pytest.mark.parametrize("path", ["invite/", "invite/bid/", "join/", "d/DRIVE/"])
def test_a_page_that_needs_a_server_says_so_and_asks_for_nothing(pages, path):
    html = pages[SUB_PATH + path]
    assert "needs a server" in html
    assert "How to get a server" in html
    assert not re.search("<form|<input|js/(pages/(invite|join)|drive)", html)


def test_only_pages_that_explain_what_needs_a_server_speak_of_one(pages):
    words = re.compile("server|QR code|Wi-Fi|runs Oddtrick|phones? (join|can)", re.IGNORECASE)
    for address, html in pages.items():
        text = re.sub("<[^>]*>", "", html)
        assert not words.search(text) or re.search("needs? a server", text), address


def test_the_owners_path_is_not_published(pages):
    owners = dispatch(PAGES, with_owners_file(), "GET", "/privacy")
    assert b"/home/ann" in owners.content
    assert "/home/ann" not in pages[f"{SUB_PATH}privacy/"]


def test_a_server_has_no_page_for_the_drive_that_stands_for_any():
    assert dispatch(PAGES, BrowserServices(), "GET", "/d/DRIVE/desk").status == 404


def test_no_style_or_script_finds_a_link_by_an_address_that_is_rewritten(folder):
    sources = [*folder.rglob("*.css"), *folder.rglob("*.js")]
    assert len(sources) > 100
    by_address = re.compile(r"""\[href\^?=["']/""")
    assert [file.name for file in sources if by_address.search(file.read_text("utf-8"))] == []


def test_every_picture_that_a_style_names_is_a_file_under_the_sub_path(folder):
    pictures = {
        urljoin(SUB_PATH + sheet.relative_to(folder).as_posix(), address)
        for sheet in folder.rglob("*.css")
        for address in re.findall(r'url\("?([^"#)]+)', sheet.read_text("utf-8"))
    }
    files = {SUB_PATH + file.relative_to(folder).as_posix() for file in folder.rglob("*.svg")}
    assert f"{SUB_PATH}static/art/characters/owl.svg" in pictures
    assert pictures <= files
