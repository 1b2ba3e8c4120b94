import os
import subprocess
import sys

import pytest

from oddtrick.engine.back_ends import numba_cache
from oddtrick.engine.back_ends.in_numba import dispatcher_of
from oddtrick.engine.bits import size
from oddtrick.engine.compiling import inner


@inner
def weighed(cards, weight):
    return size(cards) * weight


def total(cards):
    return weighed(cards, 1) + weighed(cards, 10)


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDTRICK_CACHE", str(tmp_path))
    return tmp_path


def run():
    """As a new process would."""
    dispatcher = dispatcher_of.__wrapped__(total)
    assert dispatcher(0b1011) == 33
    return "loaded" if dispatcher.stats.cache_hits else "compiled"


def test_a_helper_is_compiled_once_whatever_its_constants(root):
    assert run() == "compiled"
    assert len(weighed.dispatcher.signatures) == 1


def test_the_first_process_says_that_it_compiles_and_the_second_loads_in_silence(root):
    command = [sys.executable, "-c", "from tests.engine.test_numba_cache import *; print(run())"]
    runs = [subprocess.run(command, capture_output=True, text=True) for _ in range(2)]
    assert [(each.stdout.strip(), each.stderr.strip()) for each in runs] == [
        ("compiled", numba_cache.COMPILING),
        ("loaded", ""),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:-1],
        lambda content: bytes(len(content)),
        lambda content: content[:900] + bytes([content[900] ^ 1]) + content[901:],
    ],
    ids=["empty", "half", "short", "zeros", "one bit"],
)
def test_a_damaged_file_is_compiled_again_and_replaced(damage, root):
    run()
    [file] = root.glob("engine-*/*")
    file.write_bytes(damage(file.read_bytes()))
    assert [run(), run()] == ["compiled", "loaded"]


def test_a_cache_that_cannot_be_written_is_done_without(root, monkeypatch):
    (root / "file").touch()  # not even an administrator can make a folder inside a file
    monkeypatch.setenv("ODDTRICK_CACHE", str(root / "file" / "cache"))
    assert [run(), run()] == ["compiled", "compiled"]


def test_old_caches_are_pruned_and_nothing_else(root):
    names = ["engine-notes", "other", *(f"engine-{number:016x}" for number in range(4))]
    for age, name in enumerate(names):
        (root / name / "inside").mkdir(parents=True)
        os.utime(root / name, (age, age))
    run()
    kept = {*names[:2], *names[-2:], numba_cache.cache_folder().name}
    assert {each.name for each in root.iterdir()} == kept


def test_an_edit_to_any_of_the_engines_sources_changes_the_cache_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba_cache, "ENGINE", tmp_path)
    helper = tmp_path / "solver" / "helper.py"
    helper.parent.mkdir()
    folders = []
    for text in ("LIMIT = 1", "LIMIT = 2", "LIMIT = 1"):
        helper.write_text(text, "utf-8")
        folders.append(numba_cache._folder_name.__wrapped__())
    assert folders[0] == folders[2] != folders[1]
