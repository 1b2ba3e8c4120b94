"""What the scripts that fit the expert's numbers share: games between bots, and a regression."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count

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
