"""Cards played by a rule-based bot, for a network to imitate."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddtrick.bots.levels import bot
from oddtrick.engine.networks.encoding import NUMBERS, position_of
from oddtrick.engine.networks.position import POSITION
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_for
from oddtrick.rules.starting import dealt_by

_STRAY = 0.08  # the share of cards played at random, so that it meets other players' positions
_TRUMP_MODES = ("turn_up", "turn_up", "rotate_with_no_trump")


def examples(level: str, deals: int, random: np.random.Generator) -> tuple[NDArray[Any], Any]:
    """Positions in which there was a choice, and the card that the level chose in each."""
    player = bot(level)
    positions = np.zeros(48 * deals, POSITION)
    cards: list[int] = []
    for number in range(deals):
        game = _deal(number, int(random.integers(2**32, 2**62)))
        while game.turn:
            move, *others = moves = game.legal_moves
            if others:
                view = game.view(game.turn)
                move = player.advise(view).move
                positions[len(cards)] = position_of(view)[0]
                cards.append(NUMBERS[move])
                if random.random() < _STRAY:
                    move = moves[random.integers(len(moves))]
            game = game.play(move)
    return positions[: len(cards)], np.array(cards)


def _deal(number: int, seed: int) -> Game:
    rules = rules_for("classic", {"trump_mode": _TRUMP_MODES[number % 3]})
    return dealt_by(rules, "N", seed, deals=number % 5)
