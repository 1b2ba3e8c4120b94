"""The site as plain files under a sub-path. `visit` fails a test if any request leaves it."""

import re

import pytest
from playwright.sync_api import expect
from starlette.responses import Response
from starlette.routing import Mount, Router
from starlette.staticfiles import StaticFiles

from oddtrick.browser.services import BrowserServices
from oddtrick.server.app import create_app
from oddtrick.site.prerender import prerender
from tests.support import running

pytestmark = pytest.mark.long

SUB_PATH = "/some/path"


def static_host(app, folder, missing):
    """It knows only files, but passes what is under `api/` to the application."""

    async def not_found(scope, receive, send):
        missing.append(scope["path"])
        await Response(status_code=404)(scope, receive, send)

    files = Router([Mount(SUB_PATH, StaticFiles(directory=folder, html=True))])

    async def host(scope, receive, send):
        if scope["type"] == "lifespan":
            await app(scope, receive, send)
        elif (path := scope["path"].removeprefix(SUB_PATH)).startswith("/api/"):
            await app(scope | {"path": path}, receive, send)
        elif (folder / path.lstrip("/")).exists():
            await files(scope, receive, send)
        else:
            await not_found(scope, receive, send)

    return host


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    prerender(folder, BrowserServices())
    return folder


@pytest.fixture
def server(services, folder, monkeypatch):
    missing = []

    def behind_a_static_host(*arguments):
        app = create_app(*arguments)
        app.add_middleware(static_host, folder, missing)
        return app

    monkeypatch.setattr(running, "create_app", behind_a_static_host)
    server = running.RunningServer(services)
    server.address += SUB_PATH
    yield server
    server.stop()
    assert missing == []


def follow(me, name):
    me.page.get_by_role("link", name=name).filter(visible=True).first.click()


def test_a_player_plays_reviews_and_learns(visit, server):
    me = visit(path=f"{SUB_PATH}/")
    me.my_turn()
    me.play()
    expect(me["#hand button"]).to_have_count(12)
    me.finish_deal()
    follow(me, "Review")
    expect(me["#narration .felt"]).to_be_visible()
    expect(me["#to-table"]).to_have_attribute("href", f"{server.address}/")
    expect(me["#save"]).to_have_attribute("href", re.compile(f"^{SUB_PATH}/deals/#deal="))

    follow(me, "Learn")
    follow(me, "Start lesson 1")
    expect(me["#play .bubble"]).to_contain_text("Welcome!")

    follow(me, "Guide")
    follow(me, "German whist")
    follow(me, "Play it")
    me.button("Deal the cards").click()
    expect(me["#play .seats > li"]).to_have_count(2)
    assert len(me.cards()) == 13


def test_one_set_of_pages_serves_every_drive(visit, organise):
    drive = organise(8, title="Harvest drive")
    me = visit(path=f"{SUB_PATH}/d/DRIVE/desk/?drive={drive.id}#key={drive.token}")
    expect(me["#drive-title"]).to_have_text("Harvest drive")
    assert drive.token not in me.page.url
    me.page.reload()
    me.button("Standings").click()
    with me.page.expect_download() as downloading:
        follow(me, "Save as CSV")
    assert "P8" in downloading.value.path().read_text("utf-8")

    me.page.goto(me["#open-display"].get_attribute("href"))
    expect(me["main"]).to_contain_text("Harvest drive")

    me.page.goto(f"{SUB_PATH}/drives/rehearse/")
    me["main button.primary"].click()
    expect(me["#demonstration"]).to_be_visible()
    me.button("Print and share").click()
    me.page.goto(me["#table-cards"].get_attribute("href"))
    expect(me["#paper"]).to_contain_text("Table")
    me.page.reload()
    follow(me, "Organiser's page")
    expect(me["#demonstration"]).to_be_visible()
