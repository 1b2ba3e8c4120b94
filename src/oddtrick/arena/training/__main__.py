"""The command that trains every network from nothing, or one stage further."""

import math
import os
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from oddtrick.arena.training.stages import beliefs, self_play, understudy
from oddtrick.engine.learning.gradients import randomise
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.network import blank_networks

app = typer.Typer(add_completion=False)


class Stage(StrEnum):
    STEADY = "steady"
    CLUB = "club"
    SELF_PLAY = "self-play"
    BELIEF = "belief"


@app.command()
def train(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")] = weights.SHIPPED,
    scale: Annotated[float, typer.Option(min=1e-4, max=100, help="Times the usual deals.")] = 1,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    only: Annotated[
        Stage | None, typer.Option(help="Do just this stage, from the shipped weights.")
    ] = None,
) -> None:
    """Train the networks that guide expert at classic whist, on one core."""
    if not os.access(out if out.exists() else out.parent, os.W_OK):
        raise typer.BadParameter("Its folder is missing, or cannot be written.", param_hint="--out")
    random = np.random.default_rng(seed)
    networks = weights.load(weights.SHIPPED) if only else blank_networks(weights.NETWORKS)
    for network in () if only else networks:
        randomise(network, random)

    def deals(usual: int) -> int:
        return math.ceil(usual * scale)

    stages = {
        Stage.STEADY: understudy(networks, "steady", deals(8_000), random),
        Stage.CLUB: understudy(networks, "club", deals(16_000), random),
        Stage.SELF_PLAY: self_play(networks, deals(2_400_000), random),
        Stage.BELIEF: beliefs(networks, deals(1_000_000), random),
    }
    start = time.monotonic()
    for stage in [only] if only else Stage:
        typer.echo(f"Stage: {stage}")
        for report in stages[stage]:
            typer.echo(f"{(time.monotonic() - start) / 60:6.1f} min  {report}")
    weights.save(networks, out)
    typer.echo(f"Wrote {out}.")


if __name__ == "__main__":
    app()
