import pytest

import oddtrick
from tests.support.positions import play


@pytest.mark.parametrize(
    ("game", "moves", "move", "rule"),
    [
        ("bid", "pass pass pass", "pass", "dealer must bid"),
        ("bid", "", "2up", "from 3 to 7"),
        ("bid", "4down", "4up", "higher than the last, which is 4down"),
        ("bid", "4down pass pass pass", "uptown", "not a move at this point"),
        ("solo", "", "cop", "accepts another player's prop"),
        ("solo", "pass prop pass pass", "solo", "eldest may only accept"),
        ("solo", "misere", "solo", "higher than the last, which is misere"),
        ("solo", "", "SA", "not a move at this point"),
        ("knockout", "", "knock", "Only a dog"),
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(game, moves, move, rule):
    with pytest.raises(oddtrick.IllegalMove, match=rule):
        play(oddtrick.new_game(game, seed=1), moves).play(move)
