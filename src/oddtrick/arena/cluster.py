"""Playing boards on a Dask cluster.

Each task plays a batch in a fresh process, just as a local worker would. So no bot can bring down
a Dask worker, and none is left loaded there for a later match to find.
"""

import logging
import math
from collections.abc import Callable, Generator
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from oddtrick.arena.boards import BoardResult
from oddtrick.arena.bot_bundle import BotBundle, pack, unpack
from oddtrick.arena.entrants import LONG_MATCH
from oddtrick.arena.terms import MatchTerms
from oddtrick.arena.workers import play_on_workers
from oddtrick.rules.errors import OddtrickError, quoted

TIMEOUT = 10.0  # seconds for the scheduler to answer, and then for it to have a worker
BATCHES_A_THREAD = 4  # more would share the work more evenly, but each loads the bots anew
LARGEST_BATCH = 250
LOADING = "Loading the expert on each machine. Where Numba must compile it, that can take a minute."


def play_on_cluster(
    terms: MatchTerms, address: str, notify: Callable[[str], object]
) -> Generator[BoardResult, None, None]:
    bundle = pack(terms)
    with _connected(address) as client:
        try:
            yield from _play(client, terms, bundle, notify)
        except OddtrickError:
            raise
        except Exception as error:  # Dask passes on whatever went wrong on any machine
            raise OddtrickError(
                f"The cluster at {address} could not play the match. Its scheduler and workers "
                f"must stay up, and have Oddtrick installed. {type(error).__name__}: {error}"
            ) from None


def _connected(address: str) -> Any:
    host, _, port = address.rpartition("://")[2].rpartition(":")
    if not (host and port.isdecimal()):  # given less, Dask guesses, or starts a cluster of its own
        raise OddtrickError(
            f"Give a scheduler's address, such as tcp://127.0.0.1:8786, not {quoted(address)}."
        )
    try:
        import distributed
    except ImportError:
        raise OddtrickError(
            "A cluster needs Dask, which is not installed. Install Oddtrick with its `cluster` "
            "extra, or add Dask with `pip install 'dask[distributed]'`."
        ) from None
    dask: Any = distributed
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # we word its errors
    try:
        return dask.Client(address, timeout=TIMEOUT, set_as_default=False)
    except Exception as error:
        raise OddtrickError(f"No Dask scheduler answered at {address}: {error}") from None


def _play(
    client: Any, terms: MatchTerms, bundle: BotBundle, notify: Callable[[str], object]
) -> Generator[BoardResult, None, None]:
    try:
        client.wait_for_workers(1, timeout=TIMEOUT)
    except TimeoutError:
        raise OddtrickError("The cluster's scheduler answered, but it has no workers.") from None
    threads = client.nthreads()
    one_a_machine = {address.rpartition(":")[0]: address for address in threads}.values()

    def on_each_machine(*job: object) -> list[Any]:
        futures = [
            client.submit(*job, workers=[each], allow_other_workers=True, pure=False)
            for each in one_a_machine
        ]
        return [_unwrapped(future) for future in futures]

    if others := set(on_each_machine(version, "oddtrick")) - {version("oddtrick")}:
        raise OddtrickError(
            f"This is Oddtrick {version('oddtrick')}, but the cluster has {min(others)}."
        )
    if "expert" in terms.bots.values() and terms.boards >= LONG_MATCH:
        notify(LOADING)  # a worker's own notice goes only to its log
    sent = client.submit(dict, list(bundle.items()), pure=False)
    on_each_machine(_play_batch, terms, sent, 0, 0)  # it loads the bots, so each compiles once

    size = min(LARGEST_BATCH, math.ceil(terms.boards / BATCHES_A_THREAD / sum(threads.values())))
    for batch in [
        client.submit(_play_batch, terms, sent, first, size, priority=-first, pure=False)
        for first in range(0, terms.boards, size)
    ]:
        yield from _unwrapped(batch)


def _unwrapped(future: Any) -> Any:
    if isinstance(answer := future.result(), OddtrickError):
        raise answer
    return answer


def _play_batch(
    terms: MatchTerms, bundle: BotBundle, first: int, size: int
) -> list[BoardResult] | OddtrickError:
    """A failure is returned, since Dask would log one that was raised as a fault of its own."""
    from distributed import Reschedule, get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    def check() -> None:  # Dask cannot stop a task that has begun, and only marks it
        if task.state == "cancelled" or worker.status.name in ("closing", "closed"):
            raise Reschedule

    numbers = range(terms.boards)[first : first + size]
    with TemporaryDirectory(prefix="oddtrick-") as folder:
        unpack(bundle, Path(folder))
        try:
            return list(play_on_workers(replace(terms, folder=folder), numbers, 1, check))
        except OddtrickError as error:
            return error
