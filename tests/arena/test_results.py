import random
import statistics
import sys

import pytest

from oddtrick.arena.boards import timed
from oddtrick.arena.match import play_match
from oddtrick.arena.results import margin, t95, timing
from oddtrick.arena.terms import MatchTerms
from tests.arena.entrants import named

LIKE_BOTS = {0: 80, 0.5: 10, -0.5: 4, 1: 4, -1: 1, 2: 1}  # the percentage of boards with each edge


@pytest.mark.parametrize(
    ("freedom", "published"), [(1, 12.706), (5, 2.571), (6, 2.447), (30, 2.042), (1000, 1.962)]
)
def test_students_t_agrees_with_the_published_table(freedom, published):
    assert t95(freedom) == pytest.approx(published, abs=0.001)


@pytest.mark.parametrize("boards", [1, 2, 5, 10, 30])
def test_a_short_matchs_interval_holds_the_true_edge_though_most_boards_tie(boards):
    edges, weights, chance = [*LIKE_BOTS], [*LIKE_BOTS.values()], random.Random(1)
    truth = statistics.fmean(edges, weights)
    matches = [chance.choices(edges, weights, k=boards) for _ in range(1000)]
    assert sum(abs(statistics.fmean(m) - truth) <= margin(m, swing=1) for m in matches) >= 950


def test_a_long_matchs_interval_is_the_usual_one():
    assert margin([0.6, -0.6] * 750, swing=1) == pytest.approx(1.96 * 0.6 / 1500**0.5, rel=0.005)


def test_two_bots_that_have_not_yet_differed_are_not_called_certainly_equal():
    result = play_match(MatchTerms(named("twin"), "steady", 3, 1))
    assert result.edge == 0 < result.ci95
    assert "do not show which is stronger" in str(result)


def test_times_are_given_in_milliseconds():
    assert timing([n / 1000 for n in range(100, 0, -1)]) == pytest.approx((50.5, 95))
    assert str(timing([])) == "no decision was timed"


def test_a_first_decision_and_one_that_imports_are_not_timed(monkeypatch):
    kind, times, counts = object(), [], []
    for imports in (False, True, False):
        with timed(kind, times):
            if imports:
                monkeypatch.setitem(sys.modules, "loaded_late", sys)
        counts.append(len(times))
    assert counts == [0, 0, 1]
