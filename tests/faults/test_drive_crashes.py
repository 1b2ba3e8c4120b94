"""The server dies while every table is sending its score."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx2

from tests.support.drives import Organiser
from tests.support.stand_in import eventually

TABLES = 60


def test_every_acknowledged_score_survives_a_kill(start_workers, either_database):
    (worker,) = start_workers(1, either_database)
    drive, acknowledged = Organiser(worker.client, TABLES * 4), {}

    def send(hand, table):
        with suppress(httpx2.TransportError):
            drive.enter(hand, table, tricks := (hand + table) % 14).raise_for_status()
            acknowledged[hand, table] = tricks

    for hand in (1, 2):
        with ThreadPoolExecutor(4) as threads:
            sent = [threads.submit(send, hand, table) for table in range(1, TABLES + 1)]
            eventually(lambda hand=hand: (hand, 5) in acknowledged)
            worker.kill()
        assert [sending.exception() for sending in sent] == [None] * TABLES
        worker.start_again()
        for (number, table), tricks in acknowledged.items():
            results = drive.ask("GET", f"/hands/{number}").json()["results"]
            assert results[table - 1]["ns_tricks"] == tricks
        drive.play(*((hand + table) % 14 for table in range(1, TABLES + 1)))

    assert len(acknowledged) < 2 * TABLES
    before = drive.view
    worker.kill()
    worker.start_again()
    assert drive.view == before
    assert worker.log == ""
