"""Arriving, leaving, being replaced and being pinned.

Each takes effect at the next move on. `seated_now` brings one forward to the current hand, and
on paper `backdated` to an earlier one.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from oddtrick.drive.arranging import arranged, due_to_sit_out, with_replacements
from oddtrick.drive.seating import SEATS
from oddtrick.drive.state import Drive, Entrant
from oddtrick.rules.errors import OddtrickError

FEWEST_PLAYERS, MOST_PLAYERS = SEATS, 400
MOST_TABLES = MOST_PLAYERS // SEATS
LONGEST_TEXT = 60  # of a name, a category or a title
MOST_NAMES = 600  # with those who have left


def pins_of(drive: Drive) -> dict[int, int]:
    pinned = enumerate(drive.players)
    return {number: player.pin for number, player in pinned if player.pin and player.active}


def require_room(drive: Drive) -> None:
    _require_seats(len(drive.active), pins_of(drive))
    if len(drive.players) > MOST_NAMES:
        raise OddtrickError(f"A drive holds {MOST_NAMES} names at most, with those who have left.")


def _require_seats(count: int, pins: Mapping[int, int]) -> None:
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise OddtrickError(
            f"A drive takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, and this would be {count}."
        )
    for table, pinned in Counter(pins.values()).items():
        if pinned > SEATS:
            raise OddtrickError(
                f"Table {table} has four seats, but {pinned} would be pinned to it."
            )


def with_newcomers(drive: Drive, newcomers: Sequence[Entrant]) -> Drive:
    settings, first = drive.settings, len(drive.players)
    if settings.in_pairs and len(newcomers) % 2:
        raise OddtrickError(
            f"With fixed pairs everybody needs a partner, and {newcomers[-1].name} has none."
        )
    names = distinct_names([p.name for p in newcomers], (player.name for player in drive.players))
    named = (player._replace(name=name) for player, name in zip(newcomers, names, strict=True))
    drive = replace(drive, players=(*drive.players, *named))
    for number, player in enumerate(newcomers, first):
        if player.pin:
            drive = drive.with_players(settings.party_of(number), pin=player.pin)
    return drive


def with_presence(drive: Drive, player: int, active: bool) -> Drive:
    """Leave, or come back."""
    if drive.players[player].active == active:
        raise OddtrickError(f"{drive.names([player])} has {'not' if active else 'already'} left.")
    return drive.with_players(drive.settings.party_of(player), active=active)


def replaced(drive: Drive, player: int, name: str) -> Drive:
    """The newcomer takes the place and the prize category, and starts a card of their own."""
    if drive.settings.in_pairs:
        raise OddtrickError("A fixed pair has one score, so a substitute takes over the card.")
    old = drive.players[player]
    place_of = player if player in drive.current.seating.present else old.replaces
    newcomer = Entrant(name, old.category, replaces=place_of)
    return with_newcomers(with_presence(drive, player, False), [newcomer])


def renamed(drive: Drive, player: int, name: str) -> Drive:
    others = (other.name for number, other in enumerate(drive.players) if number != player)
    return drive.with_players([player], name=distinct_names([name], others)[0])


def pinned(drive: Drive, player: int, table: int | None) -> Drive:
    return drive.with_players(drive.settings.party_of(player), pin=table)


def seated_now(drive: Drive, players: Collection[int]) -> Drive:
    """Fit the current hand to these players' changes, moving as few as fairness allows.

    Anyone else's still waits for the next hand.
    """
    hand = drive.current
    changed = _reseated(drive, drive.number, players, keeping_turns=True)
    seating = changed.current.seating
    for table in sorted(hand.scores):
        if table > len(seating.tables) or seating.table(table) != hand.seating.table(table):
            raise OddtrickError(
                f"That would change table {table}, which has already played this hand. "
                "Make the change from the next hand."
            )
    return changed


def backdated(drive: Drive, players: Collection[int], after: int) -> Drive:
    """Fit every hand since hand `after` to these players' changes.

    The room's total depends only on who was there. Who sat out is a guess, and is marked as one.
    """
    if not drive.settings.paper:
        raise OddtrickError("Only on paper can that be backdated: these hands' seats are recorded.")
    for number in range(after + 1, drive.number + 1):
        changed = _reseated(drive, number, players, keeping_turns=False)
        if changed.hand(number).seating.present != drive.hand(number).seating.present:
            drive = changed.with_hand(number, guessed=True)
    return drive


def _reseated(drive: Drive, number: int, players: Collection[int], *, keeping_turns: bool) -> Drive:
    hand = drive.hand(number)
    others = hand.seating.present.difference(players)
    present = sorted(others.union(p for p in players if drive.players[p].active))
    pins = {p: table for p, table in hand.pins.items() if p in others}
    pins |= {p: table for p, table in pins_of(drive).items() if p in players}
    _require_seats(len(present), pins)
    seating = with_replacements(drive, hand.seating, present)
    # Whoever has no seat yet sits out, before anyone is asked to give theirs up.
    unseated = [*seating.sitting_out, *(p for p in present if p not in seating.present)]
    first = unseated if keeping_turns else []
    sitting_out = due_to_sit_out(drive.hands[: number - 1], present, seating, first)
    seating = arranged(drive.settings, hand.seating, seating, present, sitting_out, pins)
    return drive.with_hand(number, seating=seating, pins=pins)


def distinct_names(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """The first of a name keeps it, and later ones are numbered: Ann Lee, Ann Lee (2)."""
    used = {name.casefold() for name in taken}
    written = {name.casefold() for name in names}
    distinct = []
    for name in names:
        chosen, count = name, 1
        while chosen.casefold() in used or (count > 1 and chosen.casefold() in written):
            count += 1
            mark = f" ({count})"
            chosen = name[: LONGEST_TEXT - len(mark)].rstrip() + mark
        used.add(chosen.casefold())
        distinct.append(chosen)
    return distinct
