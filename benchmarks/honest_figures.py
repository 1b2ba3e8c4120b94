"""Whether the gains that the expert claims are borne out by playing, as Markdown tables.

Four `club` players, who know nothing of the search, make the positions and play both moves out.

- The `true` tables use the deal that was really dealt, so all that the calls and cards suggest is
  in it. They give the bias of Ask the expert, but one deal cannot check one claim.
- The `sampled` tables play each position out on many deals from `oddtrick.sample`, and so check
  the stated errors. For a call, they keep the deals on which `club` makes the calls that were made.
  For a card they keep all, which ignores every inference, and so counts against the expert.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

import oddtrick
from benchmarks.game_tables import print_tables
from benchmarks.matches import Z95
from oddtrick.bots.expert import player
from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.coach.coaches import coach_for
from oddtrick.rules.cards import Move
from oddtrick.rules.deal import BIDDING, NAMING, PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import left_of
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.rules.view import SeatView
from oddtrick.study.review import SEED, judge

CLUB = oddtrick.bot("club")
PHASES = {"calls": (BIDDING, NAMING), "cards": (PLAY,)}
POSITIONS_A_DEAL = 4  # in the `true` tables
SAMPLES, MOST_TRIES = 40, 800


class Claim(NamedTuple):
    """That one move gains on another."""

    gain: float
    error: float
    played: float  # the gain when they were played out
    luck: float = 0  # the standard error of that


def played_out(game: Game, unit: str) -> Game:
    while game.turn or (unit == WIN and not game.winners):
        game = game.play(CLUB.advise(game.view(game.turn)).move) if game.turn else game.next_deal()
    return game


def gain_in(game: Game, better: Move, other: Move, unit: str) -> float:
    """In the first deal of a game."""
    seat = game.turn

    def worth(move: Move) -> float:
        end = played_out(game.play(move), unit)
        view = end.view(seat)
        if unit == TRICK:
            return coach_for(view).tricks_counted(view.side_of(seat))
        if unit == POINT and len(rules_of(view).scoring_sides) == 2:
            return end.scores[seat] - end.scores[left_of(seat, end.seats)]
        return end.scores[seat] if unit == POINT else seat in end.winners

    return worth(better) - worth(other)


def choices(name: str, kind: str, seed: int) -> Iterator[tuple[Game, Move]]:
    """A deal's positions in a random order, each with a move that a learner might make."""
    chance = random.Random(seed)
    games = positions_of(played_out(oddtrick.new_game(name, seed=seed), TRICK))[:-1]
    for game in chance.sample(games, len(games)):
        view = game.view(game.turn)
        if view.phase in PHASES[kind] and has_real_choice(view):
            moves = view.legal_moves
            if moves[0] not in view.hand:  # the least, or one near to Hint's
                usual = moves.index(CLUB.advise(view).move)
                moves = (moves[0], *moves[max(usual - 1, 0) : usual + 4])
            yield game, chance.choice(moves)


def on_true_deals(kind: str, name: str, seeds: range) -> list[Claim]:
    """Of the figures that are shown, which for a card are tricks."""
    claims = []
    for seed in seeds:
        for game, move in islice(choices(name, kind, seed), POSITIONS_A_DEAL):
            appraisal = player.appraise(game.view(game.turn), SEED)
            best = appraisal.estimates[0]
            own = next(each for each in appraisal.estimates if each.move == move)
            in_tricks = own.tricks is not None
            if gain := best.tricks - own.tricks if in_tricks else best.worth - own.worth:
                played = gain_in(game, best.move, move, TRICK if in_tricks else appraisal.unit)
                sign = 1 if gain > 0 else -1
                claims.append(Claim(sign * gain, own.error, sign * played))
    return claims


def fitting_deals(view: SeatView) -> Iterator[Game]:
    for seed in range(MOST_TRIES):
        game = oddtrick.sample(view, seed)
        calls = () if view.phase == PLAY else zip(positions_of(game), moves_of(game), strict=False)
        if all(
            made not in view.history
            or made.seat == view.seat
            or CLUB.advise(before.view(made.seat)).move == made.move
            for before, made in calls
        ):
            yield game


def mean_gain(view: SeatView, better: Move, other: Move, unit: str) -> tuple[float, float] | None:
    """With its standard error. None if the calls were so rare that too few deals fit."""
    games = list(islice(fitting_deals(view), SAMPLES))
    if len(games) < SAMPLES:
        return None
    if view.phase == BIDDING and better in view.hand:  # the secret bids have yet to be chosen
        games = list(map(with_clubs_calls, games))
    gains = [gain_in(game, better, other, unit) for game in games]
    return fmean(gains), stdev(gains) / sqrt(SAMPLES)


def with_clubs_calls(game: Game) -> Game:
    again = positions_of(game)[0]
    for _ in moves_of(game):
        again = again.play(CLUB.advise(again.view(again.turn)).move)
    return again


def on_sampled_deals(kind: str, name: str, seeds: range) -> list[Claim]:
    """The first cost that the review shows in each deal, if there is one among a few moves."""
    claims = []
    for seed in seeds:
        for game, move in islice(choices(name, kind, seed), POSITIONS_A_DEAL):
            view = game.view(game.turn)
            found = judge(view, move)
            if (cost := found.cost) and cost.error:
                if played := mean_gain(view, found.better, move, cost.unit):
                    claims.append(Claim(cost.amount, cost.error, *played))
                break
    return claims


def bias(claims: Sequence[Claim]) -> list[str]:
    claimed, played = fmean(c.gain for c in claims), fmean(c.played for c in claims)
    margin = Z95 * stdev(c.played - c.gain for c in claims) / sqrt(len(claims))
    return [f"{claimed:.2f}", f"{played:.2f} ± {margin:.2f}", f"{played / claimed:.2f}"]


def coverage(claims: Sequence[Claim]) -> list[str]:
    """The luck of the playing out is taken from the error found, and allowed for in the count."""
    stated = sqrt(fmean(c.error**2 for c in claims))
    found = sqrt(max(fmean((c.played - c.gain) ** 2 - c.luck**2 for c in claims), 0))
    covered = sum(abs(c.played - c.gain) <= 2 * hypot(c.error, c.luck) for c in claims)
    return [*bias(claims), f"{stated:.2f}", f"{found:.2f}", f"{covered} of {len(claims)}"]


def row(source: Callable, cells: Callable, kind: str, name: str, seeds: range) -> list[str]:
    claims = source(kind, name, seeds)
    return [str(len(claims)), *(cells(claims) if len(claims) > 1 else ())]


BIAS = ["Claims", "Mean gain claimed", "Played out", "Ratio"]
COVERAGE = [*BIAS, "Error stated", "Error found", "Within two errors, which claims 95%"]
TABLES = {
    f"{deals}-{kind}": (partial(row, source, cells, kind), headings)
    for deals, source, cells, headings in (
        ("true", on_true_deals, bias, BIAS),
        ("sampled", on_sampled_deals, coverage, COVERAGE),
    )
    for kind in PHASES
}


if __name__ == "__main__":
    print_tables(TABLES, __doc__, deals=100)
