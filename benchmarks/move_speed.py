"""The time of a move in each game, beside the classic game's in the same run; and the expert's."""

import random
import statistics
import time
from collections.abc import Callable

import oddtrick
from benchmarks.engines import first_use, ready_back_ends
from benchmarks.matches import FIRST_SEED, Z95
from oddtrick.engine.back_ends import running_on
from oddtrick.rules.registry import GAMES

ROUNDS, DEALS, EXPERT_DEALS = 10, 200, 10


def microseconds_a_move(name: str, choose: Callable[[oddtrick.Game], str], first: int) -> float:
    moves, start = 0, time.perf_counter()
    for seed in range(first, first + DEALS):
        game = oddtrick.new_game(name, seed=seed)
        while game.turn:
            game, moves = game.play(choose(game)), moves + 1
    return (time.perf_counter() - start) * 1e6 / moves


def expert_milliseconds(name: str) -> list[float]:
    """CPU time for each move that is not forced, with an expert in every seat."""
    expert, times = oddtrick.bot("expert", seed=1), []
    for seed in range(FIRST_SEED, FIRST_SEED + EXPERT_DEALS):
        game = oddtrick.new_game(name, seed=seed)
        while game.turn:
            view, start = game.view(game.turn), time.process_time()
            move = expert.advise(view).move
            if len(view.legal_moves) > 1:
                times.append((time.process_time() - start) * 1000)
            game = game.play(move)
    return times


def report_expert() -> None:
    first = first_use("oddtrick.bot('expert').advise(game.view(game.turn))")
    print(f"The expert's first card, in a new process: {first}")
    for label, back_end in ready_back_ends().items():
        print(f"The expert, on {label}")
        for name in GAMES:
            with running_on(back_end):
                times = expert_milliseconds(name)
            print(f"  {name}: mean {statistics.fmean(times):.1f} ms, worst {max(times):.0f} ms")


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
    report_expert()
