"""The `oddtrick` command."""

from importlib.metadata import version as installed_version
from typing import Annotated

import typer

from oddtrick.cli.arena import arena
from oddtrick.cli.deal_files import review, solve
from oddtrick.cli.drives import drives
from oddtrick.cli.serve import DEFAULT_PORT, Database, KeepDays, Lan, NoBrowser, Port, Url, serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(solve)
app.command()(review)
app.command()(arena)
app.command()(drives)


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    no_browser: NoBrowser = False,
    db: Database = None,
    lan: Lan = False,
    url: Url = None,
    keep_days: KeepDays = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Learn and play whist. With no command, this opens the table in your browser."""
    if version:
        typer.echo(f"Oddtrick {installed_version('oddtrick')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(port, no_browser, db, lan, url, keep_days)
    elif port != DEFAULT_PORT or no_browser or lan or (db, url, keep_days) != (None, None, None):
        raise typer.BadParameter(f"put options after {context.invoked_subcommand}, not before it.")
