"""Where everybody is for one hand. Players are numbers, and tables count from 1."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal, NamedTuple, TypeAlias

Side: TypeAlias = Literal["NS", "EW"]
SeatName: TypeAlias = Literal["N", "E", "S", "W"]

NS: Final = "NS"
EW: Final = "EW"
SIDES: tuple[Side, ...] = (NS, EW)
SEAT_NAMES: tuple[SeatName, ...] = ("N", "E", "S", "W")
SEATS = len(SEAT_NAMES)


def other_side(side: Side) -> Side:
    return EW if side == NS else NS


def left_of(seat: int) -> int:
    return (seat + 1) % SEATS


def opposite(seat: int) -> int:
    return (seat + 2) % SEATS


class DriveTable(NamedTuple):
    """Seats are 0 to 3, clockwise from North. A role goes with the seat, whoever takes it."""

    players: tuple[int, ...]
    roles: str = "AABB"
    dealer: int | None = None  # None if they cut for it

    def seats_of(self, side: Side) -> tuple[int, int]:
        """The seat of the side's A, and then of its B."""
        seat = SIDES.index(side)
        return (seat, opposite(seat)) if self.roles[seat] == "A" else (opposite(seat), seat)

    def pair(self, side: Side) -> tuple[int, int]:
        a, b = self.seats_of(side)
        return self.players[a], self.players[b]


class TableSeat(NamedTuple):
    table: int
    seat: int

    @property
    def side(self) -> Side:
        return SIDES[self.seat % 2]


@dataclass(frozen=True)
class Seating:
    tables: tuple[DriveTable, ...]
    sitting_out: tuple[int, ...] = ()

    @cached_property
    def places(self) -> Mapping[int, TableSeat]:
        """Of those who play."""
        return {
            player: TableSeat(number, seat)
            for number, table in enumerate(self.tables, 1)
            for seat, player in enumerate(table.players)
        }

    @cached_property
    def present(self) -> frozenset[int]:
        return frozenset((*self.places, *self.sitting_out))

    @property
    def numbers(self) -> range:
        """Of the tables."""
        return range(1, len(self.tables) + 1)

    def table(self, number: int) -> DriveTable:
        return self.tables[number - 1]

    def seats_in_pairs(self, number: int) -> Iterator[TableSeat]:
        """A table's places, with partners next to each other."""
        table = self.table(number)
        return (TableSeat(number, seat) for side in SIDES for seat in table.seats_of(side))

    def with_occupants(self, occupants: Mapping[TableSeat, int]) -> "Seating":
        tables = list(self.tables)
        for (number, seat), player in occupants.items():
            players, roles, dealer = tables[number - 1]
            tables[number - 1] = DriveTable(
                (*players[:seat], player, *players[seat + 1 :]), roles, dealer
            )
        return Seating(tuple(tables), self.sitting_out)

    def substituted(self, substitutes: Mapping[int, int]) -> "Seating":
        """Each key's place, at a table or sitting out, is taken by its value."""
        seats = {self.places[old]: new for old, new in substitutes.items() if old in self.places}
        sitting_out = tuple(substitutes.get(player, player) for player in self.sitting_out)
        return Seating(self.with_occupants(seats).tables, sitting_out)
