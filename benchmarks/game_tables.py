"""The command line of a benchmark that prints Markdown tables, with a row for each game."""

import argparse
from collections.abc import Callable, Mapping

from benchmarks.matches import FIRST_SEED
from oddtrick.rules.registry import GAMES

Measure = Callable[[str, range], list[str]]  # a row's cells, from a game's name and the seeds


def print_tables(tables: Mapping[str, tuple[Measure, list[str]]], about: str, deals: int) -> None:
    """`tables` has each one's measure and headings, by name."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--only", nargs="+", choices=tables, default=list(tables))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--deals", type=int, default=deals)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    chosen = parser.parse_args()
    if chosen.deals < 1:
        parser.error("give one deal at least")
    seeds = range(chosen.first_seed, chosen.first_seed + chosen.deals)
    for measure, headings in map(tables.get, chosen.only):
        print(f"\n| Game | {' | '.join(headings)} |\n|---|{'---|' * len(headings)}")
        for name in chosen.games:
            print(f"| {name} | {' | '.join(measure(name, seeds))} |", flush=True)
