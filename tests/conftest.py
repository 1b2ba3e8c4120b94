import itertools
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from oddtrick.server.app import create_app
from oddtrick.server.expert import RemoteExpert
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.stand_in import StandIn

TESTS = Path(__file__).parent
HOMES = {"both_homes": {"server", "static"}, "server_only": {"server"}, "static_only": {"static"}}

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A background job ignores Ctrl+C and hang-ups, and so would every command that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)  # unlike SIG_IGN, this is not inherited


def pytest_addoption(parser):
    parser.addoption(
        "--hosting",
        action="store_true",
        help="Run the tests that use a database, on PostgreSQL, and the slow ones in tests/faults.",
    )
    parser.addoption(
        "--static",
        action="store_true",
        help="Run the tests marked both_homes or static_only, on the site in dist/site.",
    )


def pytest_ignore_collect(collection_path, config):
    if config.getoption("static") and collection_path.parent == TESTS:
        return collection_path.name != "browser" or None
    others = {"browser"} if config.getoption("hosting") else {"faults"}
    return (collection_path.parent == TESTS and collection_path.name in others) or None


def homes_of(item):
    """A test's own mark overrules its module's."""
    return next((HOMES[m.name] for m in item.iter_markers() if m.name in HOMES), {"server"})


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        needs, homes = set(item.fixturenames), homes_of(item)
        if ("static" if config.getoption("static") else "server") not in homes:
            return False
        if config.getoption("hosting"):
            return bool(needs & {"database", "postgresql"}) or item.path.parent == TESTS / "faults"
        return "postgresql" not in needs or item.path.parent == TESTS / "faults"

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.fixture(scope="session")
def postgresql():
    """A server that tests share, and so must not stop."""
    from tests.support.postgresql import throwaway_postgresql

    with throwaway_postgresql(fsync="off") as postgresql:
        yield postgresql


@pytest.fixture
def database(request, tmp_path):
    """What `--db` takes, for an empty database: SQLite's, or with `--hosting` PostgreSQL's."""
    if not request.config.getoption("hosting"):
        return str(tmp_path / "whist.db")
    return request.getfixturevalue("postgresql").new_schema()


@pytest.fixture
def engine(database):
    engine = open_database(database)
    yield engine
    engine.dispose()


@pytest.fixture
def search(tmp_path):
    return StandIn(tmp_path)


@pytest.fixture
def services(engine, search):
    return ServerServices(SqlTableLog(engine), itertools.count(11).__next__, RemoteExpert(search))


@pytest.fixture
def client(services):
    with TestClient(create_app(services), base_url="http://127.0.0.1:8713") as client:
        yield client
