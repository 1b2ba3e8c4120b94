"""What the real command leaves on the disk, and for how long."""

import re
import shutil
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import httpx2
import pytest

from tests.support.drives import Organiser
from tests.support.processes import serving
from tests.support.stand_in import eventually

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform == "win32", reason="uses signals")]
PLAYERS = ["Zebedee Quill", "Ann", "Bob", "Cy"]


def drives_in_a_copy_of(file):
    copy = shutil.copy(file, file.parent.parent / "copy.db")
    with suppress(sqlite3.Error), closing(sqlite3.connect(copy)) as db:
        return db.execute("SELECT count(*) FROM drives").fetchone()[0]


@pytest.fixture
def running(tmp_path):
    file = tmp_path / "data" / "whist.db"
    with (
        serving("--port", 0, "--no-browser", "--db", file) as (process, address, _),
        httpx2.Client(base_url=address, verify=False) as client,
    ):
        Organiser(client, PLAYERS)
        yield process, client, file


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_stopped_server_leaves_one_file_that_holds_everything(running, name):
    process, _, file = running
    process.send_signal(getattr(signal, name))
    assert process.wait(20) == 0
    assert list(file.parent.iterdir()) == [file]
    assert drives_in_a_copy_of(file) == 1


def test_the_one_file_holds_everything_after_a_moment_even_while_a_monitor_asks(running):
    _, client, file = running
    eventually(lambda: client.get("/health") and drives_in_a_copy_of(file) == 1, seconds=20)


def test_deleting_what_the_privacy_page_names_erases_everything_even_after_a_crash(running):
    process, client, file = running
    named = re.findall(r"<li><code>(.*?)</code>", client.get("/privacy").text)
    assert str(file) not in client.get("/privacy", headers={"Via": "a proxy"}).text
    process.kill()
    process.wait()
    for path in named:
        Path(path).unlink(missing_ok=True)
    assert list(file.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ("", "until the database is erased"),
        ("--url https://whist.example.org", "for 365 days after it was last opened"),
        ("--url https://whist.example.org --keep-days 0", "until the database is erased"),
        ("--keep-days 1", "for 1 day after it was last opened"),
    ],
)
def test_the_privacy_page_says_how_long_tables_are_kept_here(tmp_path, options, kept):
    usual = ("--port", 0, "--no-browser", "--db", tmp_path / "a.db")
    with serving(*usual, *options.split()) as (_, address, _):
        assert f"<strong>{kept}</strong>" in httpx2.get(f"{address}privacy", verify=False).text
