import numpy as np
import pytest

from oddtrick.bots.expert.appraisal import TRICK
from oddtrick.bots.expert.racing import Candidate, Stage, Threshold, race

STAGES = (Stage(30, 2), Stage(100, 1), Stage(400, 0))


def raced(*means, noise=0.5, margin=0.01):
    """Candidate "0" is the favourite."""
    worths = np.random.default_rng(0).normal(np.array(means)[:, None], noise, (len(means), 400))
    candidates = [Candidate((str(n),), Threshold(1.5, margin)) for n in range(len(means))]

    def trial(running, deals):
        return worths[running, deals.start : deals.stop], None

    return worths, race(candidates, trial, STAGES, TRICK, 1).estimates


def test_a_move_that_is_plainly_best_wins_at_the_first_stage():
    _, (first, *_) = raced(0, 3, 0)
    assert (first.move, first.deals) == ("1", 30)


def test_losers_drop_out_early_and_the_gain_is_over_the_deals_that_both_ran():
    worths, estimates = raced(0, -2, 0.2)
    assert [each.move for each in estimates] == ["2", "0", "1"]
    best, favourite, loser = estimates
    assert loser.deals < favourite.deals == best.deals
    gaps = (worths[2] - worths[0])[: best.deals]
    assert best.worth - favourite.worth == pytest.approx(gaps.mean())
    assert favourite.error == pytest.approx(gaps.std(ddof=1) / best.deals**0.5)


@pytest.mark.parametrize(("gain", "winner"), [(0, "0"), (0.05, "0"), (0.15, "1")])
def test_the_favourite_stands_unless_it_is_beaten_by_the_margin(gain, winner):
    assert raced(0, gain, noise=0, margin=0.1)[1][0].move == winner
