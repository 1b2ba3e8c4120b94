import signal
import socket
import subprocess
import sys
import time

import httpx2
import pytest

from tests.support.processes import COMMAND, serving
from tests.support.seated import Seated
from tests.support.stand_in import eventually

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses XDG folders and signals")


@on_linux
def test_the_bare_command_keeps_its_data_in_the_data_folder_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part; mv {opened}.part {opened}', "utf-8")
    browser.chmod(0o755)
    with serving(BROWSER=str(browser), XDG_DATA_HOME=str(tmp_path)) as (process, address, _):
        assert address.startswith("http://127.0.0.1:")
        assert "Learn and play whist" in httpx2.get(address).text
        for _ in range(200):
            if opened.exists():
                break
            time.sleep(0.05)
        assert opened.read_text("utf-8").strip() == address
        process.send_signal(signal.SIGINT)
        assert process.wait(10) == 0
    assert (tmp_path / "oddtrick" / "oddtrick.sqlite3").exists()


def test_a_busy_port_is_passed_over(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        options = ("--port", port, "--no-browser", "--db", tmp_path / "a.db")
        with serving("serve", *options) as (_, address, printed):
            assert f"Port {port} is busy" in printed
            assert httpx2.get(address).status_code == 200


def test_a_deal_goes_on_after_the_server_is_killed(tmp_path):
    options = ("serve", "--port", 0, "--no-browser", "--db", f"sqlite:///{tmp_path}/a.db")
    with serving(*options) as (process, address, _), httpx2.Client(base_url=address) as client:
        me = Seated.at_new_table(client)
        acknowledged = [me.move() for _ in range(5)][-1]
        process.kill()
    with serving(*options) as (_, address, _), httpx2.Client(base_url=address) as me.client:
        assert me.state == acknowledged
        assert sum(me.finish_deal()["tricks"].values()) == 13


@pytest.mark.long
@on_linux
def test_the_real_expert_plays_and_advises_while_the_server_loads_no_engine(tmp_path):
    report = "import atexit, sys; atexit.register(lambda: print('numpy' in sys.modules)); "
    command = (sys.executable, "-c", report + "from oddtrick.cli import app; app()")
    options = ("--port", 0, "--no-browser", "--db", tmp_path / "a.db")
    with (
        serving(*options, command=command) as (process, address, _),
        httpx2.Client(base_url=address, timeout=60) as client,
    ):
        me = Seated.at_new_table(client, seats=["expert", "club", "me", "steady"])
        eventually(lambda: me.post("ask-expert").status_code != 429 or time.sleep(1))
        figures = me.feed["frames"][-1]["figures"]
        assert {figure["move"] for figure in figures} == set(me.state["legal_moves"])
        me.move()
        assert len(me.await_turn()["history"]) >= 4
        assert me.feed["notice"] is None
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().split()[-1] == "False"  # read until the worker has gone too
        assert process.wait() == 0


def test_a_damaged_database_gets_a_sentence_and_no_traceback(tmp_path):
    (tmp_path / "a.db").write_bytes(b"not whist" * 99)
    run = subprocess.run([*COMMAND, "--db", tmp_path / "a.db"], capture_output=True, timeout=60)
    assert run.returncode == 1
    assert run.stderr.decode().startswith("Cannot use the database")
    assert b"left untouched" in run.stderr


@on_linux
def test_with_lan_the_server_answers_beyond_127_0_0_1(tmp_path):
    options = ("--lan", "--port", 0, "--no-browser", "--db", tmp_path / "a.db")
    with serving("serve", *options) as (_, address, _):
        told = httpx2.get(address.replace("0.0.1", "0.0.2") + "api/network", trust_env=False)
        assert told.json() == {"open": True, "may_switch": False, "addresses": []}


@pytest.mark.long
@on_linux
def test_a_second_start_opens_the_copy_that_has_the_same_database(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}', "utf-8")
    browser.chmod(0o755)
    with serving("--port", 0, "--no-browser", "--db", tmp_path / "a.db") as (_, first, _):
        port = httpx2.URL(first).port
        again = serving("--port", port, "--db", "a.db", cwd=tmp_path, BROWSER=str(browser))
        with again as (process, address, printed):
            assert (address, "already running" in printed, process.wait(20)) == (first, True, 0)
        assert opened.read_text("utf-8").strip() == first
        with serving("--port", port, "--no-browser", "--db", tmp_path / "b.db") as (_, other, _):
            assert other != first


def test_of_two_started_together_one_serves_and_the_other_points_to_it(tmp_path):
    command = [*COMMAND, "--port", "0", "--no-browser", "--db", tmp_path / "a.db"]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") for _ in range(2)]
    try:
        second, first = sorted(process.stdout.readline() for process in both)
        assert second == first.replace("ready", "already running")
    finally:
        for process in both:
            process.kill()
            process.communicate()
