"""The engine's back ends, and the cost of its first use, for the benchmarks that report them."""

import statistics
import subprocess
import sys
import time
from contextlib import suppress

from oddtrick.bots.expert.warm_up import warm_up
from oddtrick.engine import back_ends
from oddtrick.rules.errors import OddtrickError

STARTS = 5


def ready_back_ends() -> dict[str, back_ends.BackEnd]:
    """Each is loaded or compiled already."""
    found = {"wasmtime": back_ends.webassembly()}
    with suppress(OddtrickError):
        found["Numba"] = back_ends.numba()
    for back_end in found.values():
        with back_ends.running_on(back_end):
            warm_up()
    return found


def first_use(statement: str) -> str:
    """From starting a process to the end of `statement`, which may use `game`. None is cached."""
    memory = "import psutil; print(psutil.Process().memory_info().rss)"
    script = f"import oddtrick, time; game = oddtrick.new_game(seed=0); {statement}"
    seconds = []
    for _ in range(STARTS):
        start = time.time()
        command = [sys.executable, "-c", f"{script}; print(time.time()); {memory}"]
        end, resident = map(float, subprocess.check_output(command).split())
        seconds.append(end - start)
    return f"median {statistics.median(seconds):.2f} s, {resident / 1e6:.0f} MB resident"
