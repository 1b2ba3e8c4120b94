"""Training one game's networks: an understudy of `club`, and then self-play in its company."""

import math
from collections.abc import Iterator

import numpy as np

from oddtrick.arena.training.recipes import RECIPES
from oddtrick.arena.training.starts import Pool, Random, pool_of
from oddtrick.bots.expert.reading import reading_of
from oddtrick.engine.learning.gradients import new_pupil, randomise, take_step
from oddtrick.engine.learning.playouts.imitation import gain_over, imitate
from oddtrick.engine.learning.playouts.self_play import School, blank_notes, play_and_learn
from oddtrick.engine.memory import aligned
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.network import BIASES, THOUGHT, Network, blank_networks
from oddtrick.engine.playouts.policy import TEMPERATURE
from oddtrick.engine.playouts.running import NETWORKS, POLICY

_REPORTS = 10
_EPOCHS, _IMITATED_A_STEP = 5, 8  # deals
_DEALS_A_STEP = 48
_HUSH = 0.02  # more than classic's, for quicker networks
_STUDIED = 0.25  # the share of positions that beliefs learn from, once the policy has settled
_FURTHER_PACE = 0.6  # of the first steps, for networks that know the game already
_FEWEST_STEPS = 4  # a feature that was met in fewer has learnt only noise


def first_networks(game: str, random: Random, further: bool = False) -> Network:
    if source := game if further else RECIPES[game].starts_from:
        return weights.load(reading_of(source).weights_file)
    networks = blank_networks(NETWORKS)
    for network in networks:
        randomise(network, random)
    return networks


def train(
    game: str, networks: Network, scale: float, random: Random, further: bool = False
) -> Iterator[str]:
    """It changes the networks in place, and reports as it goes."""
    recipe = RECIPES[game]
    pool = pool_of(game, recipe, reading_of(game), min(scale, 1), random)
    understudy, foreseen = understudy_for(pool, random)
    yield f"Of {len(pool.starts):,} deals, club played {pool.played:,}; {foreseen:.1%} is foreseen."
    deals, pace = math.ceil(recipe.deals * scale), _FURTHER_PACE if further else 1
    yield from _self_play(networks, understudy, pool, deals, pace, random)


def understudy_for(pool: Pool, random: Random) -> tuple[Network, float]:
    """With the share of `club`'s choices that it foresaw in its last epoch."""
    [network] = blank_networks(1)
    randomise(network, random)
    pupil, thought = new_pupil(network), aligned((1,), THOUGHT)[0]
    steps, foreseen = 1 + _EPOCHS * pool.played // _IMITATED_A_STEP, []
    for number in range(steps):
        chosen = random.integers(pool.played, size=_IMITATED_A_STEP)
        foreseen.append(imitate(pupil, pool.starts[chosen], thought))
        take_step(pupil, 3e-3 * (1 - number / steps))
    return network, float(np.mean(foreseen[-steps // _EPOCHS :]))


def _self_play(
    networks: Network, understudy: Network, pool: Pool, deals: int, pace: float, random: Random
) -> Iterator[str]:
    policy, critic, belief = pupils = [new_pupil(each)._replace(hush=_HUSH) for each in networks]
    school, notes = School(policy, critic, belief, understudy), blank_notes(random)
    steps = 1 + deals // _DEALS_A_STEP
    for numbers in np.array_split(np.arange(steps), min(steps, _REPORTS)):
        results = []
        for left in (pace * (1 - numbers / steps)).tolist():
            temperature, studied = TEMPERATURE * (1 + 2 * left**2), _STUDIED * (1.1 - left)
            starts = pool.draw(_DEALS_A_STEP, random)
            results.append(play_and_learn(school, starts, notes, temperature, studied))
            for pupil in pupils:
                take_step(pupil, (1.5e-3 if pupil is belief else 2e-3) * left)
        surprise, likelihood = np.mean(results, axis=0)
        gain = gain_of(networks, understudy, pool, 1 + min(deals // 100, 3000))
        yield (
            f"The policy gains {gain:+.3f} on the understudy; surprises are {surprise**0.5:.3f}; "
            f"beliefs lose {-likelihood:.4f} a card."
        )
    for pupil in pupils:
        pupil.network[:BIASES][pupil.steps[:BIASES] < min(_FEWEST_STEPS, steps)] = 0


def gain_of(networks: Network, understudy: Network, pool: Pool, deals: int) -> float:
    """With no search, in the units of the aims, and on the same deals each time."""
    random = np.random.default_rng(0)
    starts, notes = pool.draw(deals, random), blank_notes(random)
    return gain_over(networks[POLICY], understudy, starts, notes.plans[0], notes.dice[0])
