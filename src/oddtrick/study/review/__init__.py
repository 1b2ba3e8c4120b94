"""A deal's review for one seat. Importing this loads no engine, and all its values can be pickled.

`review` makes the whole. A page calls its pieces instead, most of which take under a second:
`judge` for each of `decisions_of`, `expected_tricks` for each position, and `hindsight`.
An index counts the deal's moves from 0, so position `index` is the one before move `index`.
"""

from oddtrick.study.review.costs import Cost
from oddtrick.study.review.expecting import expected_tricks
from oddtrick.study.review.judging import SEED, Judgement, Verdict, judge
from oddtrick.study.review.measure import Measure, measure_of
from oddtrick.study.review.open_hands import BestLine, Hindsight, TotalChange, best_line, hindsight
from oddtrick.study.review.whole import (
    Decision,
    Review,
    costliest,
    decisions_of,
    plain_data,
    review,
    summary,
)

__all__ = [
    "SEED",
    "BestLine",
    "Cost",
    "Decision",
    "Hindsight",
    "Judgement",
    "Measure",
    "Review",
    "TotalChange",
    "Verdict",
    "best_line",
    "costliest",
    "decisions_of",
    "expected_tricks",
    "hindsight",
    "judge",
    "measure_of",
    "plain_data",
    "review",
    "summary",
]
