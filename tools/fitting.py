"""What the scripts that fit the expert's numbers share: games between bots, and a regression."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import ArrayLike, NDArray

import oddtrick
from oddtrick.rules.cards import Move

RIDGE = 0.1  # keeps a weight finite when the bots never break its rule


def deals_wanted(description: str | None, default: int) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deals", type=int, default=default, help="of each game")
    deals: int = parser.parse_args().deals
    return deals


def moves_made(
    name: str, levels: Sequence[str], deals: int
) -> Iterator[tuple[oddtrick.Game, Move, oddtrick.Game]]:
    """Each move, with the game before and after it. The levels take whole games in turn."""
    for seed in count():
        game, player = oddtrick.new_game(name, seed=seed), oddtrick.bot(levels[seed % len(levels)])
        while not game.winners:
            if game.turn is None:
                game = game.next_deal()
                continue
            move = player.advise(game.view(game.turn)).move
            before, game = game, game.play(move)
            yield before, move, game
            deals -= game.deal_over
            if deals <= 0:
                return


def logistic_fit(features: ArrayLike, outcomes: ArrayLike) -> NDArray[np.float64]:
    """The weight of each column, by Newton's method."""
    x, y = np.asarray(features, float), np.asarray(outcomes, float)
    weights = np.zeros(x.shape[1])
    for _ in range(30):
        chance = np.exp(-np.logaddexp(0, -x @ weights))
        curvature = x.T * (chance * (1 - chance)) @ x + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - chance) - RIDGE * weights)
    return weights
