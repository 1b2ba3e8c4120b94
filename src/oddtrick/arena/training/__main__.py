"""The command that trains one game's networks."""

import math
import os
import time
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from oddtrick.arena.training import games
from oddtrick.arena.training.recipes import RECIPES
from oddtrick.arena.training.stages import beliefs, self_play, understudy
from oddtrick.bots.expert.reading import reading_of
from oddtrick.engine.learning.gradients import randomise
from oddtrick.engine.networks import weights
from oddtrick.engine.networks.network import Network, blank_networks

app = typer.Typer(add_completion=False)

CLASSIC = "classic"
_FINEST_STEP = 0.004  # of the other games' weights, which keeps all the files under 10 MB


class Stage(StrEnum):
    STEADY = "steady"
    CLUB = "club"
    SELF_PLAY = "self-play"
    BELIEF = "belief"


@app.command()
def train(
    game: Annotated[str, typer.Option(help=f"One of {', '.join((CLASSIC, *RECIPES))}.")] = CLASSIC,
    out: Annotated[
        Path | None, typer.Option(dir_okay=False, help="The file to write, if not the shipped one.")
    ] = None,
    scale: Annotated[float, typer.Option(min=1e-4, max=100, help="Times the usual deals.")] = 1,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    only: Annotated[
        Stage | None, typer.Option(help="Do just this stage of classic, from the shipped weights.")
    ] = None,
    further: Annotated[
        bool, typer.Option("--further", help="Go on from the game's shipped weights.")
    ] = False,
) -> None:
    """Train the networks that guide expert at one game, on one core."""
    if game != CLASSIC and game not in RECIPES:
        raise typer.BadParameter(f"There is no recipe for {game!r}.", param_hint="--game")
    if game != CLASSIC and only:
        raise typer.BadParameter("Only classic whist is trained in stages.", param_hint="--only")
    if game == CLASSIC and further:
        raise typer.BadParameter(
            "For classic whist, name a stage with --only.", param_hint="--further"
        )
    out = out or (weights.SHIPPED if game == CLASSIC else reading_of(game).weights_file)
    if not os.access(out if out.exists() else out.parent, os.W_OK):
        raise typer.BadParameter("Its folder is missing, or cannot be written.", param_hint="--out")
    random, start = np.random.default_rng(seed), time.monotonic()
    if game == CLASSIC:
        networks = weights.load(weights.SHIPPED) if only else blank_networks(weights.NETWORKS)
        reports = _classic(networks, only, scale, random)
    else:
        networks = games.first_networks(game, random, further)
        reports = games.train(game, networks, scale, random, further)
    for report in reports:
        typer.echo(f"{(time.monotonic() - start) / 60:6.1f} min  {report}")
    weights.save(networks, out, 0 if game == CLASSIC else _FINEST_STEP)
    typer.echo(f"Wrote {out}.")


def _classic(
    networks: Network, only: Stage | None, scale: float, random: np.random.Generator
) -> Iterator[str]:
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
    for stage in [only] if only else Stage:
        yield f"Stage: {stage}"
        yield from stages[stage]


if __name__ == "__main__":
    app()
