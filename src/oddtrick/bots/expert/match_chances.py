"""The chance of winning a game from any score, if the deals to come go as deals usually do.

Each game of a rubber starts from nothing, so what is best for the game is best for the rubber.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import product
from math import fsum

import numpy as np

from oddtrick.engine.playouts.coding import Floats
from oddtrick.rules.base import Rules
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.registry import GAMES
from oddtrick.rules.seats import Seat, clockwise_from
from oddtrick.rules.standing import Finish, Standing, Tally

Scores = tuple[float, ...]  # of each scoring side, clockwise from the one whose chance is asked

USUAL_DEALS = "usual_deals.json"  # in each game's package, from `tools.count_usual_deals`
_LOWEST = -20  # where scores can fall for ever, any lower counts as this
_MOST_DEALS, _SETTLED = 60, 1e-4  # a race is followed so far, or until its chances move less
_DEALS_AT_ONCE = 2
_LEVEL = 1e-6  # scores as close as this are equal, but for rounding


def scores_from(rules: Rules, seat: Seat, standing: Standing) -> Scores:
    seats = clockwise_from(seat, rules.seats)[: len(rules.scoring_sides)]
    return tuple(standing.scores[each] for each in seats)


def added(scores: Scores, gains: Scores) -> Scores:
    return tuple(score + gain for score, gain in zip(scores, gains, strict=True))


def chance_of_winning(rules: Rules, finish: Finish, scores: Scores) -> float:
    """For the first of the sides, between deals."""
    if finish.target is None:
        return _chance_at_the_top(rules, scores, finish.deals)
    lowest, chances = _race(rules, finish.target, finish.losing_score)
    ours, theirs = (min(max(int(score) - lowest, 0), len(chances) - 1) for score in scores)
    return float(chances[ours, theirs])


@lru_cache(maxsize=64)
def usual_gains(rules: Rules, scores: Scores | None = None) -> tuple[tuple[Scores, float], ...]:
    """What the rules give for a deal, from love-all or two sides' scores, and how often."""
    start, first = rules.first_standing(), rules.seats[0]
    if scores:
        by_seat = ((seat, scores[place % 2]) for place, seat in enumerate(rules.seats))
        start = start._replace(scores=FrozenDict(by_seat))
    lost = tuple(-score for score in scores_from(rules, first, start))
    counts: dict[Scores, int] = defaultdict(int)
    for tally, count in _usual_deals(rules):
        counts[added(scores_from(rules, first, rules.score(tally, start).standing), lost)] += count
    total = sum(counts.values())
    return tuple((gains, count / total) for gains, count in sorted(counts.items()))


def _usual_deals(rules: Rules) -> Iterator[tuple[Tally, int]]:
    """Each as it fell, and again for each other side, so that no seat is the luckier."""
    variants = json.loads((files(GAMES[rules.NAME].package) / USUAL_DEALS).read_bytes())
    *_, deals = (deals for options, deals in variants if options.items() <= rules.options.items())
    for start in rules.seats[: len(rules.scoring_sides)]:
        moved = dict(zip(rules.seats, clockwise_from(start, rules.seats), strict=True))
        for count, *fields in deals:
            yield Tally(*({moved[seat]: each[seat] for seat in each} for each in fields)), count


@lru_cache(maxsize=8)
def _race(rules: Rules, target: int, losing_score: int | None) -> tuple[int, Floats]:
    """The lowest score, and from there the chances by both sides' scores, final ones included."""
    gains = [int(gain) for both, _ in usual_gains(rules) for gain in both]
    floor = (_LOWEST if min(gains) < 0 else 0) if losing_score is None else losing_score + 1
    reach = max(map(abs, gains)) + 1
    lowest, size = floor - reach, target - floor
    scores = np.arange(lowest, target + 2 * reach, dtype=np.int64)
    chances: Floats = 0.5 + 0.5 * np.sign(scores[:, None] - scores)
    inside = slice(reach, reach + size)
    chances[inside, inside] = 0.5

    # A side at game point may be barred from scoring its honours.
    bands = [(0, range(floor, target))]
    if rules.options.get("honours"):
        bands = [(0, range(floor, target - 1)), (target - 1, range(target - 1, target))]

    def part(band: range, offset: float) -> slice:
        return slice(band.start + int(offset), band.stop + int(offset))

    for _ in range(_MOST_DEALS):
        if losing_score is None:
            chances[:reach, inside] = chances[reach, inside]
            chances[: reach + size, :reach] = chances[: reach + size, reach, None]
        earlier = np.zeros((size, size), np.float64)
        for (ours, rows), (theirs, columns) in product(bands, bands):
            block = earlier[part(rows, -floor), part(columns, -floor)]
            start = (ours, theirs) if ours or theirs else None
            for (won, lost), share in usual_gains(rules, start):
                block += share * chances[part(rows, won - lowest), part(columns, lost - lowest)]
        change = np.abs(earlier - chances[inside, inside]).max()
        chances[inside, inside] = earlier
        if change < _SETTLED:
            break
    return lowest, np.minimum(chances, 1)


@lru_cache(maxsize=4096)
def _chance_at_the_top(rules: Rules, scores: Scores, deals: int) -> float:
    """Of having the best score, alone or not, after so many more deals."""
    if deals > _DEALS_AT_ONCE:
        after = ((added(scores, gains), share) for gains, share in usual_gains(rules))
        return min(fsum(share * _chance_at_the_top(rules, s, deals - 1) for s, share in after), 1)
    gained, shares = _gains_on_the_first(rules, deals)
    leads = np.array(_leads(scores), np.float64)
    return min(float(shares[(gained + leads[:, None] < _LEVEL).all(axis=0)].sum()), 1)


@lru_cache(maxsize=16)
def _gains_on_the_first(rules: Rules, deals: int) -> tuple[Floats, Floats]:
    """For each other side a row, with a column for each way that the deals could go."""
    rivals = len(rules.scoring_sides) - 1
    if not deals:
        return np.zeros((rivals, 1), np.float64), np.ones(1, np.float64)
    gained, shares = _gains_on_the_first(rules, deals - 1)
    more = np.array([_leads(gains) for gains, _ in usual_gains(rules)], np.float64).T
    often = np.array([share for _, share in usual_gains(rules)], np.float64)
    return (gained[:, :, None] + more[:, None]).reshape(rivals, -1), np.outer(shares, often).ravel()


def _leads(scores: Sequence[float]) -> list[float]:
    return [score - scores[0] for score in scores[1:]]
