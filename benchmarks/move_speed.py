"""The time of a move in each game, beside the classic game's in the same run."""

import random
import statistics
import time
from collections.abc import Callable

import oddtrick
from benchmarks.matches import FIRST_SEED, Z95
from oddtrick.rules.registry import GAMES

ROUNDS, DEALS = 10, 200


def microseconds_a_move(name: str, choose: Callable[[oddtrick.Game], str], first: int) -> float:
    moves, start = 0, time.perf_counter()
    for seed in range(first, first + DEALS):
        game = oddtrick.new_game(name, seed=seed)
        while game.turn:
            game, moves = game.play(choose(game)), moves + 1
    return (time.perf_counter() - start) * 1e6 / moves


if __name__ == "__main__":
    chance, steady = random.Random(1), oddtrick.bot("steady")
    for label, choose in {
        "The rules alone, with random moves": lambda game: chance.choice(game.legal_moves),
        "With a view and steady's advice": lambda game: steady.advise(game.view(game.turn)).move,
    }.items():
        rounds = [
            {name: microseconds_a_move(name, choose, FIRST_SEED + DEALS * n) for name in GAMES}
            for n in range(ROUNDS)
        ]
        print(label)
        for name in GAMES:
            ratios = [times[name] / times["classic"] for times in rounds]
            margin = Z95 * statistics.stdev(ratios) / ROUNDS**0.5
            print(
                f"  {name}: {statistics.fmean(times[name] for times in rounds):.1f} us, "
                f"{statistics.fmean(ratios):.2f} ± {margin:.2f} times classic"
            )
