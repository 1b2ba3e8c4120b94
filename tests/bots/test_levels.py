import subprocess
import sys

import pytest

import oddtrick
from tests.support.positions import play_out


def test_random_reaches_every_card():
    view = oddtrick.new_game(seed=1).view("S")
    assert {oddtrick.bot("random", seed).advise(view).move for seed in range(200)} == {*view.hand}


def test_a_bot_needs_a_name_and_a_turn():
    game = oddtrick.new_game(seed=1)
    with pytest.raises(oddtrick.OddtrickError, match="random, steady"):
        oddtrick.bot("genius")
    with pytest.raises(oddtrick.OddtrickError, match="It is S's turn"):
        oddtrick.bot("steady").advise(game.view("N"))
    with pytest.raises(oddtrick.OddtrickError, match="deal is over"):
        oddtrick.hint(play_out(game).view("N"))


def test_the_library_needs_the_standard_library_alone():
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import oddtrick;"
        "print(oddtrick.hint(oddtrick.new_game(seed=1).view('S')).move)"
    )
    source = oddtrick.__path__[0] + "/.."
    run = subprocess.run([sys.executable, "-S", "-c", script, source], capture_output=True)
    assert run.stdout.decode().strip() == oddtrick.hint(oddtrick.new_game(seed=1).view("S")).move
