"""Measure how far classic whist's critic is out, and print that beside the shipped number.

It judges imagined deals with some tricks left, and the same deals are then played to the end.
"""

from math import sqrt

import numpy as np

import oddtrick
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.trials import Trials
from oddtrick.games.classic.expert.stakes import (
    CRITICS_ERROR,
    HORIZON,
    PLAIN_TRICKS,
    PLAYED_OUT_FROM,
)
from tools.fitting import deals_wanted

TRICKS = 13
IMAGINED = 8  # for each real deal


def judged(seed: int, left: int) -> list[float]:
    trials = Trials(weights.shipped(), oddtrick.new_game(seed=seed).view("S"), seed)
    lead = max(trials.instincts, key=trials.instincts.__getitem__)
    return list(trials.tricks((lead,), IMAGINED, TRICKS - left)[:, 0])


if __name__ == "__main__":
    seeds, fits = range(deals_wanted(__doc__, 800) // IMAGINED), []
    taken = np.array([judged(seed, 0) for seed in seeds])
    for tricks_left in range(PLAYED_OUT_FROM + 1 - HORIZON, TRICKS + 1 - HORIZON):
        errors = np.array([judged(seed, tricks_left) for seed in seeds]) - taken
        error = sqrt((errors * errors).mean())
        fits.append(error / sqrt(tricks_left - PLAIN_TRICKS))
        print(f"{tricks_left} tricks left: {error:.2f}")
    print(f"CRITICS_ERROR: fitted {np.mean(fits):.2f}, shipped {CRITICS_ERROR}")
