"""The trained networks, and their file: a byte for each weight, and a scale for each row."""

from functools import cache
from pathlib import Path

import numpy as np

from oddtrick.engine.networks.network import Network, blank_networks

# Their places, after those of the policy and of the two that imitate `steady` and `club`.
CRITIC, BELIEF, NETWORKS = 3, 4, 5
TEMPERATURE = 0.012  # tricks for each point of the policy's ratings, as training leaves them
SHIPPED = Path(__file__).with_name("weights.npz")


def save(networks: Network, path: Path, finest: float = 0) -> None:
    """Steps of no less than `finest` make the file smaller."""
    scales = np.abs(networks).max(axis=-1, keepdims=True) / 127
    scales = np.where(scales, np.maximum(scales, np.float32(finest)), scales)
    steps = np.rint(networks / np.where(scales, scales, 1)).astype(np.int8)
    np.savez_compressed(path, steps=steps, scales=scales)


def load(path: Path) -> Network:
    with np.load(path) as stored:
        scales = stored["scales"]
        networks = blank_networks(len(scales))
        # Half of the rows are blank, and a page that is never written takes no memory.
        np.multiply(stored["steps"], scales, out=networks, where=scales > 0)
    return networks


@cache
def shipped() -> Network:
    return load(SHIPPED)
