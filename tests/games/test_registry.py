"""One registration is all that a game needs, and it costs a program nothing until it is played."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from oddtrick.rules.registry import GAMES, register

WITH_AN_EXTRA_GAME = """
import json
import oddtrick
import tests.support.extra_game
from oddtrick.app.routes import ROUTES
from oddtrick.app.routing import dispatch
from oddtrick.arena.match import play_match
from oddtrick.arena.terms import MatchTerms
from oddtrick.site.routes import PAGES
from oddtrick.study.luck import luck_or_skill
from oddtrick.browser.services import BrowserServices

game = oddtrick.new_game("tiny", seed=1)
levels = dict(zip("NESW", ("random", "steady", "club", "expert")))
hint = oddtrick.hint(game.view(game.turn)).text
while game.turn:
    game = game.play(oddtrick.bot(levels[game.turn]).advise(game.view(game.turn)).move)
services = BrowserServices()
pages = ("/", "/games", "/games/tiny", "/guide", "/guide/tiny", "/invite?game=tiny")
print(json.dumps({
    "hint": hint,
    "points": game.scores["N"] + game.scores["E"],
    "stored": oddtrick.from_record(game.record()) == game,
    "luck": luck_or_skill(game, "S", dict.fromkeys("NEW", "steady")).unit,
    "edge": play_match(MatchTerms("steady", "random", boards=20, seed=1, game="tiny")).edge,
    "table": dispatch(ROUTES, services, "POST", "/api/tables", b'{"game": "tiny"}').status,
    "pages": [b"Tiny whist" in dispatch(PAGES, services, "GET", page).content for page in pages],
}))
"""


def printed_by(program):
    root = Path(__file__).parents[2]
    return subprocess.check_output([sys.executable, "-c", program], cwd=root, encoding="utf-8")


def test_a_game_that_only_registers_itself_is_played_coached_measured_and_offered():
    found = json.loads(printed_by(WITH_AN_EXTRA_GAME))
    assert found["hint"].startswith("Play the ")
    assert (found["points"], found["stored"], found["luck"]) == (13, True, "[[round|trick]]")
    assert found["edge"] > 0
    assert found["table"] in (200, 201)
    assert found["pages"] == [True] * 6


def test_importing_oddtrick_loads_only_the_rules_of_each_game():
    loaded = printed_by("import sys, oddtrick; print(*sys.modules)").split()
    parts = {name.split(".", 3)[3] for name in loaded if name.count(".") > 2 and ".games." in name}
    assert parts == {"rules"}
    assert not {"numba", "numpy", "pettingzoo", "oddtrick.coach.commentary"}.intersection(loaded)


def test_two_games_cannot_share_a_name():
    with pytest.raises(ValueError, match="'classic'"):
        register(GAMES["classic"]._replace(lesson_order=1))
