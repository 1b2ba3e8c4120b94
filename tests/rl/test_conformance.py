"""PettingZoo's own checks, on every game and on one that is new to the registry."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test

import oddtrick
from oddtrick.rules.base import Rules
from oddtrick.rules.deal import BIDDING, PLAY, Deal
from oddtrick.rules.options import number
from oddtrick.rules.registry import GAMES, ArenaMeasure
from oddtrick.rules.seats import left_of
from oddtrick.rules.standing import Award, Outcome, Tally
from oddtrick.rules.tricks import CardOrder
from tests.rl.episodes import rewards
from tests.support.options import options_for

# Its one complaint, which stands: our agents are named for their seats.
pytestmark = pytest.mark.filterwarnings("error", "ignore:We recommend agents to be named")


def check(make, cycles=60):
    env = make()
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    api_test(env, num_cycles=cycles)
    seed_test(make, num_cycles=cycles)


@pytest.mark.parametrize("opponents", [None, "random"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_conforms(game, opponents):
    check(partial(oddtrick.env, game, opponents=opponents))


@pytest.mark.parametrize("game", GAMES)
def test_a_match_under_any_house_rules_conforms(game):
    @settings(max_examples=3)
    @given(st.data())
    def conforms(data):
        options = data.draw(options_for(game))
        check(partial(oddtrick.env, game, episode="match", max_deals=2, **options))

    conforms()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_renders(game):
    render_test(partial(oddtrick.env, game))


class Exact(Rules):
    """Three to seven players each bid a number of tricks, and score for taking just so many."""

    NAME, OPTIONS, HAND_SIZE = "exact", (number("players", 4, 3, 7),), 3
    CALLS = tuple(f"bid:{tricks}" for tricks in range(4))

    @property
    def seats(self):
        return tuple(f"P{n + 1}" for n in range(self.options["players"]))

    @property
    def scoring_sides(self):
        return tuple((seat,) for seat in self.seats)

    def begin(self, layout, standing):
        return Deal(layout, BIDDING, left_of(layout.dealer, self.seats), layout.hands, CardOrder())

    def legal_moves(self, deal, seat):
        return self.CALLS if deal.phase == BIDDING else super().legal_moves(deal, seat)

    def apply(self, deal, play):
        if deal.phase == PLAY:
            return super().apply(deal, play)
        phase = PLAY if play.seat == deal.layout.dealer else BIDDING
        return deal._replace(
            log=(*deal.log, play), turn=left_of(play.seat, self.seats), phase=phase
        )

    def tally(self, deal):
        return Tally(self.tricks_won(deal), dict(deal.log[: len(self.seats)]))

    def score(self, tally, standing):
        right = tuple(s for s in self.seats if tally.bids[s] == f"bid:{tally.tricks[s]}")
        awards = (Award("exact", right, 10),)
        return Outcome(right, awards, standing.after(awards), right)


@pytest.mark.parametrize("players", [3, 7])
def test_a_new_game_need_only_list_its_calls(players, monkeypatch):
    spec = GAMES["classic"]._replace(rules=Exact, arena=ArenaMeasure("points", "points", swing=5))
    monkeypatch.setitem(GAMES, "exact", spec)
    make = partial(oddtrick.env, "exact", players=players)
    check(make)
    env = make()
    env.reset(seed=1)
    env.step(env.action_of("bid:2"))
    assert env.features(env.last()[0]["observation"])["calls"][-1].tolist() == [0, 0, 1, 0]
    gains, scores = rewards(env, lambda: env.legal_actions()[0]), env.game.scores
    assert any(gains.values())
    assert gains == pytest.approx({s: scores[s] - sum(scores.values()) / players for s in scores})
