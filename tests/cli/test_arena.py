import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from oddtrick.cli import app
from tests.arena.entrants import named
from tests.support.processes import COMMAND

MANUAL = (Path(__file__).parents[2] / "docs/arena.md").read_text("utf-8")
EXAMPLE_BOT, REPLAY = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and a pseudo-terminal")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def arena(arguments):
    return CliRunner().invoke(app, ["arena", *arguments.split()], catch_exceptions=False)


def started(arguments, **streams):
    command = [*COMMAND, "arena", *arguments.split()]
    return subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True, **streams)


def test_the_manuals_bot_plays_a_match():
    Path("mybot.py").write_text(EXAMPLE_BOT, "utf-8")
    (arguments,) = re.findall(r"^oddtrick arena (mybot.*)", MANUAL, re.MULTILINE)
    run = arena(f"{arguments} --workers 1")
    assert len(EXAMPLE_BOT.splitlines()) <= 20
    assert run.stdout.startswith("mybot:TrumpLeader v steady: classic, 20 boards, seed 1\nEdge ")
    assert "Edge +0.000" not in run.stdout


def test_a_crash_leaves_a_record_that_the_manuals_recipe_replays():
    Path("mybot.py").write_text(EXAMPLE_BOT.replace("TJQKA", ""), "utf-8")
    run = arena("mybot:TrumpLeader steady --seed 1 --workers 1 --json")
    assert (run.exit_code, run.stdout) == (1, "")
    assert re.search(r"crashed: ValueError.*mybot.py, line 20", run.stderr)
    assert run.stderr.strip().endswith("arena-failure-1.json")
    seed = re.search(r"The bot's seed was (\d+)", run.stderr)[1]
    replay = [sys.executable, "-c", REPLAY.replace("12345", seed)]
    assert b"ValueError: substring not found" in subprocess.run(replay, capture_output=True).stderr


def test_a_house_rule_may_be_a_fraction():
    rule = "--option overtrick_value=1/6"
    run = arena(f"steady random --game solo --boards 1 --workers 1 --json {rule}")
    assert json.loads(run.stdout)["options"]["overtrick_value"] == 1 / 6


def test_the_json_gives_the_terms_and_is_documented():
    rules = "--option jokers=0 --option losing_score=null --option score_bid_only=true"
    run = arena(f"steady random --game bid --partner club --boards 2 --workers 1 --json {rules}")
    result = json.loads(run.stdout)
    chosen = [result["options"][name] for name in ("jokers", "losing_score", "score_bid_only")]
    assert (result["boards"], chosen) == (2, [0, None, True])
    assert [bot["name"] for bot in result["bots"].values()] == ["steady", "random", "club"]
    assert result["seed"] > 10**6  # a fresh one, which no bot could guess
    assert result["ci95"] > 0
    keys = [*result, *result["bots"], *result["bots"]["a"]]
    assert [key for key in keys if f"`{key}`" not in MANUAL] == []


@on_posix
def test_the_progress_bar_and_a_bots_chatter_stay_out_of_the_json(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    with started(f"{named('chatty')} steady --boards 2 --workers 1 --json", stderr=terminal) as run:
        assert json.loads(run.stdout.read())["boards"] == 2
    shown = b""
    while b"2/2" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"Hello from Python" in shown
    assert b"Hello from C" in shown


@on_posix
@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_no_worker_outlives_a_stopped_match_even_if_its_bot_hangs(stop):
    with started(f"{named('hangs')} steady --workers 1", stderr=subprocess.PIPE) as run:
        while not any(Path().glob("hung-*")):
            assert run.poll() is None
            time.sleep(0.05)
        if stop == "kill":
            run.kill()
        else:
            os.killpg(run.pid, signal.SIGINT)
        printed = run.communicate(timeout=30)  # the worker holds stderr open while it lives
    if stop == "ctrl-c":
        assert (run.returncode, *printed) == (
            130,
            b"",
            b"The match was stopped, and has no result.\n",
        )
    assert not any(Path().glob("arena-failure-*"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("stedy random", "There is no bot 'stedy'. Choose from: random, steady"),
        ("steady random --game bridge", "There is no game 'bridge'"),
        ("steady random --boards 0", "at least one board"),
        ("steady random --workers 0", "at least one worker"),
        ("steady random --option honours", "name=value"),
        ("steady random --option target_score=0", "from 1 to 100"),
        ("steady random --game solo --option overtrick_value=1/0", "from 0 to 1"),
        (f"steady nowhere:make --boards {10**30} --workers 1", "There is no module nowhere"),
        ("steady random --option honours=true --option honours=false", "cannot be both"),
        ("steady random --game solo --partner club", "no fixed partners"),
        ("steady random --workers 2 --cluster nowhere", "not both"),
        ("steady random --cluster nowhere", "Give a scheduler's address"),
        ("mybot.py:make steady --workers 1", "Leave out the .py"),
    ],
)
def test_bad_input_gets_a_sentence(arguments, message):
    run = arena(arguments)
    assert (run.exit_code, run.stdout) == (1, "")
    assert message in run.stderr
