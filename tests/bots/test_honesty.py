"""No bot peeks: wherever the cards that its seat cannot see may lie, its advice is the same."""

import random

import pytest

import oddtrick
from oddtrick.bots.levels import BOTS
from oddtrick.rules.registry import GAMES
from tests.support.hidden_cards import with_hidden_cards_redealt
from tests.support.positions import positions


def choices_in(name, number, seed=3):
    """Positions with a choice, evenly spaced from the first move of a deal."""
    games = positions(oddtrick.new_game(name, seed=seed), seed, steady=0.8)
    choices = [game for game in games if len(game.legal_moves) > 1]
    return [choices[n * len(choices) // number] for n in range(number)]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", BOTS)
def test_redealing_the_hidden_cards_changes_no_advice(level, name):
    number = 8
    if level == "expert":
        number = 3  # each is searched three times
    veteran, chance, changed = oddtrick.bot(level, seed=5), random.Random(0), 0
    for game in choices_in(name, number):
        seat = game.turn
        advice = veteran.advise(game.view(seat))
        assert advice.move in game.legal_moves
        # The first shares no code with the views. The second also moves cards between suits.
        for redealt in (
            with_hidden_cards_redealt(game, seat, chance),
            oddtrick.sample(game.view(seat), seed=1),
        ):
            assert oddtrick.bot(level, seed=5).advise(redealt.view(seat)) == advice
            changed += any(redealt.view(s).hand != game.view(s).hand for s in game.seats)
    assert changed >= number
