import pytest

from oddtrick.server.services import ServerServices
from tests.support.party import Clock


@pytest.fixture
def clock(services):
    services.log.clock = Clock()
    return services.log.clock


@pytest.fixture
def timed_services(services, clock):
    """Services that began on the test's clock."""
    return ServerServices(services.log, services.tables.seeds, services.expert)
