"""The CPU time of a whole review, and of the longest piece that a page asks for at once.

The seat reviewed is a learner's, whose slips make more work than good play does.
"""

import argparse
import random
import time
from itertools import pairwise
from statistics import median

import oddtrick
from benchmarks.matches import FIRST_SEED
from benchmarks.review_fairness import learners_move
from oddtrick.rules.game import Game
from oddtrick.rules.registry import GAMES
from oddtrick.study.review import review


def timed(name: str, seed: int) -> tuple[float, float, bool]:
    """The whole, its longest piece, and whether hindsight ran out of its budget."""
    game: Game = oddtrick.new_game(name, seed=seed)
    chance = random.Random(seed)
    seat = chance.choice(game.seats)
    while game.turn:
        game = game.play(learners_move(game, seat, chance))
    times = [time.process_time()]
    found = review(game, seat, lambda *_: times.append(time.process_time()))
    longest = max(end - start for start, end in pairwise(times))
    return time.process_time() - times[0], longest, "too long" in found.hindsight.note


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--deals", type=int, default=40)
    chosen = parser.parse_args()
    if chosen.deals < 1:
        parser.error("give one deal at least")

    print("| Game | Deals | Median, s | Worst, s | Longest piece, s | Hindsight cut short |")
    print("|---|---|---|---|---|---|")
    for name in chosen.games:
        timed(name, 0)  # loads the compiled code
        seeds = range(FIRST_SEED, FIRST_SEED + chosen.deals)
        wholes, pieces, cut = zip(*(timed(name, seed) for seed in seeds), strict=True)
        times = " | ".join(f"{each:.2f}" for each in (median(wholes), max(wholes), max(pieces)))
        print(f"| {name} | {len(seeds)} | {times} | {sum(cut)} |", flush=True)


if __name__ == "__main__":
    main()
