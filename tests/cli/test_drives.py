import re

from typer.testing import CliRunner

from oddtrick.cli import app
from oddtrick.server.storage.schema import drives
from tests.support.drives import Organiser


def listed(*options):
    return CliRunner().invoke(app, ["drives", *options])


def test_each_drive_is_listed_with_the_link_that_holds_its_key(client, database):
    assert listed("--db", database).output == "There are no drives.\n"
    drive = Organiser(client, 9, title="[red]Zoë's night")
    heading, link, _ = listed("--db", database, "--url", "https://whist.test/").output.splitlines()
    assert re.fullmatch(r"\[red\]Zoë's night, [-\d :]+: 9 players, hand 1 of 24", heading)
    assert link == f"  https://whist.test/d/{drive.id}/desk#key={drive.token}"


def test_one_player_is_not_called_players(client, database, engine):
    Organiser(client, 4)
    with engine.begin() as db:
        summary = db.execute(drives.select()).one().summary
        db.execute(drives.update(), {"summary": summary | {"player_count": 1}})
    assert ": 1 player, hand 1" in listed("--db", database).output


def test_a_mistyped_file_is_refused_and_not_created(tmp_path):
    result = listed("--db", str(tmp_path / "wist.db"))
    assert (result.exit_code, "no database file" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []
