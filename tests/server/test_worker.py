import subprocess
import sys

import pytest

from oddtrick.server.worker import Worker, WorkerFailure

PARENT = """
from oddtrick.server.worker import Worker
Worker().call(exec, "print('busy', flush=True); import time; time.sleep(100)", seconds=100)
"""


@pytest.fixture
def worker():
    started = Worker()
    yield started
    started.kill()


def test_a_busy_worker_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline().strip() == b"busy"
        parent.kill()
        # The worker shares the pipe, so this returns only once it has gone.
        assert parent.communicate(timeout=30)[1] == b""


def test_printing_and_a_failure_leave_the_next_answer_whole(worker):
    assert worker.call(print, "a stray line", seconds=60) is None
    with pytest.raises(WorkerFailure, match="ZeroDivisionError"):
        worker.call(divmod, 1, 0, seconds=60)
    assert worker.call(bytes.upper, b"a\n" * 10**6, seconds=60) == b"A\n" * 10**6


def test_a_worker_for_reviews_loads_neither_the_command_nor_the_routes(worker):
    worker.call(exec, "import oddtrick.app.study.review_work", seconds=60)
    loaded = worker.call(eval, "list(__import__('sys').modules)", seconds=60)
    assert not {"typer", "msgspec", "multiprocessing", "pytest"}.intersection(loaded)
