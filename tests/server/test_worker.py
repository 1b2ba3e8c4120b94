import subprocess
import sys

PARENT = """
from oddtrick.server.worker import Worker
Worker().call(exec, "print('busy', flush=True); import time; time.sleep(100)", seconds=100)
"""


def test_a_busy_worker_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"busy"
        parent.kill()
        # The worker shares the pipe, so this returns only once it has gone.
        assert parent.communicate(timeout=30)[0] == b""
