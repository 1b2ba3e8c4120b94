"""The statistics of a trial, with an evaluator whose true gap is known."""

import random

from oddtrick.bots.expert.evaluator import Batch
from oddtrick.study.review.duel import FEWEST_BATCHES, MOST_BATCHES, duel

LINES = (0.1, 0.25)


class NoisyEvaluator:
    def __init__(self, gap, noise, seed=0, deals=10):
        self.gap, self.noise, self.deals, self.chance = gap, noise, deals, random.Random(seed)

    def batch(self, moves, side):
        both = self.chance.gauss(6, 3)  # the luck of the deals, which the two moves share
        return Batch(self.deals, [both, both + self.chance.gauss(self.gap, self.noise)], None)


def tried(evaluator):
    return duel(evaluator, ("SA", "S2"), ("S",), LINES)


def test_a_plain_gap_is_settled_at_once_and_one_near_a_line_gets_the_most_deals():
    assert tried(NoisyEvaluator(1, 0.2)).deals == 10 * FEWEST_BATCHES
    assert tried(NoisyEvaluator(0.25, 0.2)).deals == 10 * MOST_BATCHES


def test_two_errors_either_way_hold_the_true_gap_about_19_times_in_20():
    gaps = [tried(NoisyEvaluator(0.8, 0.3, seed)).worth for seed in range(300)]
    assert 0.9 < sum(abs(gap.size - 0.8) < 2 * gap.error for gap in gaps) / len(gaps) < 0.98


def test_exact_figures_are_asked_for_once_and_have_no_error():
    result = tried(NoisyEvaluator(1, 0, deals=0))
    assert (result.deals, round(result.worth.size, 9), result.worth.error) == (0, 1, 0)
