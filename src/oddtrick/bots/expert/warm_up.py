"""Running every entry point of the engine, which loads it or has Numba compile it."""

from oddtrick.bots.expert.player import appraise, search_of
from oddtrick.engine import back_ends
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import new_game


def load_code() -> None:
    """All that a first search would wait for, except its game's weights."""
    for name in GAMES:
        search_of(name)
    back_ends.current()


def warm_up() -> None:
    for name in GAMES:
        game = new_game(name, seed=0)
        assert game.turn
        appraise(game.view(game.turn), 0)
        if more := search_of(name).warm_up:
            more()
