"""The time to solve every lead of a full deal: beside DDS in classic whist, and alone elsewhere."""

import argparse
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

import oddtrick
from benchmarks.engines import first_use, ready_back_ends
from oddtrick.engine.back_ends import BackEnd, running_on
from oddtrick.engine.solver.counting import Searcher
from oddtrick.engine.solver.position import position_of
from oddtrick.engine.solver.solving import solve_within
from oddtrick.rules.deal import PLAY
from oddtrick.rules.errors import TooHard
from oddtrick.rules.starting import open_card_play

FIRST_SEED = 1_000_000  # the order in which cards are tried was tuned on lower seeds
MOST_NODES = 30_000_000  # or a few deals would take minutes each
# The game, and the moves that open it. `steady` makes any others before the first lead.
OTHER_PLAY = {
    "Bid whist, trumps": ("bid", "4down pass pass pass"),
    "Bid whist, no-trump": ("bid", "4nt pass pass pass"),
    "Solo, one against three": ("solo", "solo pass pass pass"),
    "Solo, partners side by side": ("solo", "prop cop pass pass"),
    "Solo, misère": ("solo", "misere pass pass pass"),
    "German, second phase": ("german", "* " * 26),
}


def timed(solve: Callable[[Any], Any], position: Any) -> tuple[Any, float]:
    start = time.process_time()
    return solve(position), (time.process_time() - start) * 1000


def solve_or_give_up(game: oddtrick.Game) -> object:
    with suppress(TooHard):
        return solve_within(game, MOST_NODES)
    return None


def summary(times: Sequence[float]) -> str:
    mean, median = statistics.fmean(times), statistics.median(times)
    return f"mean {mean:.1f} ms, median {median:.1f} ms, worst {max(times):.0f} ms"


def for_dds(game: oddtrick.Game) -> Deal:
    hands = [game.view(seat).hand for seat in "NESW"]
    suits = [["".join(c[1] for c in hand if c[0] == suit) for suit in "SHDC"] for hand in hands]
    pbn = "N:" + " ".join(".".join(hand) for hand in suits)
    return Deal(pbn, first=Player.find(game.turn), trump=Denom.find(game.trumps or "NT"))


def beside_dds(label: str, games: Sequence[oddtrick.Game], engines: dict[str, BackEnd]) -> None:
    """Each deal is solved once by each, since DDS keeps its table for a repeated deal."""
    times: dict[str, list[float]] = {name: [] for name in (*engines, "DDS")}
    for game in games:
        board, their_time = timed(solve_board, for_dds(game))
        times["DDS"].append(their_time)
        for name, back_end in engines.items():
            with running_on(back_end):
                answer, our_time = timed(oddtrick.solve, game)
            if answer != {card.suit.name[0].upper() + card.rank.abbr: n for card, n in board}:
                raise SystemExit(f"DDS disagrees with {name} on {game.record()}")
            times[name].append(our_time)
    print(f"{label}, {len(games)} deals")
    for name, each in times.items():
        ratio = f"; {sum(each) / sum(times['DDS']):.2f} times DDS" if name in engines else ""
        print(f"  {name}: {summary(each)}{ratio}", flush=True)


def alone(label: str, games: Sequence[oddtrick.Game], engines: dict[str, BackEnd]) -> None:
    print(f"{label}, {len(games)} deals")
    for name, back_end in engines.items():
        with running_on(back_end):
            answers, times = zip(*(timed(solve_or_give_up, game) for game in games), strict=True)
        given_up = f"; gave up on {answers.count(None)}" if None in answers else ""
        print(f"  {name}: {summary(times)}{given_up}", flush=True)


def low_deals(count: int, most_nodes: int) -> None:
    """On the default back end. A deal that is given up counts for its work until then."""
    searcher, nodes, times = Searcher(), [], []
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        game = first_lead("minnesota", "red " * 4, seed)
        before, start = searcher.nodes, time.process_time()
        position = position_of(open_card_play(game))
        with suppress(TooHard):
            cards = [position.bits[card] for card in game.legal_moves]
            searcher.points_after(position, cards, 0, most_nodes)
        times.append(time.process_time() - start)
        nodes.append((searcher.nodes - before) / 1e6)
        print(f"  seed {seed}: {nodes[-1]:.1f} million nodes, {times[-1]:.2f} s", flush=True)
    print(f"Minnesota, low, {count} deals; gave up on {sum(n > most_nodes / 1e6 for n in nodes)}")
    for unit, each in (("million nodes", nodes), ("seconds", times)):
        median, ninetieth = statistics.median(each), sorted(each)[(9 * count - 1) // 10]
        print(f"  {unit}: median {median:.2f}, 90% {ninetieth:.2f}, worst {max(each):.2f}")


def without_trumps(game: oddtrick.Game) -> oddtrick.Game:
    hands = {seat: game.view(seat).hand for seat in game.seats}
    return oddtrick.from_deal("classic", hands, dealer=game.dealer, trumps="NT")


def first_lead(name: str, moves: str, seed: int) -> oddtrick.Game:
    game, steady = oddtrick.new_game(name, seed=seed), oddtrick.bot("steady")
    for move in moves.split():
        if move == "red":
            move = next(card for card in game.legal_moves if card[0] in "HD")
        game = game.play(steady.advise(game.view(game.turn)).move if move == "*" else move)
    while (view := game.view(game.turn)).phase != PLAY:
        game = game.play(steady.advise(view).move)
    return game


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="for each comparison with DDS")
    parser.add_argument("--others", type=int, default=20, help="for each other kind of play")
    parser.add_argument("--low", type=int, default=20, help="low deals of Minnesota whist")
    parser.add_argument("--low-nodes", type=int, default=10 * MOST_NODES, help="for each of those")
    counts = parser.parse_args()
    if counts.low:
        low_deals(counts.low, counts.low_nodes)
    if not counts.deals and not counts.others:
        raise SystemExit
    print(f"The first solve, in a new process: {first_use('oddtrick.solve(game)')}")
    engines = ready_back_ends()
    solve_board(for_dds(oddtrick.new_game(seed=0)))
    if counts.deals:
        games = [oddtrick.new_game(seed=FIRST_SEED + n) for n in range(2 * counts.deals)]
        beside_dds("Classic, trumps", games[::2], engines)
        beside_dds("Classic, no trumps", [without_trumps(game) for game in games[1::2]], engines)
    for label, (name, moves) in OTHER_PLAY.items() if counts.others else ():
        games = [first_lead(name, moves, FIRST_SEED + n) for n in range(counts.others)]
        alone(label, games, engines)
