"""The types and ranges of a drive's events in a file. They are only checked against, not kept.

`live_drive.py` and `drive/patches.py` say what each field means.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from oddtrick.app.drives.new_drive import HandCount, TableNumber
from oddtrick.drive.movements import MovementName
from oddtrick.drive.people import LONGEST_TEXT, MOST_NAMES, MOST_TABLES
from oddtrick.drive.seating import SEATS, Side
from oddtrick.drive.settings import MOST_HANDS, TRICKS, PrizeSetting, TieBreak

_PRINTABLE = r"\A[^\x00-\x1f\x7f-\x9f\ud800-\udfff]*\Z"

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT, pattern=_PRINTABLE)]
Category: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT, pattern=_PRINTABLE)]
Line: TypeAlias = Annotated[
    str, Meta(max_length=100_000, pattern=_PRINTABLE)
]  # it may name everyone
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=10**10)]
Player: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_NAMES)]
Tricks: TypeAlias = Annotated[int, Meta(ge=0, le=TRICKS)]
HalfTotal: TypeAlias = Annotated[float, Meta(ge=0, le=TRICKS * MOST_HANDS, multiple_of=0.5)]
Trumps: TypeAlias = Literal["S", "H", "D", "C", "NT"]
Table: TypeAlias = tuple[
    tuple[Player, Player, Player, Player],
    Literal["AABB", "ABBA", "BAAB", "BBAA"],
    Literal[0, 1, 2, 3] | None,
]


class Shape(Struct, forbid_unknown_fields=True):
    pass


class SettingsShape(Shape):
    title: Name
    hands: HandCount
    interval: HandCount
    movement: MovementName
    hands_per_round: Annotated[int, Meta(ge=1, le=8)]
    trump_schedule: (
        Annotated[list[Trumps], Meta(min_length=1, max_length=MOST_HANDS)] | Literal["drawn"]
    )
    bye_score: Annotated[float, Meta(ge=TRICKS / 2, le=TRICKS / 2)] | Literal["own_average"]
    prizes: Annotated[list[PrizeSetting], Meta(max_length=5)]
    tie_break: TieBreak
    paper: bool
    timer: Annotated[int, Meta(ge=0, le=60)]


class PlayerShape(Shape):
    name: Name
    category: Category
    active: bool
    pin: TableNumber | None
    replaces: Player | None
    paper_halves: tuple[HalfTotal | None, HalfTotal | None]


class HandShape(Shape):
    trumps: Trumps | UnsetType = UNSET
    guessed: bool = False
    tables: Annotated[list[Table], Meta(max_length=MOST_TABLES)] = []
    sitting_out: Annotated[list[Player], Meta(max_length=SEATS - 1)] = []
    pins: dict[Player, TableNumber | None] = {}
    scores: dict[TableNumber, Tricks | None] = {}
    disputes: dict[
        TableNumber, Annotated[list[Tricks], Meta(min_length=1, max_length=TRICKS)] | None
    ] = {}
    cuts: dict[TableNumber, Side | None] = {}
    went: dict[TableNumber, Side | None] = {}
    confirmed: dict[TableNumber, bool | None] = {}
    ruled: dict[TableNumber, bool | None] = {}


class PatchShape(Shape):
    settings: SettingsShape | UnsetType = UNSET
    players: dict[Player, PlayerShape] = {}
    length: HandCount | UnsetType = UNSET
    hands: dict[HandCount, HandShape] = {}
    finished: bool = False
    prize_cuts: Annotated[list[tuple[Name, list[Player], Player]], Meta(max_length=MOST_NAMES)] = []
    clock: tuple[Seconds | None, Seconds] | None = None
    discarded: bool = False
    accepted: list[Line] = []


class EventShape(Shape, tag_field="kind", kw_only=True):
    text: Line
    at: Seconds
    format: Literal[2] | UnsetType = UNSET


class StartShape(EventShape, tag="start"):
    patch: PatchShape
    purpose: Literal["evening", "demonstration"]


class ChangeShape(EventShape, tag="change"):
    patch: PatchShape
    table: TableNumber | UnsetType = UNSET


class UndoShape(EventShape, tag="undo"):
    pass


class RedoShape(EventShape, tag="redo"):
    pass
