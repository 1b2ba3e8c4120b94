import sys

import pytest

import oddtrick
from oddtrick.arena import entrants
from oddtrick.arena.failures import BotFailure
from oddtrick.arena.match import play_match
from oddtrick.arena.terms import MatchTerms
from oddtrick.engine import back_ends
from tests.arena.entrants import named

SLOW_TO_LOAD = """
import pathlib, time
from oddtrick.bots.levels import SteadyBot

cache = pathlib.Path(__file__).with_name("cache")
if not cache.exists():
    time.sleep(0.5)
    with cache.open("a") as file:
        file.write("compiled ")
"""


def test_any_number_of_workers_gives_the_same_edge_on_every_board():
    terms = MatchTerms(named("chatty"), "random", 6, 5)
    one, two = (play_match(terms, workers).edges for workers in (1, 2))
    assert one == two
    assert len(set(one)) > 1


def test_a_death_leaves_the_same_record_as_a_crash_in_that_position():
    with pytest.raises(BotFailure) as crash:
        play_match(MatchTerms("steady", named("crashes"), 4, 1, "bid"))
    with pytest.raises(BotFailure, match=r"On board 1, .* died, with exit code 7") as death:
        play_match(MatchTerms("steady", named("dies"), 4, 1, "bid"), 2)
    assert death.value.record == crash.value.record


def test_one_worker_loads_the_bots_before_the_others_start(tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_TO_LOAD, "utf-8")
    play_match(MatchTerms("slow:SteadyBot", "random", 2, 1, folder=str(tmp_path)), 2)
    assert (tmp_path / "cache").read_text("utf-8") == "compiled "


def test_a_death_while_loading_is_told_apart(tmp_path):
    (tmp_path / "fatal.py").write_text("import os; os._exit(3)", "utf-8")
    with pytest.raises(
        oddtrick.OddtrickError, match="being loaded, a worker died, with exit code 3"
    ):
        play_match(MatchTerms("fatal:bot", "random", 2, 1, folder=str(tmp_path)), 2)


@pytest.mark.parametrize(
    ("boards", "installed", "expected"),
    [(1, True, "in_wasmtime"), (2, True, "in_numba"), (2, False, "in_wasmtime")],
)
def test_the_expert_is_warmed_up_before_play_and_on_numba_only_for_a_long_match(
    boards, installed, expected, monkeypatch
):
    def note(event):
        events.append((event, back_ends.current().__name__.rpartition(".")[2]))

    events = []
    monkeypatch.setitem(entrants.BOTS, "expert", entrants.BOTS["random"])
    monkeypatch.setattr(entrants, "LONG_MATCH", 2)
    monkeypatch.setattr(entrants, "warm_up", lambda: note("warm"))
    if not installed:
        monkeypatch.delattr(back_ends, "in_numba", raising=False)
        monkeypatch.setitem(sys.modules, "oddtrick.engine.back_ends.in_numba", None)
    play_match(MatchTerms("steady", "expert", boards, 1), 0, lambda: note("board"))
    assert events == [("warm", expected)] + [("board", expected)] * boards
    assert back_ends.current() is back_ends.webassembly()
