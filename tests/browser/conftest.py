from contextlib import closing

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.homes import ServerHome, StaticHome
from tests.browser.visitor import LAPTOP, Visitor, chromium_path
from tests.support.drives import Organiser
from tests.support.paths import ROOT
from tests.support.running import RunningServer
from tests.support.static_host import StaticHost

# Unlike 127.0.0.1, http://whist.test is denied secure-context features, as a LAN address is.
FLAGS = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP whist.test 127.0.0.1"]
# No test runs Python for long enough to repay the optimising compiler, which doubles its start.
FLAGS += ["--js-flags=--liftoff-only --wasm-lazy-validation"]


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
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)


@pytest.fixture(scope="session")
def site_folder():
    folder = ROOT / "dist" / "site"
    assert folder.is_dir(), "Build the site first: python -m tools.site"
    return folder


@pytest.fixture
def static_host(site_folder):
    with StaticHost(site_folder) as host:
        yield host
    assert host.missing == []


@pytest.fixture
def home(request):
    """Where the application runs: on the server, or with `--static` in the browser."""
    if request.config.getoption("static"):
        yield StaticHome(request.getfixturevalue("static_host"))
    else:
        with closing(ServerHome(request.getfixturevalue("server"))) as home:
            yield home


@pytest.fixture
def visit(browser, home):
    """Opens the table in a fresh browser profile. Any fault in a page or a worker fails the test.

    So does a request to any other host. There is no service worker unless `offline=True`.
    """
    visitors, addresses = [], set()

    def open_table(
        deal=None, *, size=LAPTOP, path="/", script="", context=None, offline=False, **settings
    ):
        # Drawing cards in flight with no graphics card is most of a test's time.
        context = {"reduced_motion": "reduce"} | (context or {})
        profile = browser.new_context(viewport=size, base_url=home.address, **context)
        addresses.add(f"{home.address}/")
        profile.set_default_timeout(home.patience_ms)
        if not offline:
            profile.add_init_script("delete Navigator.prototype.serviceWorker")
        visitors.append(Visitor(profile.new_page(), home))
        visitors[-1].arrive(deal, path, script, settings)
        return visitors[-1]

    expect.set_options(timeout=home.patience_ms)
    yield open_table
    for visitor in visitors:
        visitor.page.context.close()
    asked_for = {request.url for visitor in visitors for request in visitor.requests}
    assert [url for url in asked_for if not url.startswith(tuple(addresses))] == []
    assert [fault for visitor in visitors for fault in visitor.faults] == []
