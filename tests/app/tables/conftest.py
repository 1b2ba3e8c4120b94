import pytest

from oddtrick.app.tables.service import TableService
from tests.support.party import Clock


@pytest.fixture
def clock(room):
    room.log.clock = Clock()
    return room.log.clock


@pytest.fixture
def timed_room(room, clock):
    """A room that began on the test's clock."""
    return TableService(room.log, room.seeds, room.expert)
