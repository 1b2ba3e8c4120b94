"""The whole application through its route table alone, as a browser's worker would run it."""

import subprocess
import sys

from tests.support.paths import ROOT


def test_the_application_needs_no_thread_process_database_or_web_framework():
    """In a new interpreter, since this one has already loaded all of those."""
    command = [sys.executable, "-m", "tests.app.without_a_server"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    assert run.stdout.split() == ["games", "lesson", "review", "drive", "refusals"]
