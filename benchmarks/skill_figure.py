"""Whether the skill figure ranks the levels, and how much steadier it is than the raw result."""

import argparse
import math
import time
from itertools import pairwise
from statistics import fmean, stdev, variance

from msgspec.structs import asdict

from benchmarks.matches import FIRST_SEED, Z95
from oddtrick.app.levels import Levels
from oddtrick.app.tables.players import host_seat
from oddtrick.bots.levels import BOTS, bot
from oddtrick.coach.wording import worded
from oddtrick.rules.game import Game
from oddtrick.rules.registry import GAMES, rules_for
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import dealt_by
from oddtrick.study.luck import Luck, had_a_choice, luck_or_skill

HEADING = (
    "| Game | In your seat | Skill figure | Above the row before | Its variance "
    "| Raw result's variance | Ratio | CPU time a figure |"
)


def played(game: Game, levels: dict[Seat, str], seed: int) -> Game:
    while game.turn:
        game = game.play(bot(levels[game.turn], seed).advise(game.view(game.turn)).move)
    return game


def measured(name: str, level: str, company: Levels, seeds: range) -> tuple[dict[int, Luck], float]:
    """By seed, the figures of `level` in the player's seat, and the CPU seconds that one took."""
    rules = rules_for(name, {})
    seat = host_seat(rules.seats)
    levels = company.by_seat(rules, seat)
    ends = {
        seed: played(
            dealt_by(rules, rules.seats[seed % len(rules.seats)], seed, 0),
            levels | {seat: level},
            seed,
        )
        for seed in seeds
    }
    start = time.process_time()
    figures = {
        seed: luck_or_skill(end, seat, levels)
        for seed, end in ends.items()
        if had_a_choice(end, seat)
    }
    return figures, (time.process_time() - start) / len(figures)


def with_interval(values: list[float]) -> str:
    margin = Z95 * stdev(values) / math.sqrt(len(values))
    return f"{fmean(values):+.2f} ± {margin:.2f}".replace("-", "−")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="classic")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--levels", nargs="+", choices=BOTS, default=["random", "steady", "expert"])
    for role, usual in asdict(Levels()).items():
        parser.add_argument(f"--{role}", choices=BOTS, default=usual)
    chosen = parser.parse_args()
    if chosen.deals < 2:
        parser.error("give two deals at least")
    company = Levels(chosen.partner, chosen.opponents)
    seeds = range(FIRST_SEED, FIRST_SEED + chosen.deals)

    print(HEADING, "|---" * 8 + "|", sep="\n", flush=True)
    rows: list[list[float]] = []
    ratios = []
    before: dict[int, Luck] = {}
    for level in chosen.levels:
        figures, seconds = measured(chosen.game, level, company, seeds)
        skills = [figure.skill for figure in figures.values()]
        spread, raw = variance(skills), variance(figure.made for figure in figures.values())
        gains = [figures[seed].skill - before[seed].skill for seed in figures if seed in before]
        unit = worded(next(iter(figures.values())).unit, "club")
        before = figures
        rows.append(skills)
        ratios.append(spread / raw)
        print(
            f"| {chosen.game} | `{level}` | {with_interval(skills)} {unit}s "
            f"| {with_interval(gains) if gains else ''} | {spread:.2f} | {raw:.2f} "
            f"| {spread / raw:.2f} | {1000 * seconds:,.0f} ms |",
            flush=True,
        )
    ranked = all(fmean(lower) < fmean(higher) for lower, higher in pairwise(rows))
    print(f"\nRanked in order: {ranked}. Under half the variance: {max(ratios) < 0.5}.")


if __name__ == "__main__":
    main()
