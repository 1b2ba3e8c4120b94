import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from oddtrick.app.errors import StorageFailure
from oddtrick.server.storage.batches import Batches
from oddtrick.server.storage.database import open_database
from oddtrick.server.storage.transactions import Transactions


@pytest.fixture
def db(tmp_path):
    db = Transactions(open_database(tmp_path / "whist.db"))
    with db.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE numbers (number INTEGER CHECK (number < 100))")
    yield db
    db.engine.dispose()


def write_behind_a_slow_one(db, numbers):
    """Each number's outcome, and how many commits there were. A zero is declined."""
    batches, begun, commits = Batches(db), threading.Event(), []
    sa.event.listen(db.engine, "commit", commits.append)

    def slow(_):
        begun.set()
        while len(batches._waiting) < len(numbers):
            time.sleep(0.001)
        return True

    def adding(number):
        insert = f"INSERT INTO numbers SELECT {number} WHERE {number}"
        return lambda connection: connection.exec_driver_sql(insert).rowcount == 1

    with ThreadPoolExecutor(1 + len(numbers)) as threads:
        threads.submit(batches.commit, slow)
        begun.wait()
        writes = [threads.submit(batches.commit, adding(number)) for number in numbers]
    return [type(w.exception()) if w.exception() else w.result() for w in writes], len(commits)


def stored(db):
    with db.reading() as connection:
        return sorted(connection.exec_driver_sql("SELECT number FROM numbers").scalars())


def test_writes_that_wait_share_one_commit_and_each_has_its_own_result(db):
    assert write_behind_a_slow_one(db, [1, 0, 2, 3]) == ([True, False, True, True], 2)
    assert stored(db) == [1, 2, 3]


def test_a_write_that_fails_neither_loses_nor_doubles_the_others(db):
    outcomes, _ = write_behind_a_slow_one(db, [1, 100, 2])
    assert outcomes == [True, StorageFailure, True]
    assert stored(db) == [1, 2]
