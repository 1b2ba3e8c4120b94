"""Trying moves on the same imagined deals, in stages, and dropping those that fall behind."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from oddtrick.bots.expert.appraisal import POINT, TRICK, WIN, Appraisal, Estimate
from oddtrick.engine.playouts.coding import Floats, Ints
from oddtrick.rules.cards import Move

# Given some candidates' numbers and a range of deals: worths, and tricks for cards, a row each.
Trial = Callable[[list[int], range], tuple[Floats, Floats | None]]

SWING = {TRICK: 1.0, POINT: 1.5, WIN: 0.15}  # about what one trick changes
CLEAR = 2.0  # standard errors


class Threshold(NamedTuple):
    """By how much a move must beat the favourite. Less than this is "as good"."""

    errors: float  # standard errors, against the luck of the deals
    margin: float  # and swings on top, against what the playouts do not see


class Candidate(NamedTuple):
    moves: tuple[Move, ...]  # that come to the same thing, with the one to make first
    threshold: Threshold


class Stage(NamedTuple):
    deals: int  # by its end
    keep: int  # the most challengers that go on to the next


class _Gap(NamedTuple):
    mean: float
    error: float


def race(
    candidates: Sequence[Candidate], trial: Trial, stages: Sequence[Stage], unit: str, effort: int
) -> Appraisal:
    """The first candidate is the favourite. It runs to the end, and wins unless it is beaten."""
    results = np.zeros((2, len(candidates), stages[-1].deals * effort))  # worths, and tricks
    running, run, has_tricks = list(range(len(candidates))), [0] * len(candidates), False
    for stage in stages:
        deals = range(run[0], stage.deals * effort)
        worths, tricks = trial(running, deals)
        results[0, running, deals.start : deals.stop] = worths
        if has_tricks := tricks is not None:
            results[1, running, deals.start : deals.stop] = tricks
        for number in running:
            run[number] = deals.stop
        thresholds = [candidates[number].threshold for number in running]
        first, going_on = _judge(results[0, running, : deals.stop], thresholds, SWING[unit])
        winner = running[first]
        if not going_on and effort == 1:  # more effort is asked for the figures' sake too
            break
        going_on = going_on[: stage.keep] or [first] * bool(first)
        running = [0, *(running[place] for place in going_on)]
    means, expected, errors = _summary(results[:, :, : run[0]], winner, np.array(run, np.int64))
    estimates = (
        Estimate(move, means[n], errors[n], expected[n] if has_tricks else None, run[n])
        for n in sorted(range(len(candidates)), key=lambda n: (n != winner, -means[n]))
        for move in candidates[n].moves
    )
    return Appraisal(unit, tuple(estimates))


def _judge(worths: Floats, thresholds: list[Threshold], swing: float) -> tuple[int, list[int]]:
    """The row that wins as things stand, and the challengers worth more work, the best first."""
    unseen = swing / worths.shape[1]  # a difference may be too rare to have turned up yet
    gains = _gaps(worths, 0)
    merits = [
        gain.mean - threshold.errors * gain.error - threshold.margin * swing
        for gain, threshold in zip(gains, thresholds, strict=True)
    ]
    merits[0] = 0
    first, *rest = sorted(range(len(merits)), key=lambda row: -merits[row])
    leads = _gaps(worths, first) if first else gains
    challengers = [
        row
        for row in (first, *rest)
        if row
        and leads[row].mean + CLEAR * (leads[row].error + unseen) > 0
        and gains[row].mean + CLEAR * (gains[row].error + unseen) > thresholds[row].margin * swing
    ]
    settled = challengers == [first] and merits[first] > CLEAR * (gains[first].error + unseen)
    return first, [] if settled else challengers


def _gaps(worths: Floats, row: int) -> list[_Gap]:
    """By how much each row is better than one of them."""
    deals, gaps = worths.shape[1], worths - worths[row]
    sums, squares = gaps.sum(axis=1).tolist(), (gaps * gaps).sum(axis=1).tolist()
    return [
        _Gap(total / deals, sqrt(max(0, square - total * total / deals) / (deals - 1) / deals))
        for total, square in zip(sums, squares, strict=True)
    ]


def _summary(results: Floats, winner: int, run: Ints) -> tuple[list[float], ...]:
    """Each candidate's worth, tricks and error.

    One that dropped out is placed by its gap to the winner, over the deals that it ran.
    """
    ran, best = np.arange(results.shape[2]) < run[:, None], results[:, winner, None]
    gaps = (results - best) * ran
    behind = gaps.sum(axis=2) / run
    seen = (best + gaps).reshape(2, -1)
    means = np.maximum(best.sum(axis=2) / run[winner] + behind, seen.min(axis=1)[:, None])
    means = np.minimum(means, seen.max(axis=1)[:, None])
    spread = (gaps[0] * gaps[0]).sum(axis=1) / run - behind[0] ** 2
    return *means.tolist(), np.sqrt(np.maximum(spread, 0) / (run - 1)).tolist()
