"""`oddtrick drives`: the way back to a drive whose key is lost, even behind a proxy."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from oddtrick.cli.console import out, plain_errors, show
from oddtrick.cli.serve import DEFAULT_PORT, Database
from oddtrick.rules.errors import OddtrickError

Address = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Where the server is, if not on its usual port here."),
]
Latest = Annotated[int, typer.Option(min=1, max=100_000, help="How many to list.")]


def drives(db: Database = None, url: Address = None, latest: Latest = 20) -> None:
    """List the saved whist drives, each with its organiser's private link."""
    # These take a second to load, which --help and other commands should not pay.
    from oddtrick.app.drives.store import DriveStore
    from oddtrick.app.drives.tokens import organiser_token
    from oddtrick.coach.wording import counted
    from oddtrick.server.storage.database import default_path, open_database
    from oddtrick.server.storage.drive_log import SqlDriveLog
    from oddtrick.server.storage.table_log import SqlTableLog

    origin = (url or f"http://127.0.0.1:{DEFAULT_PORT}").rstrip("/")
    with plain_errors():
        if db and "://" not in db and not Path(db).expanduser().exists():
            raise OddtrickError("There is no database file there. Check --db.")
        engine = open_database(db or default_path())
        tables = SqlTableLog(engine)
        drives = DriveStore(SqlDriveLog(tables.db, tables.clock))
        found = drives.log.latest(latest)
        for drive in reversed(found):
            began = datetime.fromtimestamp(drive.began)
            stage = "finished" if drive.finished else f"hand {drive.hand} of {drive.hands}"
            players = counted(drive.player_count, "player")
            facts = f"{players}, {stage}{', deleted' * drive.discarded}"
            show(out, f"{drive.title}, {began:%Y-%m-%d %H:%M}: {facts}", "bold")
            try:
                token = organiser_token(drives.load(drive.id))
                show(out, f"  {origin}/d/{drive.id}/desk#key={token}")
            except OddtrickError as error:
                show(out, f"  {error}", "red")
        engine.dispose()
    show(out, "Anyone with a link can change that drive." if found else "There are no drives.")
