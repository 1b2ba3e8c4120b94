"""`oddtrick solve` and `oddtrick review`."""

from typing import Annotated

import typer

from oddtrick.cli.console import plain_errors
from oddtrick.rules.cards import parse_trumps

File = Annotated[
    str, typer.Argument(metavar="FILE", help="PBN, PTN, or a game saved by Oddtrick as JSON.")
]
Deal = Annotated[
    str | None,
    typer.Option(
        metavar="N", help="A deal's number in the file, or a range such as 3-8. The default is all."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def solve(
    file: File,
    deal: Deal = None,
    trumps: Annotated[
        str | None,
        typer.Option(
            metavar="SUIT",
            help="S, H, D, C or NT, in place of the file's. If neither says, all five are tried.",
        ),
    ] = None,
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help="Who leads, in place of the file's leader."),
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Give up a deal if one position takes longer."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the tricks that each card takes, with all hands open and best play."""
    from oddtrick.cli.files.running import run
    from oddtrick.cli.files.solving import Solving
    from oddtrick.engine.solver.solving import seconds_in

    with plain_errors():
        seconds = None if time_limit is None else seconds_in(time_limit)
        run(Solving(trumps and parse_trumps(trumps), seat, seconds), file, deal, as_json)


def review(
    file: File,
    deal: Deal = None,
    trumps: Annotated[
        str | None,
        typer.Option(metavar="SUIT", help="S, H, D, C or NT, where the file does not say."),
    ] = None,
    seat: Annotated[
        str | None,
        typer.Option(
            "--seat",
            metavar="SEAT",
            help="Whose play. The default is S, or the first dealt in.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Judge one player's decisions, each on what that player could know at the time."""
    from oddtrick.cli.files.reviewing import Reviewing
    from oddtrick.cli.files.running import run

    with plain_errors():
        run(Reviewing(trumps and parse_trumps(trumps), seat), file, deal, as_json)
