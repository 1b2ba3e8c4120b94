"""One level in every seat: whether its matches end, and whether its bids make."""

import argparse
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import oddtrick
from benchmarks.matches import FIRST_SEED, share_with_interval
from oddtrick.bots.levels import BOTS
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.registry import GAMES

MATCHES, BIDDING_DEALS, MOST_DEALS = 1000, 10_000, 150
UNBID = {"solo": "passed out", "bid": "forced"}  # by game, a deal that nobody wanted


def play_deal(game: oddtrick.Game, level: str) -> oddtrick.Game:
    bot = oddtrick.bot(level)
    while game.turn:
        game = game.play(bot.advise(game.view(game.turn)).move)
    return game


def match_length(level: str, name: str, seed: int) -> int | None:
    game = oddtrick.new_game(name, seed=seed)
    for deals in range(1, MOST_DEALS + 1):
        if (game := play_deal(game, level)).winners:
            return deals
        game = game.next_deal()
    return None


class Contract(NamedTuple):
    kind: str
    level: int  # in Bid whist
    made: bool
    taken: int
    expected: float | None  # by `club`'s count, unless a partner was yet to be found


def contract(level: str, name: str, seed: int) -> Contract:
    game, bot, expected = oddtrick.new_game(name, seed=seed), oddtrick.bot(level), None
    while game.turn and (view := game.view(game.turn)).phase == BIDDING:
        advice = bot.advise(view)
        if advice.move != "pass":
            forecast = (
                None if advice.move in ("prop", "cop") else getattr(advice.reason, "forecast", None)
            )
            expected = forecast and (forecast.books if name == "bid" else forecast.tricks)
        game = game.play(advice.move)
    view = play_deal(game, level).view("S")
    details, winners = view.details, view.outcome.won_by
    if name == "solo":
        made, taken = details.declarers == winners, view.tricks_of(details.declarers)
        return Contract(details.bid or UNBID[name], 0, made, taken, expected)
    forced = all(move == "pass" for _, move in view.history[:3])
    kind, taken = (
        UNBID[name] if forced else details.kind,
        view.tricks_of(view.side_of(details.bidder)),
    )
    return Contract(kind, details.level, details.bidder in winners, taken + 1, expected)


def report_lengths(name: str, lengths: list[int | None]) -> None:
    ended = list(filter(None, lengths))
    line = f"{name}: {len(ended):,} of {len(lengths):,} matches ended"
    if ended:
        line += f", in {statistics.fmean(ended):.1f} deals on average and {max(ended)} at most"
    print(line, flush=True)


def report_bids(name: str, contracts: list[Contract]) -> None:
    by_kind, unbid = defaultdict(list), UNBID[name]
    for kind, level, made, *_ in contracts:
        by_kind[kind].append(made)
        if level:
            by_kind[f"level {level}"].append(made)
        if kind != unbid:
            by_kind["all free bids"].append(made)
    print(f"{name}, {unbid}: {share_with_interval([each.kind == unbid for each in contracts])}")
    by_kind.pop("passed out", None)
    for kind, made in sorted(by_kind.items()):
        share = len(made) / len(contracts)
        print(f"  {kind}, {share:.0%} of deals, made: {share_with_interval(made)}", flush=True)
    by_count = defaultdict(list)
    for each in contracts:
        if each.expected:
            by_count[int(each.expected)].append((each.expected, each.taken))
    for _, pairs in sorted(by_count.items()):
        expected, taken = map(statistics.fmean, zip(*pairs, strict=True))
        print(f"  counted {expected:.1f} and took {taken:.1f}, in {len(pairs):,} deals")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="steady", choices=BOTS)
    parser.add_argument("--only", choices=["lengths", "bids"])
    parser.add_argument("--scale", type=float, default=1, help="the share of the deals to play")
    parser.add_argument("--workers", type=int, help="the default is one for each core")
    chosen = parser.parse_args()

    with ProcessPoolExecutor(chosen.workers) as pool:

        def run(job, name: str, count: int) -> list:
            seeds = range(FIRST_SEED, FIRST_SEED + max(1, round(count * chosen.scale)))
            return list(pool.map(partial(job, chosen.level, name), seeds, chunksize=10))

        for name in GAMES if chosen.only != "bids" else ():
            report_lengths(name, run(match_length, name, MATCHES))
        for name in UNBID if chosen.only != "lengths" else ():
            report_bids(name, run(contract, name, BIDDING_DEALS))


if __name__ == "__main__":
    main()
