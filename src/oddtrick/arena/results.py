"""What the boards of a match add up to."""

import math
import statistics
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from oddtrick.arena.boards import BoardResult
from oddtrick.arena.terms import MatchTerms

Z95 = statistics.NormalDist().inv_cdf(0.975)
_FIRST_T95 = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)


class Timing(NamedTuple):
    mean_ms: float | None  # None if no decision was timed
    p95_ms: float | None

    def __str__(self) -> str:
        if self.mean_ms is None:
            return "no decision was timed"
        return f"{self.mean_ms:.3f} ms a decision, p95 {self.p95_ms:.3f} ms"


@dataclass(frozen=True)
class MatchResult:
    terms: MatchTerms
    edges: tuple[float, ...]  # by board, so that two matches on one seed can be paired
    times: dict[str, Timing]  # by role

    @property
    def edge(self) -> float:
        return statistics.fmean(self.edges)

    @property
    def mirrored(self) -> bool:
        """One bot has every seat and has tied every board, as it always will."""
        return len(set(self.terms.bots.values())) == 1 and not any(self.edges)

    @property
    def ci95(self) -> float:
        """Half the width of the interval."""
        return 0.0 if self.mirrored else margin(self.edges, self.terms.measure.swing)

    def as_json(self) -> dict[str, Any]:
        terms = self.terms
        return {
            "edge": self.edge,
            "ci95": self.ci95,
            "unit": terms.measure.unit,
            "boards": terms.boards,
            "seed": terms.seed,
            "game": terms.game,
            "options": dict(terms.rules.options),
            "bots": {
                role: {"name": name, **self.times[role]._asdict()}
                for role, name in terms.bots.items()
            },
        }

    def __str__(self) -> str:
        terms = self.terms
        boards = f"{terms.boards:,} board{'s' * (terms.boards > 1)}"
        lines = [
            f"{self._ours} v {terms.b}: {terms.game}, {boards}, seed {terms.seed}",
            f"Edge {self.edge:+.3f} ± {self.ci95:.3f} {terms.measure.unit} (95% interval)",
            self._verdict(),
            "CPU time, without forced moves, loading or compiling:",
            *(f"  {name}: {self.times[role]}" for role, name in terms.bots.items()),
        ]
        return "\n".join(lines)

    def _verdict(self) -> str:
        if self.mirrored:
            return "A bot ties every board with itself."
        if abs(self.edge) <= self.ci95:
            return "The interval includes 0, so these boards do not show which is stronger."
        place = "ahead" if self.edge > 0 else "behind"
        return f"{self._ours} is {place}, with the interval clear of 0."

    @property
    def _ours(self) -> str:
        return f"{self.terms.a} beside {self.terms.partner}" if self.terms.partner else self.terms.a


def add_up(terms: MatchTerms, boards: Iterable[BoardResult]) -> MatchResult:
    edges, seconds = [], {role: array("f") for role in terms.bots}
    for board in boards:
        edges.append(board.edge)
        for role, times in board.times.items():
            seconds[role].extend(times)
    return MatchResult(terms, tuple(edges), {role: timing(seconds[role]) for role in seconds})


def timing(seconds: Sequence[float]) -> Timing:
    if not seconds:
        return Timing(None, None)
    p95 = sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]
    return Timing(1000 * statistics.fmean(seconds), 1000 * p95)


def margin(edges: Sequence[float], swing: float) -> float:
    """Student's interval, with the spread of one more board that is `swing` from the mean.

    A few boards often tie, and would otherwise claim a certainty that they do not have.
    """
    mean, freedom = statistics.fmean(edges), max(1, len(edges) - 1)
    squares = math.fsum((edge - mean) ** 2 for edge in edges) + swing**2
    return t95(freedom) * math.sqrt(squares / freedom / len(edges))


def t95(freedom: int) -> float:
    """Student's t for a two-sided 95% interval: from a table, and then by Fisher's series."""
    if freedom <= len(_FIRST_T95):
        return _FIRST_T95[freedom - 1]
    z = Z95
    series = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + math.fsum(term / freedom**power for power, term in enumerate(series, 1))
