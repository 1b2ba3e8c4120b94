import numpy as np
import pytest

import oddtrick
from oddtrick.bots.expert.choices import equal_moves
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.encoding import NUMBERS, as_set, position_of
from oddtrick.engine.networks.network import BIASES, MOST_FEATURES, THOUGHT
from oddtrick.engine.networks.rollouts import first_thoughts, try_cards
from oddtrick.engine.networks.sampler import SAMPLER
from oddtrick.engine.networks.trials import Trials
from tests.support.positions import SEATS, hands, positions


def games_in_play(seeds):
    for seed in seeds:
        mode = ("turn_up", "rotate")[seed % 2]
        yield from list(positions(oddtrick.new_game(seed=seed, trump_mode=mode), seed))[:-1]


def think(position):
    thought, sampler = np.zeros(1, THOUGHT)[0], np.zeros(1, SAMPLER)[0]
    first_thoughts(weights.shipped(), position, thought, sampler)
    return thought, sampler


def test_a_position_follows_the_rules():
    for game in games_in_play(range(4)):
        position = position_of(game.view(game.turn))[0]
        assert SEATS[position["turn"]] == game.turn
        assert list(position["taken"]) == [game.view("N").tricks_of(s) for s in ("NS", "EW")]


def test_the_policy_has_one_instinct_for_each_run_of_equal_cards():
    for game in games_in_play(range(4)):
        view = game.view(game.turn)
        instincts, runs = Trials(weights.shipped(), view, 0).instincts, equal_moves(view)
        assert [len(set(run) & set(instincts)) for run in runs] == [1] * len(instincts)


def test_a_seat_in_an_imagined_deal_does_not_look_at_the_other_hands():
    for game in games_in_play([0]):
        position = position_of(game.view(game.turn))[0]
        blind, _ = think(position)
        position["hands"] = [as_set(game.view(seat).hand) for seat in SEATS]
        assert think(position)[0].tobytes() == blind.tobytes()


def test_the_features_fit_the_room_that_they_have():
    view = oddtrick.new_game(seed=0).view("S")
    three = position_of(view).repeat(3)
    thought, sampler = think(three[0])
    of_seat = thought.copy()
    cards, tricks = np.array([NUMBERS[view.hand[0]]]), np.zeros((1, 1))
    try_cards(weights.shipped(), three, thought, sampler, cards, 1, tricks)
    for last in (of_seat, thought):  # the critic thinks last
        assert 0 < last["noted"] <= MOST_FEATURES
        assert last["next_row"] <= BIASES


def test_trials_count_the_tricks_of_the_movers_side():
    # The dealer, on North's right, is known to hold the one trump.
    game = oddtrick.from_deal("classic", hands(".AK.. .32.. .54.. 2.6.."), dealer="W", turn_up="S2")
    for move in ("HA", "H2"):
        view = game.view(game.turn)
        tried = Trials(weights.shipped(), view, 0).tricks((move,), deals=20, horizon=2)
        assert set(tried.flat) == {1}
        game = game.play(move)


def test_the_weights_are_small_and_survive_saving(tmp_path):
    assert weights.SHIPPED.stat().st_size < 5_000_000
    networks = weights.shipped()[:, BIASES - 200 : BIASES + 200] * np.float32(1.37)
    whole = np.zeros_like(weights.shipped())
    whole[:, :400] = networks
    weights.save(whole, tmp_path / "weights.npz")
    assert weights.load(tmp_path / "weights.npz")[:, :400] == pytest.approx(networks, rel=1e-4)
