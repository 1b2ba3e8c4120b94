import pytest

import oddtrick
from oddtrick.bots.expert.appraisal import POINT, TRICK
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.wording import worded
from oddtrick.study.review.costs import cost_of, figures_of
from oddtrick.study.review.duel import Duel, Gap
from tests.support.positions import hands

ENDING = oddtrick.from_deal("classic", hands("2.4.. 3.K.. 4.A.. 5.8.."), trumps="S")
COACH = coach_for(ENDING.view("S"))
ONE = Gap(first=0, size=1, error=0)


@pytest.mark.parametrize(("unit", "text"), [(TRICK, "1 round"), (POINT, "1 point (1 round)")])
def test_a_cost_of_one_is_singular_and_what_decides_comes_first(unit, text):
    assert worded(cost_of(COACH, Duel(200, ONE, ONE), unit, 1, None).text, "plain") == text


@pytest.mark.parametrize("deals", [0, 200])
def test_a_figure_of_one_is_singular(deals):
    duel = Duel(deals, ONE, ONE)
    text = figures_of(COACH, ("S2", "SA"), duel, cost_of(COACH, duel, TRICK, 1, None), None)
    assert " 1 round with the ♠A" in worded(text, "plain")


def test_a_cost_is_discounted_and_in_doubt_only_while_much_is_left_to_play():
    early = coach_for(oddtrick.new_game(seed=1).view("S"))
    duel = Duel(200, ONE, ONE)
    cost, late = (cost_of(coach, duel, TRICK, 1, None) for coach in (early, COACH))
    assert (cost.amount, cost.tricks, cost.error) == pytest.approx((0.775, 0.775, 0.35))
    assert (late.amount, late.error) == (1, 0)
    assert "put at 0.78, give or take 0.70" in figures_of(early, ("S2", "SA"), duel, cost, None)
    solved = cost_of(early, duel._replace(deals=0), TRICK, 1, None)
    assert (solved.amount, solved.error) == (1, 0)
