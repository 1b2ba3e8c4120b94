"""The real command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

COMMAND = (sys.executable, "-m", "oddtrick")


@contextmanager
def serving(*arguments, command=COMMAND, cwd=None, **environment):
    """The process, its address, and what it printed on starting."""
    with subprocess.Popen(
        [*command, *map(str, arguments)],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | environment,
        cwd=cwd,
    ) as process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if address := re.search(r"http://\S+", line):
                    break
            else:
                raise AssertionError(f"The server did not start: {printed}")
            yield process, address[0], printed
        finally:
            process.kill()
