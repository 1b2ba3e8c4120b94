"""The scripts that fit the expert's numbers, at a scale that shows only that they work."""

import numpy as np
import pytest

from tools import fit_bidding
from tools.fitting import logistic_fit


def test_the_regression_finds_known_odds():
    outcomes = [True] * 800 + [False] * 200
    assert np.exp(logistic_fit([[1]] * 1000, outcomes)) == pytest.approx([4], rel=0.01)


def test_the_strength_of_a_solo_is_found_from_steadys_calls(capsys):
    fit_bidding.fit_solo(deals=30)
    assert "HALF_TRICKS_FOR[solo]: fitted 9." in capsys.readouterr().out
