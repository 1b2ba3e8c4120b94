"""Starting a drive, moving the room on, taking that back, and finishing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from oddtrick.drive.arranging import after_movement, arranged, due_to_sit_out, with_replacements
from oddtrick.drive.movements import FIXED_PAIRS
from oddtrick.drive.people import pins_of, require_room, with_newcomers
from oddtrick.drive.scoring import is_level
from oddtrick.drive.seating import SEATS, DriveTable, Seating, Side
from oddtrick.drive.settings import Settings, changed_settings
from oddtrick.drive.state import Drive, Entrant, Hand, listed
from oddtrick.rules.cards import SUITS
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError

TABLES_NAMED = 10
FIXED_ONCE_BEGUN = {
    "movement": "The movement",
    "hands_per_round": "The length of a round",
    "paper": "The way of scoring",
}


def trumps_for(settings: Settings, number: int, chance: Chance) -> str:
    return settings.scheduled_trumps(number) or chance.choice(SUITS)


def obstacle(drive: Drive, *, finishing: bool = False) -> str | None:
    """Why the room cannot move on yet."""
    if drive.settings.paper:
        return None
    hand, tables = drive.current, drive.current.seating.numbers
    if missing := [table for table in tables if table not in hand.scores]:
        return f"There is no score yet for {_tables(missing)}."
    if hand.disputes:
        return f"There are different scores for {_tables(sorted(hand.disputes))}. Choose one first."
    level = [table for table in tables if is_level(drive, table) and table not in hand.cuts]
    if level and not finishing:
        return f"The round is level at {_tables(level)}. Cut, and enter who won the cut."
    return None


def moved_on(drive: Drive, chance: Chance) -> Drive:
    """The next hand, or after the last one the end. `chance` is for trumps that are drawn."""
    drive.require_unfinished()
    if reason := obstacle(drive):
        raise OddtrickError(reason)
    settings, before = drive.settings, drive.current.seating
    if drive.number == settings.hands:
        return replace(drive, finished=True, clock=None)
    went, present, pins = _winners(drive), drive.active, pins_of(drive)
    seating = with_replacements(drive, after_movement(settings, before, went), present)
    sitting_out = due_to_sit_out(drive.hands, present, seating)
    seating = arranged(settings, before, seating, present, sitting_out, pins)
    hand = Hand(trumps_for(settings, drive.number + 1, chance), seating, pins)
    drive = drive.with_hand(drive.number, went=went)
    return replace(drive, hands=(*drive.hands, hand), clock=None)


def _winners(drive: Drive) -> dict[int, Side]:
    """On paper they are not known, so the seats after the first hand serve only to count people."""
    if drive.settings.paper or not drive.movement_follows(drive.number):
        return {}
    tables = drive.current.seating.numbers
    return {table: side for table in tables if (side := drive.winners(drive.number, table))}


def taken_back(drive: Drive) -> Drive:
    """Back to before the last move on. Whoever has since arrived or left still does so next."""
    if drive.finished:
        return replace(drive, finished=False)
    if drive.number == 1:
        raise OddtrickError("This is the first hand, so there is no move to take back.")
    drive = replace(drive, hands=drive.hands[:-1], clock=None)
    return drive.with_hand(drive.number, went={}, confirmed={})


def finished_early(drive: Drive, last: int) -> Drive:
    """End with hand `last`: the current one, or if that has no scores the one before."""
    drive.require_unfinished()
    if last == drive.number - 1 and not drive.current.scores:
        drive = taken_back(drive)
    if last != drive.number:
        raise OddtrickError(f"Hands after hand {last} have been played. Take them back first.")
    if reason := obstacle(drive, finishing=True):
        raise OddtrickError(reason)
    return replace(drive, finished=True, clock=None)


def with_settings(drive: Drive, chosen: Mapping[str, Any], chance: Chance) -> Drive:
    old, new = drive.settings, changed_settings(drive.settings, chosen, drive.number)
    if new.in_pairs != old.in_pairs:
        raise OddtrickError("A drive cannot change to or from fixed pairs. Copy it as a new one.")
    has_totals = any(total is not None for p in drive.players for total in p.paper_halves)
    begun = drive.number > 1 or drive.current.scores or has_totals
    for name, words in FIXED_ONCE_BEGUN.items():
        if getattr(new, name) != getattr(old, name) and begun:
            raise OddtrickError(f"{words} cannot change once play has begun.")
    if new.hands < drive.number:
        raise OddtrickError(f"The room is already at hand {drive.number}.")
    if new.interval != old.interval and has_totals:
        raise OddtrickError("The interval cannot move once half totals have been entered.")
    drive = replace(drive, settings=new)
    if new.trump_schedule == old.trump_schedule or drive.current.scores or drive.finished:
        return drive
    return drive.with_hand(drive.number, trumps=trumps_for(new, drive.number, chance))


def _tables(numbers: Sequence[int]) -> str:
    if len(numbers) > TABLES_NAMED + 1:
        return f"tables {listed([*numbers[:TABLES_NAMED], len(numbers) - TABLES_NAMED])} others"
    return f"table{'s' * (len(numbers) > 1)} {listed(numbers)}"


def start(
    settings: Settings,
    players: Sequence[Entrant],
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
    tables = tuple(DriveTable((a, c, b, d) if size == 2 else (a, b, c, d)) for a, b, c, d in fours)
    seating, pins = Seating(tables, sitting_out), pins_of(drive)
    if pairs:  # a pinned player's partner comes too, where other pins allow
        as_pairs = settings._replace(movement=FIXED_PAIRS)
        seating = arranged(as_pairs, Seating(()), seating, everyone, sitting_out, pins)
    seating = arranged(settings, Seating(()), seating, everyone, sitting_out, pins)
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
