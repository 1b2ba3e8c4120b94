from oddtrick.server.storage.table_log import SqlTableLog
from oddtrick.server.storage.visits import LEASE_SECONDS, Visits
from tests.support.party import Clock


def test_entries_are_renewed_changed_and_put_back_once_swept_away(engine):
    log = SqlTableLog(engine, clock := Clock())
    here, there = Visits(log.db, clock), Visits(log.db, clock)

    def seen_after(seconds, **present):
        clock.now += seconds
        log.forget_idle_tables()
        here.record(present, ())
        clock.now += LEASE_SECONDS - 1
        return {table: "".join(sorted(who)) for table, who in there.elsewhere({*"abc"}).items()}

    assert seen_after(0, a="NS", b="E", c="W") == {"a": "NS", "b": "E", "c": "W"}
    assert seen_after(0, a="SN", b="EW", c="") == {"a": "NS", "b": "EW"}
    assert seen_after(2, a="NS", b="EW") == {"a": "NS", "b": "EW"}
    assert seen_after(0, a="NS") == {"a": "NS"}
