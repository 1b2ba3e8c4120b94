import os
import shutil

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import LAPTOP, Visitor
from tests.support.drives import Organiser
from tests.support.running import RunningServer

expect.set_options(timeout=10_000)

# Unlike 127.0.0.1, http://whist.test is denied secure-context features, as a LAN address is.
FLAGS = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP whist.test 127.0.0.1"]


@pytest.fixture
def server(services):
    running = RunningServer(services)
    yield running
    running.stop()


@pytest.fixture
def organise(server):
    """Starts a whist drive on the server."""
    with httpx2.Client(base_url=server.address, verify=False) as client:
        yield lambda players, **order: Organiser(client, players, **order)


@pytest.fixture(scope="package")
def browser():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        # With no path, Playwright uses the Chromium that it installed itself.
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens the table in a fresh browser profile. Any fault in the page fails the test.

    So does a request to any other host.
    """
    visitors = []
    client = httpx2.Client(base_url=server.address, verify=False)  # certificates are slow to load

    def open_table(deal=None, *, size=LAPTOP, path="/", script="", context=None, **settings):
        # Drawing cards in flight with no graphics card is most of a test's time.
        context = {"reduced_motion": "reduce"} | (context or {})
        profile = browser.new_context(viewport=size, base_url=server.address, **context)
        profile.set_default_timeout(10_000)
        visitors.append(Visitor.arrive(profile, client, deal, path, script, settings))
        return visitors[-1]

    yield open_table
    client.close()
    for visitor in visitors:
        visitor.page.context.close()
    asked_for = {request.url for visitor in visitors for request in visitor.requests}
    assert [url for url in asked_for if not url.startswith(f"{server.address}/")] == []
    assert [fault for visitor in visitors for fault in visitor.faults] == []
