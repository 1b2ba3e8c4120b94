"""A picture of each movement, found by making it: where one table's four players go next."""

from typing import NamedTuple

from oddtrick.drive.movements import Movement, moved
from oddtrick.drive.seating import EW, NS, SEATS, Seating, Table
from oddtrick.rules.seats import COMPASS

MIDDLE = 2  # of three tables, so that up and down differ


class Figure(NamedTuple):
    seat: str
    role: str
    won: bool
    goes: str  # "up", "down", "stays", or another seat at this table


def figures_of(movement: Movement) -> list[Figure]:
    """Those who leave sit North and South, where their arrows have room."""
    tables = [Table(tuple(range(first, first + SEATS))) for first in range(0, 3 * SEATS, SEATS)]
    winners = NS if movement.winners_move else EW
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
