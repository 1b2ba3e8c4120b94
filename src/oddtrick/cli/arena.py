"""`oddtrick arena`."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from oddtrick.arena.failures import BotFailure
from oddtrick.cli.console import INTERRUPTED, err, out, plain_errors
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.registry import GAMES

FRESH_SEED_BITS = 52  # too many for a bot to guess, and few enough for any reader of JSON
WORDS = {"true": True, "false": False, "null": None}


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help="A level, or your own bot as module:name.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot that it is measured against.")],
    game: Annotated[str, typer.Option(help=f"One of {', '.join(GAMES)}.")] = "classic",
    boards: Annotated[int, typer.Option(help="Each is played once for each side.")] = 1000,
    seed: Annotated[
        int | None,
        typer.Option(help="The same seed gives the same result. The default is a fresh one."),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. May be repeated.")
    ] = None,
    partner: Annotated[
        str | None, typer.Option(metavar="C", help="Seat one A beside this bot.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="The number of processes. The default is one for each core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play a duplicate match between two bots, and print A's edge over B."""
    from oddtrick.arena.match import play_match
    from oddtrick.arena.terms import MatchTerms

    seed = secrets.randbits(FRESH_SEED_BITS) if seed is None else seed
    with reported_failures():
        terms = MatchTerms(a, b, boards, seed, game, _house_rules(option or []), partner)
        with progress_bar(boards) as advance:
            result = play_match(terms, _venue(workers, cluster), advance, err.print)
    if as_json:
        typer.echo(json.dumps(result.as_json()))
    else:
        out.print(str(result))


def _venue(workers: int | None, cluster: str | None) -> int | str:
    from oddtrick.arena.workers import all_cores

    if workers is None:
        return all_cores() if cluster is None else cluster
    if cluster is not None:
        raise OddtrickError("Give --workers or --cluster, not both: a cluster has its own workers.")
    if workers < 1:
        raise OddtrickError(f"A match needs at least one worker, not {workers}.")
    return workers


def _house_rules(settings: list[str]) -> dict[str, object]:
    chosen: dict[str, str] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise OddtrickError(f"Write an option as name=value, not {quoted(setting)}.")
        if chosen.setdefault(name, text) != text:
            raise OddtrickError(f"{name} cannot be both {chosen[name]} and {text}.")
    return {name: _value(text) for name, text in chosen.items()}


def _value(text: str) -> object:
    for number in (int, float):
        with suppress(ValueError):
            return number(text)
    with suppress(ValueError, ArithmeticError):
        return float(Fraction(text.replace(" ", "")))
    return WORDS.get(text.lower(), None if text == "None" else text)


@contextmanager
def reported_failures() -> Iterator[None]:
    with plain_errors():
        try:
            yield
        except BotFailure as failure:
            raise OddtrickError(f"{failure}\n{failure.saved(Path.cwd())}") from None
        except KeyboardInterrupt:
            err.print("The match was stopped, and has no result.")
            raise SystemExit(INTERRUPTED) from None


@contextmanager
def progress_bar(boards: int) -> Iterator[Callable[[], None]]:
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=err, transient=True, disable=not err.file.isatty()) as bar:
        task = bar.add_task("Boards", total=boards)
        yield lambda: bar.advance(task)
