"""Train the playout policy from nothing, on one core, and write it where the engine reads it."""

import numpy as np

from oddtrick.arena.training.playouts.learning import learn
from oddtrick.arena.training.playouts.lessons import BATCH, TrainingLesson, lessons
from oddtrick.engine.playouts.coding import Floats
from oddtrick.engine.playouts.features import WEIGHTS
from oddtrick.engine.playouts.policy import Weights
from oddtrick.engine.playouts.policy_roles import Role
from oddtrick.engine.playouts.running import WEIGHTS_FILE
from oddtrick.engine.playouts.setting import set_up

RATES, CURIOSITIES = (1.0, 0.1), (0.08, 0.015)  # at the start of a lesson, and at its end
INERTIA = 150.0  # the squared gradients that a weight starts with
HABIT = 0.6  # how firmly a role starts with another's habits
STEPS_TO_ONE = 16  # weights are stored as whole numbers


def blank_weights() -> Floats:
    weights = np.zeros((len(Role), WEIGHTS, 2))
    weights[..., 1] = INERTIA
    return weights


def study(lesson: TrainingLesson, weights: Floats, randomness: np.random.Generator) -> None:
    for role, source in lesson.starts_from.items():
        weights[role, :, 0] = HABIT * weights[source, :, 0]
    batches = round(lesson.deals * 1000 / BATCH)
    schedule = zip(np.linspace(*RATES, batches), np.linspace(*CURIOSITIES, batches), strict=True)
    for rate, curiosity in schedule:
        play, deals, rewards = lesson.batch(randomness)
        learn(set_up(play), deals, rewards, weights, rate, curiosity, randomness)


def rounded(weights: Floats) -> Weights:
    return np.clip(np.rint(weights[..., 0] * STEPS_TO_ONE), -127, 127).astype(np.int8)


def main() -> None:
    weights, randomness = blank_weights(), np.random.default_rng(0)
    for lesson in lessons():
        print(f"{lesson.deals},000 deals: {lesson.name!a}", flush=True)
        study(lesson, weights, randomness)
    np.savez_compressed(WEIGHTS_FILE, weights=rounded(weights))


if __name__ == "__main__":
    main()
