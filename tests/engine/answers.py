"""What the expert and the solver say in every game. Each back end must match `answers.json`.

This imports only Oddtrick, so that a browser can run its text and then call `answers()`.
After a deliberate change to play, `python -m tests.engine.answers` records them again.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path

import oddtrick
from oddtrick.bots.expert import player
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import GAMES

STRIDE = 5  # in the card play; every call is weighed
SOLVED_FROM = 9  # cards in the hand


def answers(seed: int = 1) -> dict[str, list[str]]:
    """By game, a line for each position asked about, in one deal that `steady` plays."""
    return {name: list(_lines(name, seed)) for name in GAMES}


def _lines(name, seed):
    game, steady = oddtrick.new_game(name, seed=seed), oddtrick.bot("steady")
    while game.turn and not game.deal_over:
        view = game.view(game.turn)
        if len(view.legal_moves) > 1 and (view.phase != PLAY or len(view.history) % STRIDE == 0):
            yield f"{len(view.history)}: {_weighed(view, seed)}{_solved(game, view)}"
        game = game.play(steady.advise(view).move)


def _weighed(view, seed):
    """The expert's move, and a checksum of every bit of the figures that it and a review use."""
    estimates, side = player.appraise(view, seed).estimates, view.side_of(view.seat)
    evaluator = player.evaluator(view, seed)
    figures = [estimates, evaluator.batch(view.legal_moves[:2], side)]
    if view.phase == PLAY:
        figures.append(evaluator.tricks_to_come(side, None))
    return f"{estimates[0].move} {zlib.crc32(json.dumps(figures).encode()):08x}"


def _solved(game, view):
    if len(view.hand) <= SOLVED_FROM:
        with suppress(oddtrick.OddtrickError):  # the play is not two-sided
            return "".join(f" {card}={tricks}" for card, tricks in oddtrick.solve(game).items())
    return ""


if __name__ == "__main__":
    Path(__file__).with_suffix(".json").write_text(json.dumps(answers(), indent=2) + "\n", "utf-8")
