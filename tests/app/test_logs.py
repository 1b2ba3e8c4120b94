"""What the application counts on in any home's logs."""

import pytest
from msgspec.structs import asdict

from oddtrick.app.drives.live_drive import DriveSummary
from oddtrick.app.protocols import DAY
from oddtrick.browser.logs import BrowserDriveLog, BrowserTableLog
from oddtrick.browser.mirror import Mirror
from oddtrick.server.storage.drive_log import SqlDriveLog
from oddtrick.server.storage.table_log import SqlTableLog
from tests.support.party import Clock

A, B, C = {"n": 1}, {"n": [2]}, {"n": "Zoë"}


@pytest.fixture(params=["browser", "sql"])
def tables(request, engine):
    if request.param == "browser":
        return BrowserTableLog(Mirror(), Clock())
    return SqlTableLog(engine, Clock())


@pytest.fixture(params=["browser", "sql"])
def drives(request, engine):
    if request.param == "browser":
        return BrowserDriveLog(Mirror(), Clock())
    return SqlDriveLog(SqlTableLog(engine).db, Clock())


def test_of_two_writes_after_one_version_only_the_first_lands(tables):
    assert [tables.append("t", 0, [e], checkpoint=True) for e in (A, B)] == [True, False]
    assert [tables.append("t", 1, [e, e]) for e in (B, C)] == [True, False]
    assert (tables.read("t"), tables.read("other")) == ([(1, A), (2, B), (3, B)], [])


def test_reading_starts_at_the_checkpoint_or_later(tables):
    tables.append("t", 0, [A], checkpoint=True)
    tables.append("t", 1, [B, C], checkpoint=True)
    assert (tables.read("t"), tables.read("t", 3)) == ([(2, B), (3, C)], [(3, C)])


def test_a_code_is_for_one_table_and_rests_when_it_is_idle(tables):
    assert [tables.append(t, 0, [A], checkpoint=True, code="1") for t in "tu"] == [True, False]
    assert (tables.table_with_code("1"), tables.table_with_code("2")) == ("t", None)
    tables.clock.now += DAY + 1
    assert tables.table_with_code("1") is None


def test_owed_moves_are_found_in_order_and_can_be_claimed(tables):
    for table in "ut":
        tables.clock.now += 1
        tables.append(table, 0, [A], checkpoint=True, bot_to_move=True)
    assert tables.with_bot_to_move() == ["u", "t"]
    assert tables.claim("t", 3)
    tables.release("t")
    assert tables.claim("t", 3)
    tables.append("t", 1, [B], deadline=tables.clock.now + 5)
    assert (tables.with_bot_to_move(), tables.overdue()) == (["u"], [])
    assert not tables.claim("t", 3)
    tables.clock.now += 5
    assert tables.overdue() == ["t"]


def test_only_one_server_can_claim_a_move(engine):
    tables = SqlTableLog(engine, Clock())
    tables.append("t", 0, [A], checkpoint=True, bot_to_move=True)
    assert [tables.claim("t", 3), tables.claim("t", 3)] == [True, False]


def test_a_drive_takes_each_version_once_and_lists_the_latest_first(drives):
    for drive, after, events in (("d", 0, [A]), ("e", 0, [A, B]), ("d", 1, [B, C])):
        drives.clock.now += 1
        summary = DriveSummary("Whist", "evening", 0, 8, after + 1, 24, False, False)
        assert drives.append(drive, after, events, asdict(summary), True)
    assert not drives.append("d", 0, [C], {}, True)
    assert not drives.append("d", 2, [C, C], {}, True)
    assert [drives.version(drive) for drive in "dex"] == [3, 2, None]
    assert (drives.read("d", 1, 3), drives.read("d", 2, 2)) == ([A, B, C], [B])
    assert [(each.id, each.hand) for each in drives.latest(5)] == [("d", 2), ("e", 1)]
