"""Who moves where after a round. Everybody moves at once, and the tables form a ring."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

from oddtrick.drive.seating import SEATS, DriveTable, Side, left_of, opposite, other_side

MovementName: TypeAlias = Literal[
    "winners_up", "split_up_down", "losers_move", "semi_partner", "fixed_pairs"
]

UP, DOWN = 1, -1
FIXED_PAIRS: Final = "fixed_pairs"


class Movement(NamedTuple):
    title: str
    summary: str
    winners_move: bool
    b_goes: int  # A always goes up
    stayers_split: bool


MOVEMENTS: dict[MovementName, Movement] = {
    "winners_up": Movement(
        "Winners move up",
        "Both winners move up one table. The losers stay, and B shifts one seat to the left. "
        "Everybody gets a new partner.",
        winners_move=True,
        b_goes=UP,
        stayers_split=True,
    ),
    "split_up_down": Movement(
        "Winners go up and down",
        "The winning A moves up one table, and the winning B down. "
        "The losers stay, and B shifts one seat to the left.",
        winners_move=True,
        b_goes=DOWN,
        stayers_split=True,
    ),
    "losers_move": Movement(
        "Losers move",
        "The losing A moves up one table, and the losing B down. "
        "The winners stay, and B shifts one seat to the left.",
        winners_move=False,
        b_goes=DOWN,
        stayers_split=True,
    ),
    "semi_partner": Movement(
        "Winners stay together",
        "The losing A moves up one table, and the losing B down. "
        "The winners stay as partners, and the two who arrive play them.",
        winners_move=False,
        b_goes=DOWN,
        stayers_split=False,
    ),
    FIXED_PAIRS: Movement(
        "Fixed pairs",
        "The winning pair moves up one table together. Partners never change.",
        winners_move=True,
        b_goes=UP,
        stayers_split=False,
    ),
}


def moved(
    tables: Sequence[DriveTable], winners: Sequence[Side], movement: Movement
) -> tuple[DriveTable, ...]:
    going = [side if movement.winners_move else other_side(side) for side in winners]
    movers = [table.pair(side) for table, side in zip(tables, going, strict=True)]
    return tuple(
        _joined_by(
            movers[(index - UP) % len(tables)][0],
            movers[(index - movement.b_goes) % len(tables)][1],
            table,
            going[index],
            movement,
        )
        for index, table in enumerate(tables)
    )


def _joined_by(a: int, b: int, table: DriveTable, gone: Side, movement: Movement) -> DriveTable:
    stayers = other_side(gone)
    staying_a, staying_b = table.seats_of(stayers)
    arriving_a, arriving_b = table.seats_of(gone)
    if movement.stayers_split:
        staying_b = left_of(staying_b)
        arriving_a, arriving_b = opposite(staying_b), opposite(staying_a)
    seats = (staying_a, staying_b, arriving_a, arriving_b)
    occupants = dict(zip(seats, (*table.pair(stayers), a, b), strict=True))
    return DriveTable(
        tuple(occupants[seat] for seat in range(SEATS)),
        "".join("A" if seat in (staying_a, arriving_a) else "B" for seat in range(SEATS)),
        dealer=staying_b,
    )


def deal_passed(tables: Sequence[DriveTable]) -> tuple[DriveTable, ...]:
    """Between the hands of one round, nobody moves."""
    return tuple(
        table if table.dealer is None else table._replace(dealer=left_of(table.dealer))
        for table in tables
    )
