"""A wheel and a git install, each in a clean venv outside the checkout, serve a whole deal.

Run by `make check-installs`. The git install takes what is committed.
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import httpx2

from oddtrick.study.lessons.catalogue import NAMES
from tests.site.test_site import PAGES
from tests.support.processes import serving
from tests.support.seated import Seated

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "src/oddtrick/site/static"
USING_THE_ENGINE = """
import importlib.util, oddtrick
assert not importlib.util.find_spec("numba")
game = oddtrick.new_game(seed=1)
assert oddtrick.bot("expert").advise(game.view(game.turn)).move in oddtrick.solve(game)
"""
WITHOUT_RL = "import oddtrick; oddtrick.env()"
WITH_RL = """
import oddtrick
env = oddtrick.env(opponents="club")
env.reset(seed=1)
env.step(env.last()[0]["action_mask"].argmax())
"""


def check(source, folder):
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", source], check=True, cwd=folder)
    trained = [path.relative_to(ROOT / "src") for path in (ROOT / "src").rglob("*.npz")]
    assert trained
    assert all(any(folder.glob(f"lib/*/site-packages/{path}")) for path in trained)
    subprocess.run([folder / "bin/python", "-I", "-c", USING_THE_ENGINE], check=True, cwd=folder)
    options = ("--no-browser", "--port", 0, "--db", folder / "whist.db")
    with (
        serving(*options, command=[folder / "bin/oddtrick"], cwd=folder) as (_, address, _),
        httpx2.Client(base_url=address) as client,
    ):
        files = [f"/static/{path.relative_to(STATIC)}" for path in STATIC.rglob("*.*")]
        study = [*(f"/lessons/{name}" for name in NAMES), "/puzzles/250", "/famous/vienna-coup"]
        for path in PAGES + files + study:
            client.get(path).raise_for_status()
        assert sum(Seated.at_new_table(client).finish_deal()["tricks"].values()) == 13
    print(f"The {folder.name} install served every page and a whole deal.")


def check_the_rl_extra(wheel, folder):
    python = [folder / "bin/python", "-I", "-c"]
    refusal = subprocess.run([*python, WITHOUT_RL], capture_output=True, text=True, cwd=folder)
    assert "pip install '.[rl]'" in refusal.stderr
    subprocess.run([folder / "bin/pip", "install", "--quiet", f"{wheel}[rl]"], check=True)
    subprocess.run([*python, WITH_RL], check=True, cwd=folder)
    print("The environment asked for its extra, and played once it had it.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pip_wheel = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps"]
        subprocess.run([*pip_wheel, "--wheel-dir", scratch, ROOT], check=True)
        wheel = next(Path(scratch).glob("*.whl"))
        check(wheel, Path(scratch, "wheel"))
        check_the_rl_extra(wheel, Path(scratch, "wheel"))
        check(f"git+{ROOT.as_uri()}", Path(scratch, "git"))
