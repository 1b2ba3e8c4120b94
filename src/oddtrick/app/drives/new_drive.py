"""A request for a new drive, and the people and settings named in any request."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from oddtrick.app.decoding import JsonRequest
from oddtrick.app.drives.live_drive import Change
from oddtrick.app.tables.players import parse_name
from oddtrick.drive.movements import MovementName
from oddtrick.drive.people import LONGEST_TEXT, MOST_PLAYERS, MOST_TABLES
from oddtrick.drive.prizes import categories
from oddtrick.drive.progress import start
from oddtrick.drive.score_cards import score_cards
from oddtrick.drive.seating import SEAT_NAMES, SeatName
from oddtrick.drive.settings import (
    MOST_HANDS,
    ByeScore,
    PrizeSetting,
    Settings,
    TieBreak,
    changed_settings,
)
from oddtrick.drive.state import Entrant
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError, quoted

RequestId: TypeAlias = Annotated[str, Meta(description="16 to 64 random letters, digits, - or _")]
HandCount: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_HANDS)]
TableNumber: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_TABLES)]


class DriveWrite(JsonRequest, kw_only=True):
    request_id: RequestId | UnsetType = UNSET


class NewDrivePlayer(JsonRequest):
    name: str
    category: str | None = None
    pin: TableNumber | None = None


NewPlayers: TypeAlias = Annotated[list[str | NewDrivePlayer], Meta(description="a list of names")]


class ChosenDriveSettings(JsonRequest, kw_only=True):
    title: str | UnsetType = UNSET
    hands: HandCount | UnsetType = UNSET
    interval: HandCount | UnsetType = UNSET
    movement: MovementName | UnsetType = UNSET
    hands_per_round: Annotated[int, Meta(ge=1, le=8)] | UnsetType = UNSET
    trump_schedule: list[str] | Literal["drawn"] | UnsetType = UNSET
    bye_score: ByeScore | UnsetType = UNSET
    prizes: list[PrizeSetting] | UnsetType = UNSET
    tie_break: TieBreak | UnsetType = UNSET
    paper: bool | UnsetType = UNSET
    timer: Annotated[int, Meta(ge=0, le=60)] | UnsetType = UNSET

    def chosen(self) -> dict[str, object]:
        chosen = {name: v for name in Settings._fields if (v := getattr(self, name)) is not UNSET}
        if self.title is not UNSET:
            chosen["title"] = parse_text("The title", self.title)
        return chosen


class NewDrive(ChosenDriveSettings):
    players: NewPlayers
    draw: bool = False
    pairs: bool = False
    request_id: RequestId | UnsetType = UNSET


class PlannedPlayer(Struct):
    name: str
    table: int | None
    seat: SeatName | None
    numbered: bool  # the name has been given a number, as someone else has it


class PlannedCategory(Struct):
    name: str
    cards: int  # a fixed pair has one


class DrivePlan(Struct):
    """What a new drive would come to. Seats that are still to be drawn are not told."""

    players: list[PlannedPlayer]
    table_count: int
    sit_outs: int
    interval: int
    categories: list[PlannedCategory]


def new_drive(request: NewDrive) -> Change:
    settings = changed_settings(Settings(), request.chosen())
    players = parse_players(request.players)
    drive = start(settings, players, Chance(None, "draw"), draw=request.draw, pairs=request.pairs)
    seats = "drawn" if request.draw else "as listed"
    return Change(drive, f"Set up for {len(players)} players, with the seats {seats}.")


def plan_drive(body: NewDrive) -> DrivePlan:
    """It is refused just as the drive would be."""
    drive = new_drive(body).drive
    seating = drive.current.seating
    places = {} if body.draw else seating.places
    typed = parse_players(body.players)
    players = [
        PlannedPlayer(
            name=player.name,
            table=(at := places.get(n)) and at.table,
            seat=at and SEAT_NAMES[at.seat],
            numbered=player.name != typed[n].name,
        )
        for n, player in enumerate(drive.players)
    ]
    groups = categories(drive, score_cards(drive))
    sizes = [PlannedCategory(name, len(cards)) for name, cards in groups.items()]
    sit_outs = len(seating.sitting_out)
    return DrivePlan(players, len(seating.tables), sit_outs, drive.settings.interval, sizes)


def parse_text(what: str, text: str) -> str:
    """An accent may be typed as one character or as two, and must compare equal."""
    if not text.strip():
        raise OddtrickError(f"{what} cannot be blank.")
    try:
        return parse_name(unicodedata.normalize("NFC", text), LONGEST_TEXT)
    except OddtrickError:
        raise OddtrickError(
            f"{what} must be 1 to {LONGEST_TEXT} printable characters, not {quoted(text)}."
        ) from None


def parse_category(text: str | None) -> str:
    return parse_text("A prize category", text) if text and text.strip() else ""


def parse_players(entries: Sequence[str | NewDrivePlayer]) -> list[Entrant]:
    if not entries:
        raise OddtrickError("players must be a list of names, not [].")
    if len(entries) > MOST_PLAYERS:
        raise OddtrickError(f"A drive takes {MOST_PLAYERS} players at most, not {len(entries)}.")
    players = (NewDrivePlayer(entry) if isinstance(entry, str) else entry for entry in entries)
    return [
        Entrant(
            parse_text(f"The name of player {n}", p.name), parse_category(p.category), pin=p.pin
        )
        for n, p in enumerate(players, 1)
    ]
