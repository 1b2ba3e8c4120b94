import math

import numpy as np
import pytest
from typer.testing import CliRunner

from oddtrick.arena.training import __main__ as command
from oddtrick.arena.training import games
from oddtrick.arena.training.recipes import RECIPES
from oddtrick.arena.training.stages import UNDERSTUDIES, edge_over, examples
from oddtrick.arena.training.starts import pool_of
from oddtrick.bots.expert.reading import reading_of
from oddtrick.engine.learning.gradients import new_pupil
from oddtrick.engine.learning.imitation import imitate
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.network import BIASES, THOUGHT, TILES
from oddtrick.engine.networks.position import CLUB, POLICY, STEADY

pytestmark = pytest.mark.long

PAIR_AGAINST_STEADY = (POLICY, STEADY, POLICY, STEADY)


def test_the_gradient_is_the_slope_of_the_likelihood():
    positions, cards = examples("steady", 1, np.random.default_rng(0))
    network, thought = weights.shipped()[POLICY] * np.float32(0.5), np.zeros(1, THOUGHT)[0]

    def likelihood(pupil):
        imitate(pupil, positions[:1], cards[:1], thought)
        return math.log(thought["odds"][list(thought["cards"]).index(cards[0])])

    pupil, other = (new_pupil(network)._replace(hush=0.0) for _ in range(2))
    likelihood(pupil)
    for rows in (slice(0, TILES), slice(TILES, TILES + 900), slice(TILES + 900, None)):
        part, slopes = network[rows], pupil.gradient[rows]
        steepest = np.unravel_index(np.abs(slopes).argmax(), slopes.shape)
        part[steepest] += 1e-3
        above = likelihood(other)
        part[steepest] -= 2e-3
        below = likelihood(other)
        part[steepest] += 1e-3
        assert slopes[steepest] != 0
        assert slopes[steepest] == pytest.approx((above - below) / 2e-3, rel=0.05)


@pytest.mark.parametrize("level", UNDERSTUDIES)
def test_the_shipped_understudies_still_play_as_their_levels_do(level):
    """If this fails after a change to a level, train its understudy again, with `--only`."""
    pupil = new_pupil(weights.shipped()[UNDERSTUDIES[level]])
    played = examples(level, 15, np.random.default_rng(99))
    assert imitate(pupil, *played, np.zeros(1, THOUGHT)[0]) > 0.93


def test_the_shipped_policy_is_strong_without_search():
    assert edge_over(weights.shipped(), PAIR_AGAINST_STEADY, 500) > 0.6


def test_the_command_trains_networks_that_load(tmp_path):
    out = tmp_path / "weights.npz"
    result = CliRunner().invoke(command.app, ["--scale", "0.0005", "--out", str(out)])
    assert result.exit_code == 0, result.output
    networks = weights.load(out)
    assert np.isfinite(networks).all()
    assert all(network[:1000].any() for network in networks)  # features start at zero


def test_one_stage_changes_its_own_network_and_no_other(tmp_path):
    out = tmp_path / "weights.npz"
    options = ["--only", "club", "--scale", "0.0005", "--out", str(out)]
    result = CliRunner().invoke(command.app, options)
    assert result.exit_code == 0, result.output
    changed = (weights.load(out) != weights.shipped()).any(axis=(1, 2))
    assert list(np.flatnonzero(changed)) == [CLUB]


@pytest.mark.parametrize("game", RECIPES)
def test_the_command_trains_each_of_a_games_networks(tmp_path, game):
    out = tmp_path / "weights.npz"
    result = CliRunner().invoke(
        command.app, ["--game", game, "--scale", "0.002", "--out", str(out)]
    )
    assert result.exit_code == 0, result.output
    networks = weights.load(out)
    assert np.isfinite(networks).all()
    assert all(network[:BIASES].any() for network in networks)


def test_further_training_starts_from_the_games_own_weights():
    networks = games.first_networks("solo", np.random.default_rng(0), further=True)
    assert (networks == reading_of("solo").networks).all()


def test_self_play_from_nothing_soon_beats_the_policy_that_it_started_as():
    random = np.random.default_rng(0)
    networks = games.first_networks("german", random)
    untrained = networks[POLICY].copy()
    list(games.train("german", networks, 0.01, random))
    pool = pool_of("german", RECIPES["german"], reading_of("german"), 0.03, random)
    assert games.gain_of(networks, untrained, pool, 300) > 1


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--game bridge", "no recipe"),
        ("--game bid --only club", "in stages"),
        ("--further", "--only"),
    ],
)
def test_the_command_refuses_what_it_cannot_train(options, said):
    result = CliRunner().invoke(command.app, options.split())
    assert result.exit_code == 2
    assert said in result.output


def test_the_command_refuses_a_place_it_cannot_write_before_it_trains(tmp_path):
    result = CliRunner().invoke(command.app, ["--out", str(tmp_path / "absent" / "weights.npz")])
    assert result.exit_code == 2
    assert "folder" in result.output
