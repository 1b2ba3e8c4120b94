import logging
import socket
import sys
import time

import pytest

from oddtrick import OddtrickError
from oddtrick.arena import cluster
from oddtrick.arena.bot_bundle import pack
from oddtrick.arena.failures import BotFailure
from oddtrick.arena.match import play_match
from oddtrick.arena.terms import MatchTerms
from tests.arena.entrants import named

pytestmark = pytest.mark.long

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")  # it comes with Dask

TERMS = MatchTerms("steady", "random", 3, 1)
PACKAGE = {
    "__init__.py": "",
    "level.txt": "steady",
    ".secret": "",
    "bot.py": """
import pathlib, oddtrick
def make(seed):
    return oddtrick.bot(pathlib.Path(__file__).with_name("level.txt").read_text(), seed)
""",
}


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",  # Dask serves its health checks in any case
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
    )


@pytest.fixture(scope="module")
def running():
    with local_cluster(1) as running:
        yield running


@pytest.fixture
def package(tmp_path):
    (tmp_path / "mine").mkdir()
    for name, text in PACKAGE.items():
        (tmp_path / "mine" / name).write_text(text, "utf-8")
    return MatchTerms("mine.bot:make", "random", 3, 1, folder=str(tmp_path))


def eventually(condition):
    return any(condition() or time.sleep(0.05) for _ in range(600))


def test_a_users_package_is_sent_to_the_cluster_and_gets_the_local_result(
    running, package, monkeypatch
):
    monkeypatch.setattr(cluster, "LARGEST_BATCH", 2)
    monkeypatch.setattr(cluster, "BATCHES_A_THREAD", 1)
    assert play_match(package, running.scheduler_address).edges == play_match(TERMS).edges


def test_a_bot_that_dies_leaves_a_record_and_the_cluster_standing(running):
    with pytest.raises(BotFailure) as crash:
        play_match(MatchTerms("steady", named("crashes"), 1, 1))
    with pytest.raises(BotFailure, match="exit code 7") as death:
        play_match(MatchTerms("steady", named("dies"), 1, 1), running.scheduler_address)
    assert death.value.record == crash.value.record
    assert len(running.scheduler.workers) == 1


@pytest.mark.parametrize("leaver", ["client", "worker"])
def test_a_hung_bot_is_ended_when_nobody_waits_for_its_batch(leaver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with local_cluster(1) as own, distributed.Client(own.scheduler_address) as client:
        batch = client.submit(
            cluster._play_batch, MatchTerms(named("hangs"), "steady", 1, 1), {}, 0, 1
        )
        assert eventually(lambda: any(tmp_path.glob("hung-*"))), batch
        (mark,) = tmp_path.glob("hung-*")
        if leaver == "client":
            client.close()
        else:
            own.sync(own.workers[0].close, executor_wait=False)
        assert eventually(lambda: not psutil.pid_exists(int(mark.name.removeprefix("hung-"))))


def test_a_cluster_with_no_workers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "TIMEOUT", 1)
    with local_cluster(0) as empty, pytest.raises(OddtrickError, match="it has no workers"):
        play_match(TERMS, empty.scheduler_address)


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "TIMEOUT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(OddtrickError, match=f"No Dask scheduler answered at {address}"):
            play_match(TERMS, address)


def test_without_dask_the_extra_is_named(running, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(OddtrickError, match="`cluster` extra"):
        play_match(TERMS, running.scheduler_address)


def test_a_bundle_holds_a_bots_own_files_and_no_others(package, tmp_path):
    for name in ("lone.py", "diary.py"):
        (tmp_path / name).touch()
    terms = MatchTerms(package.a, "lone:make", 1, 1, partner="json:loads", folder=package.folder)
    files = {"/".join(parts) for parts in pack(terms)}
    assert files == {"lone.py", "mine/__init__.py", "mine/bot.py", "mine/level.txt"}


def test_a_bundle_that_is_too_large_is_refused(package, tmp_path):
    (tmp_path / "mine" / "weights").write_bytes(bytes(8 * 10**6))
    with pytest.raises(OddtrickError, match="over 8 MB"):
        pack(package)
