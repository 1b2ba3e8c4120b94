import pytest

import oddtrick
from oddtrick.bots.expert.appraisal import POINT, TRICK
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import worded
from oddtrick.study.review.costs import cost_of, figures_of
from oddtrick.study.review.duel import Duel, Gap

COACH = coach_for(oddtrick.new_game(seed=1).view("S"))
ONE = Gap(first=0, size=1, error=0)


@pytest.mark.parametrize(("unit", "text"), [(TRICK, "1 round"), (POINT, "1 point (1 round)")])
def test_a_cost_of_one_is_singular_and_what_decides_comes_first(unit, text):
    assert worded(cost_of(COACH, Duel(200, ONE, ONE), unit, 1, None).text, "plain") == text


@pytest.mark.parametrize("deals", [0, 200])
def test_a_figure_of_one_is_singular(deals):
    duel = Duel(deals, ONE, ONE)
    text = figures_of(COACH, ("S2", "SA"), duel, cost_of(COACH, duel, TRICK, 1, None), None)
    assert " 1 round with the ♠A" in worded(text, "plain")
