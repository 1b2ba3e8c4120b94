"""Whole games from a close score: the expert, against itself when it is always shown love-all."""

import argparse
import statistics
from dataclasses import replace
from math import sqrt
from typing import Any, NamedTuple

import oddtrick
from benchmarks.matches import FIRST_SEED, Z95
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.game import Game, Match
from oddtrick.rules.registry import rules_for
from oddtrick.rules.seats import Seats


class Start(NamedTuple):
    options: dict[str, Any]
    scores: tuple[int, ...]  # by seat
    played: int = 0  # of a fixed number of deals


STARTS = {
    "classic": Start({}, (6, 6, 6, 6)),
    "solo": Start({}, (3, 1, -1, -3), played=7),
    "german": Start({"match_target": 50}, (44, 44)),
    "bid": Start({}, (4, 4, 4, 4)),
    "minnesota": Start({}, (11, 11, 11, 11)),
}


def wins(game: Game, side: Seats, seed: int, blind: Any) -> float:
    """The side's share of the win. Every other seat is shown the standing `blind`."""
    expert = oddtrick.bot("expert", seed)
    while not game.winners:
        if game.turn is None:
            game = game.next_deal()
            continue
        view = game.view(game.turn)
        game = game.play(
            expert.advise(view if view.seat in side else replace(view, opening=blind)).move
        )
    return len(set(side) & set(game.winners)) / len(game.winners)


def edge(name: str, board: int) -> float:
    """The same cards are played once for each side, so equal players come to 0."""
    options, scores, played = STARTS[name]
    rules, seed = rules_for(name, options), FIRST_SEED + board
    love_all, sides = rules.first_standing(), rules.scoring_sides
    standing = love_all._replace(scores=FrozenDict(zip(rules.seats, scores, strict=True)))
    standing = standing.counting("played", rules.seats, played) if played else standing
    game = Match(rules, seed, standing).shuffle(rules.seats[board % len(rules.seats)], ())
    return statistics.fmean(wins(game, side, board, love_all) for side in sides) - 1 / len(sides)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=STARTS)
    parser.add_argument("--boards", type=int, default=500)
    chosen = parser.parse_args()
    if chosen.boards < 2:
        parser.error("an interval needs two boards at least")
    for name in [chosen.only] if chosen.only else STARTS:
        edges = [edge(name, board) for board in range(chosen.boards)]
        mean, margin = statistics.fmean(edges), Z95 * statistics.stdev(edges) / sqrt(len(edges))
        better, worse = (sum(sign * each > 0 for each in edges) for sign in (1, -1))
        boards = f"{len(edges):,} boards, {better} better and {worse} worse"
        print(f"{name}: {mean:+.3f} ± {margin:.3f} wins a game, over {boards}", flush=True)


if __name__ == "__main__":
    main()
