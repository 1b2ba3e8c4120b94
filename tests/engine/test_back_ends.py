import gc
import json
import math
import pickle
import re
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import oddtrick
from oddtrick.engine import back_ends
from oddtrick.engine.back_ends import in_wasmtime
from oddtrick.engine.back_ends.wasm_file import WASM_FILE, EngineFault
from oddtrick.engine.exponential import exp
from oddtrick.engine.memory import resident
from oddtrick.engine.playouts.coding import _recode
from oddtrick.rules.registry import GAMES
from tests.engine.answers import answers
from tools import build_engine

RECORDED = json.loads(Path(__file__).with_name("answers.json").read_text("utf-8"))


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_the_committed_engine_was_built_from_these_sources():
    stamp = build_engine.stamp(build_engine.sources())
    assert WASM_FILE.read_bytes().endswith(stamp), "Run `make engine`."


def test_every_entry_point_is_built():
    """One that is missing needs a call in `warm_up`."""
    text = "".join(source.read_text("utf-8") for source in build_engine.sources())
    built = {each.name.rpartition("_")[0] for each in in_wasmtime._compiled()[1].exports}
    assert {"search", "deal"} < set(re.findall(r"@compiled\ndef _?(\w+)", text)) <= built


def test_the_stamp_notices_an_edit_but_not_line_endings(tmp_path):
    stamps = []
    for content in (b"A = 1\nB = 2\n", b"A = 1\r\nB = 2\r\n", b"A = 1\nB = 3\n"):
        (tmp_path / "source.py").write_bytes(content)
        stamps.append(build_engine.stamp([tmp_path / "source.py"]))
    assert stamps[0] == stamps[1] != stamps[2]


def test_wasmtime_gives_the_recorded_answers():
    assert answers() == RECORDED


@pytest.mark.long
@pytest.mark.timeout(400)  # it may have to compile
def test_numba_gives_the_recorded_answers_and_agrees_with_wasmtime_on_other_deals():
    seeds = range(2, 4)
    expected = [RECORDED, *map(answers, seeds)]
    with back_ends.running_on(back_ends.numba()):
        assert [answers(), *map(answers, seeds)] == expected


def test_club_loads_no_numpy_and_the_expert_and_the_solver_no_numba():
    script = """
import sys, oddtrick
from oddtrick.bots.expert.warm_up import warm_up
game = oddtrick.new_game(seed=1)
oddtrick.bot("expert"), oddtrick.bot("club").advise(game.view(game.turn))
print({"numpy", "wasmtime"} & set(sys.modules))
warm_up(), oddtrick.solve(game)
print({"numba", "llvmlite", "wasmtime"} & set(sys.modules))
"""
    assert python("-c", script).stdout.split() == ["set()", "{'wasmtime'}"]


def test_training_without_numba_says_how_to_install_it():
    run = "runpy.run_module('oddtrick.arena.training', run_name='__main__')"
    said = python("-c", f"import runpy, sys; sys.modules['numba'] = None; {run}").stderr
    assert said.startswith("This needs Numba")
    assert "pip install '.[numba]'" in said


def test_a_program_that_holds_on_to_its_modules_ends_in_silence():
    script = "oddtrick.solve(oddtrick.new_game(seed=1)); sys.kept = list(sys.modules.values())"
    ended = python("-c", f"import oddtrick, sys; {script}")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_threads_can_share_the_expert():
    games = [oddtrick.new_game(name, seed=seed) for seed in range(3) for name in GAMES]
    views, advise = [game.view(game.turn) for game in games], oddtrick.bot("expert", 1).advise
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(advise, views)) == list(map(advise, views))


def recoded(which, count=1, dtype=np.int64):
    """The lowest card of the pack becomes the fourth."""
    deals, table = np.ones((count, 1), np.int64), np.full((1, 64), 8, np.int64)
    _recode(deals, table, np.full(count, which, dtype), result := 0 * deals)
    return set(result.flat)


def test_arrays_of_any_size_go_in_and_come_back():
    assert [recoded(0, count) for count in (0, 1, 500_000, 2)] == [set(), {8}, {8}, {8}]


def test_a_fault_is_a_clear_error_that_spoils_no_later_call():
    with pytest.raises(EngineFault, match=r"failed in recode.*out of bounds") as fault:
        recoded(1 << 22)
    assert str(pickle.loads(pickle.dumps(fault.value))) == str(fault.value)
    assert recoded(0) == {8}


def test_an_array_of_another_type_is_refused():
    with pytest.raises(EngineFault, match=r"not built for \(.*int32\[1\]"):
        recoded(0, dtype=np.int32)


def test_a_damaged_engine_is_a_clear_error(tmp_path, monkeypatch):
    (tmp_path / "engine.wasm").write_bytes(WASM_FILE.read_bytes()[:999])
    monkeypatch.setattr(in_wasmtime, "WASM_FILE", tmp_path / "engine.wasm")
    with pytest.raises(oddtrick.OddtrickError, match=r"engine\.wasm, failed to load"):
        in_wasmtime._compiled.__wrapped__()


def test_resident_memory_lasts_as_long_as_any_view_of_it():
    view = resident(((9, 9), np.int64))[0][3:]
    instance = weakref.ref(in_wasmtime._instance_holding(view))
    gc.collect()
    assert instance()
    del view
    gc.collect()
    assert not instance()


def test_exp_is_close_to_the_librarys_and_the_same_for_an_array():
    powers = np.linspace(-100, 100, 401)
    assert exp(powers).tolist() == [exp(power) for power in powers.tolist()]
    assert exp(powers) == pytest.approx(list(map(math.exp, powers)), rel=1e-12, abs=0)
    assert 0 < exp(-math.inf) < 1e-40 < 1e40 < exp(math.inf) < math.inf
