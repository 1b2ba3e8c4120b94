"""A whist drive's pages. None holds what anyone typed: it fetches names, and adds them as text."""

from typing import Annotated, NamedTuple

from oddtrick.app.drives import demonstration, drive_file, trial
from oddtrick.app.drives.name_lists.sheets import ENCODINGS, LARGEST_LIST_MB
from oddtrick.app.drives.printing import MOST_SPARE_TABLES
from oddtrick.app.errors import DamagedDrive, NotFound, StorageFailure
from oddtrick.app.levels import SUMMARIES
from oddtrick.app.protocols import KEPT_DAYS
from oddtrick.app.qr import qr_code
from oddtrick.app.routing import Caller, Document
from oddtrick.app.services import Services
from oddtrick.drive.movements import MOVEMENTS, Movement, moved
from oddtrick.drive.people import FEWEST_PLAYERS, LONGEST_TEXT, MOST_PLAYERS, MOST_TABLES
from oddtrick.drive.seating import EW, NS, SEATS, DriveTable, Seating, Side
from oddtrick.drive.settings import MOST_HANDS, Settings
from oddtrick.rules.seats import COMPASS
from oddtrick.site.rendering import Render, Renderer

PRINTABLES = {"score-cards": "Score cards", "table-cards": "Table cards", "results": "Results"}
# A card is printed before its table opens, so any table that there could be has a page.
TABLES = [str(number) for number in range(1, MOST_TABLES + 1)]
MIDDLE = 2  # of three tables, so that up and down differ


class Figure(NamedTuple):
    seat: str
    role: str
    won: bool
    goes: str  # "up", "down", "stays", or another seat at this table


def figures_of(movement: Movement) -> list[Figure]:
    """A picture of a movement, found by making it: where one table's four players go next.

    Those who leave sit North and South, where their arrows have room.
    """
    tables = [
        DriveTable(tuple(range(first, first + SEATS))) for first in range(0, 3 * SEATS, SEATS)
    ]
    winners: Side = NS if movement.winners_move else EW
    after = Seating(moved(tables, [winners] * len(tables), movement))
    table = tables[MIDDLE - 1]
    figures = []
    for seat, player in enumerate(table.players):
        place = after.places[player]
        here = "stays" if place.seat == seat else COMPASS[place.seat]
        goes = {MIDDLE - 1: "down", MIDDLE: here, MIDDLE + 1: "up"}[place.table]
        figures.append(
            Figure(COMPASS[seat], table.roles[seat], player in table.pair(winners), goes)
        )
    return figures


def drives(render: Render, caller: Caller) -> Document:
    return render(
        "drive/home.html",
        is_owner=caller.is_owner(),
        kept_days=KEPT_DAYS,
        largest_file=drive_file.LARGEST_FILE_BYTES,
        too_large=drive_file.TOO_LARGE,
    )


def new_drive(render: Render) -> Document:
    return render(
        "drive/setup/page.html",
        usual=Settings(),
        movements=[(name, movement, figures_of(movement)) for name, movement in MOVEMENTS.items()],
        encodings=ENCODINGS,
        fewest_players=FEWEST_PLAYERS,
        most_players=MOST_PLAYERS,
        most_hands=MOST_HANDS,
        longest_text=LONGEST_TEXT,
        largest_mb=LARGEST_LIST_MB,
    )


def new_rehearsal(render: Render) -> Document:
    return render(
        "drive/trial/rehearse.html",
        movements=MOVEMENTS,
        hands=demonstration.HANDS,
        played=demonstration.ALREADY_PLAYED,
        kept_days=KEPT_DAYS,
    )


def new_trial(render: Render, services: Services) -> Document:
    return render(
        "drive/trial/try.html",
        movements=MOVEMENTS,
        levels=[(name, name.title(), f"It {SUMMARIES[name]}") for name in trial.LEVELS],
        hands=trial.USUAL_HANDS,
        tables=trial.USUAL_TABLES,
        played_days=services.tables.log.kept_days,
    )


def drive_renderer(render: Render, services: Services, drive_id: str) -> Renderer:
    """If the drive cannot be opened, every one of its pages says why."""

    def render_drive(template: str, status: int = 200, /, **values: object) -> Document:
        try:
            services.drives.load(drive_id)
        except (NotFound, DamagedDrive, StorageFailure) as error:
            status = 404 if isinstance(error, NotFound) else 503
            return render("drive/fault.html", status, fault=error)
        return render(template, status, drive_id=drive_id, **values)

    return render_drive


RenderDrive = Annotated[Renderer, drive_renderer]


def desk(render: RenderDrive) -> Document:
    """Anyone may load it. It does nothing without the key, which only its script can see."""
    return render(
        "drive/desk/page.html",
        movements=MOVEMENTS,
        longest_text=LONGEST_TEXT,
        most_spare=MOST_SPARE_TABLES,
        most_tables=MOST_TABLES,
        kept_days=KEPT_DAYS,
    )


def display(render: RenderDrive) -> Document:
    return render("drive/room/display.html")


def player_phone(render: RenderDrive) -> Document:
    return render("drive/room/player.html")


def table_phone(render: RenderDrive, table: str) -> Document:
    if table not in TABLES:
        raise NotFound
    return render("drive/room/table.html", table=table)


def trial_page(render: RenderDrive) -> Document:
    return render("drive/trial/between-hands.html")


def printable(render: RenderDrive, name: str) -> Document:
    if name not in PRINTABLES:
        raise NotFound
    return render(
        f"drive/print/{name}.html",
        printable=name,
        printables=PRINTABLES,
        most_spare=MOST_SPARE_TABLES,
        most_cards=MOST_PLAYERS,
    )


def players_qr(services: Services, caller: Caller, drive_id: str, at: str) -> Document:
    return qr_code(caller, at, f"/d/{services.drives.load(drive_id).id}")
