"""A game's recorded playthrough: each deal, legal move, bot's choice, solver's count and score.

Each block of tests/games/NAME/playthrough.txt starts with the line of JSON that it is played from.
After a deliberate change to play, or for a new game: python -m tests.support.playthroughs NAME
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

import oddtrick

LEVELS = ("random", "steady", "club", "expert")
SOLVED_FROM = 6  # cards in hand; earlier positions can take seconds


def path_of(name):
    return Path(__file__).parents[1] / "games" / name / "playthrough.txt"


def playthrough(name, recorded):
    """The blocks of `recorded`, played again from their first lines."""
    headers = [block.splitlines()[0] for block in recorded.split("\n\n")]
    return "\n\n".join("\n".join([h, *_match(name, **json.loads(h))]) for h in headers) + "\n"


def _match(name, seed, deals, options):
    game = oddtrick.new_game(name, seed=seed, **options)
    for _ in range(deals):
        game = game.next_deal() if game.deal_over else game
        yield f"deal {json.dumps(game.record()['deals'][-1])}"
        number = 0
        while game.turn:
            number += 1
            # An odd random move leads to positions that good play never reaches.
            line, move = _turn(game, seed, "club" if number % 7 else "random")
            yield line
            game = game.play(move)
        result = {key: getattr(game, key) for key in ("tricks", "scores", "counters", "winners")}
        yield f"result {json.dumps(result, default=dict)}"
        if game.winners:
            break


def _turn(game, seed, player):
    view = game.view(game.turn)
    moves = {level: oddtrick.bot(level, seed).advise(view).move for level in LEVELS}
    parts = [f"{game.turn} {moves[player]} of {' '.join(game.legal_moves)}"]
    if len(game.legal_moves) > 1:
        parts.append(" ".join(f"{level}={move}" for level, move in moves.items()))
    if len(view.hand) <= SOLVED_FROM:
        with suppress(oddtrick.OddtrickError):  # not a contest between two sides
            tricks = oddtrick.solve(game)
            parts.append("solved " + " ".join(str(tricks[move]) for move in game.legal_moves))
    return " | ".join(parts), moves[player]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        path = path_of(name)
        old = path.read_text("utf-8") if path.exists() else '{"seed": 1, "deals": 1, "options": {}}'
        path.write_text(playthrough(name, old), "utf-8", newline="\n")
