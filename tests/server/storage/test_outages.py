import pytest

from oddtrick.app.errors import StorageFailure
from oddtrick.server.storage import outages
from oddtrick.server.storage.outages import Outages


def test_once_the_database_is_lost_only_one_caller_at_a_time_waits_for_it():
    watch = Outages()
    with watch.connecting(), watch.connecting():
        pass
    with pytest.raises(TimeoutError), watch.connecting():
        raise TimeoutError
    with watch.connecting(), pytest.raises(StorageFailure), watch.connecting():
        pytest.fail("A second caller was left to wait.")
    with watch.connecting(), watch.connecting():
        pass


def test_the_log_gets_a_faults_first_line_and_then_a_rest(caplog, monkeypatch):
    watch = Outages()
    watch.report(OSError("no space left\nDETAIL: Failing row contains (SA)."))
    watch.report(OSError("no space left, again"))
    monkeypatch.setattr(outages, "QUIET_SECONDS", 0)
    watch.report(OSError("still no space"))
    assert caplog.messages == [
        "The database failed: no space left.",
        "The database failed: still no space.",
    ]
