"""A new drive, with its first hand seated."""

from collections.abc import Sequence
from dataclasses import replace

from oddtrick.drive.arranging import settled
from oddtrick.drive.movements import FIXED_PAIRS
from oddtrick.drive.people import pins_of, require_room, with_newcomers
from oddtrick.drive.progress import trumps_for
from oddtrick.drive.seating import SEATS, Seating, Table
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Drive, Hand, Player
from oddtrick.rules.chance import Chance


def start(
    settings: Settings,
    players: Sequence[Player],
    chance: Chance,
    *,
    draw: bool = False,
    pairs: bool = False,
) -> Drive:
    """Unless there is a draw, the list fills North, East, South and West of each table in turn.

    With `pairs`, the list is of partners: North and South, and then East and West.
    """
    drive = with_newcomers(Drive(settings), players)
    require_room(drive)
    size = 2 if pairs or settings.in_pairs else 1
    everyone = drive.active
    whole = len(everyone) - len(everyone) % size
    parties = [everyone[first : first + size] for first in range(0, whole, size)]
    if draw:
        parties = _shuffled(parties, chance)
    order = [player for party in parties for player in party] + everyone[whole:]
    count = len(order) // SEATS
    playing, sitting_out = order[: count * SEATS], tuple(order[count * SEATS :])
    if draw and size == 1:
        fours = _by_category(drive, playing)
    else:
        fours = [playing[first : first + SEATS] for first in range(0, len(playing), SEATS)]
    tables = tuple(Table((a, c, b, d) if size == 2 else (a, b, c, d)) for a, b, c, d in fours)
    seating, pins = Seating(tables, sitting_out), pins_of(drive)
    if pairs:  # a pinned player's partner comes too, where other pins allow
        as_pairs = settings._replace(movement=FIXED_PAIRS)
        seating = settled(as_pairs, Seating(()), seating, everyone, sitting_out, pins)
    seating = settled(settings, Seating(()), seating, everyone, sitting_out, pins)
    return replace(drive, hands=(Hand(trumps_for(settings, 1, chance), seating, pins),))


def _shuffled(parties: list[list[int]], chance: Chance) -> list[list[int]]:
    """`Chance.shuffled` stops at 256 items."""
    return sorted(parties, key=lambda _: chance.below(2**64))


def _by_category(drive: Drive, playing: list[int]) -> list[list[int]]:
    """With ladies' and gentlemen's prizes, each pair has one of each, while they last."""
    categories = list(dict.fromkeys(player.category for player in drive.players))
    order = sorted(playing, key=lambda player: categories.index(drive.players[player].category))
    count = len(order) // SEATS
    return [order[first::count] for first in range(count)]
