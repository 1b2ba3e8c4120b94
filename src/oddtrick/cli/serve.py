"""`oddtrick serve`."""

import threading
import webbrowser
from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from oddtrick.cli.console import out, plain_errors

DEFAULT_PORT = 8713
PUBLIC_KEEP_DAYS = 365

Port = Annotated[
    int, typer.Option(min=0, max=65535, help="If it is busy, another is taken, except with --url.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A SQLite file, or a postgresql:// URL. The default is a file in your data folder.",
    ),
]
Lan = Annotated[
    bool, typer.Option("--lan", help="Let phones and computers on the same network join.")
]
Url = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="The public address, behind a reverse proxy: https://whist.example.org.",
    ),
]
KeepDays = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=100_000,
        metavar="DAYS",
        help="How long a table is kept after it was last opened; 0 is for good. "
        f"The default is {PUBLIC_KEEP_DAYS} with --url, and otherwise 0.",
    ),
]


def serve(
    port: Port = DEFAULT_PORT,
    no_browser: NoBrowser = False,
    db: Database = None,
    lan: Lan = False,
    url: Url = None,
    keep_days: KeepDays = None,
) -> None:
    """Run the web app on this machine, and open it in your browser."""
    # These take a second to load, which --help and other commands should not pay.
    from oddtrick.cli.phones import show_way_in
    from oddtrick.cli.running_copy import Ports, RunningCopy
    from oddtrick.server.app import create_app
    from oddtrick.server.listening import (
        Server,
        allow_many_connections,
        listen,
        pause_less_for_garbage,
    )
    from oddtrick.server.network.access import NetworkAccess
    from oddtrick.server.network.origins import parse_url
    from oddtrick.server.services import ServerServices
    from oddtrick.server.storage.database import default_path, locate, open_database
    from oddtrick.server.storage.table_log import SqlTableLog

    def ready() -> None:
        pause_less_for_garbage()
        copy.announce(Ports(taken, port))
        if port not in (0, taken):
            out.print(f"Port {port} is busy, so this is port {taken}.")
        out.print(f"Oddtrick is ready at {_address(taken)}", style="bold")
        if network.url:
            out.print(f"Point the proxy here. Players are given {network.url}/")
            return
        if lan:
            show_way_in(out, network.offers())
        out.print("Keep this window open while you play. Press Ctrl+C to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(_address(taken),), daemon=True).start()

    if keep_days is None and url is not None:
        keep_days = PUBLIC_KEEP_DAYS
    with suppress(KeyboardInterrupt), plain_errors(), ExitStack() as on_exit:
        network = NetworkAccess(None if url is None else parse_url(url), lan)
        copy = RunningCopy(str(locate(db or default_path())))
        # Workers behind a proxy share a database on purpose.
        other = None if network.url else on_exit.enter_context(copy)
        if other and port in (*other, DEFAULT_PORT, 0):
            _open_running_copy(other.taken, no_browser, unheeded=lan or keep_days is not None)
            return
        engine = open_database(db or default_path())
        on_exit.callback(engine.dispose)
        log = SqlTableLog(engine, kept_days=keep_days or None)
        listener = listen(port, exactly=url is not None)  # a proxy looks nowhere else
        taken = listener.getsockname()[1]
        allow_many_connections()
        server = Server(create_app(ServerServices(log), network), ready)
        server.stop_on_signals()
        server.run([listener])


def _open_running_copy(port: int, no_browser: bool, unheeded: bool) -> None:
    out.print(f"Oddtrick is already running at {_address(port)}", style="bold")
    if unheeded:
        out.print("It keeps the options that it was started with. To change them, stop it first.")
    if not no_browser:
        webbrowser.open(_address(port))


def _address(port: int) -> str:
    return f"http://127.0.0.1:{port}/"
