"""Slow tests, with real processes. `make test-hosting` runs them."""

import pytest

from tests.faults.workers import Worker
from tests.support.postgresql import throwaway_postgresql


@pytest.fixture
def start_workers(tmp_path):
    """Starts so many servers, all at the same moment."""
    started = []

    def start(count, database, **environment):
        for number in range(count):
            worker = Worker(tmp_path / f"worker-{number}", database, environment)
            worker.launch()
            started.append(worker)
        for worker in started:
            worker.await_health()
        return started

    yield start
    for worker in started:
        worker.kill()
        worker.client.close()


@pytest.fixture
def own_postgresql():
    """One that a test may stop, with the durability that it has by default."""
    with throwaway_postgresql() as postgresql:
        yield postgresql


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "whist.db")
    return request.getfixturevalue("postgresql").new_schema()
