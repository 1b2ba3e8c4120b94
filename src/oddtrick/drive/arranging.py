"""From one hand's seats to the next: the movement, then pins, sit-outs, arrivals and departures."""

from collections.abc import Collection, Mapping, Sequence

from oddtrick.drive.movements import MOVEMENTS, deal_passed, moved
from oddtrick.drive.seating import SEATS, DriveTable, Seating, Side, TableSeat
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Drive, Hand

NOBODY = -1


def after_movement(settings: Settings, seating: Seating, went: Mapping[int, Side]) -> Seating:
    """Where the movement alone puts people. `went` is empty if there is none after this hand."""
    if not went:
        return Seating(deal_passed(seating.tables), seating.sitting_out)
    winners = [went[number] for number in seating.numbers]
    tables = moved(seating.tables, winners, MOVEMENTS[settings.movement])
    return Seating(tables, seating.sitting_out)


def with_replacements(drive: Drive, seating: Seating, present: Collection[int]) -> Seating:
    """A newcomer takes the very place of the player whom they replace."""
    here, substitutes = frozenset(present), {}
    for newcomer in sorted(here - seating.present):
        old = drive.players[newcomer].replaces
        if old is not None and old in seating.present and old not in here:
            substitutes[old] = newcomer
    return seating.substituted(substitutes) if substitutes else seating


def arranged(
    settings: Settings,
    before: Seating,
    seating: Seating,
    present: Collection[int],
    sitting_out: tuple[int, ...],
    pins: Mapping[int, int],
) -> Seating:
    """`seating` is where people would go from `before`, if nobody were pinned, out or new."""
    held = _pinned(settings, before, seating, pins)
    # Again, for a pinned player who is back from sitting out.
    return _pinned(settings, before, _filled(held, present, sitting_out), pins)


def _filled(seating: Seating, present: Collection[int], sitting_out: tuple[int, ...]) -> Seating:
    """Only those with no seat move. Tables open and close at the top of the room.

    Empty seats and the people for them are both listed with partners together, for fixed pairs.
    """
    playing = frozenset(present) - frozenset(sitting_out)
    count = len(playing) // SEATS
    opened = (DriveTable((NOBODY,) * SEATS),) * (count - len(seating.tables))
    room = Seating(seating.tables[:count] + opened, sitting_out)
    empty = [
        place
        for number, table in enumerate(room.tables, 1)
        if not playing.issuperset(table.players)
        for place in room.seats_in_pairs(number)
        if table.players[place.seat] not in playing
    ]
    from_closed_tables = [
        seating.table(number).players[place.seat]
        for number in range(count + 1, len(seating.tables) + 1)
        for place in seating.seats_in_pairs(number)
    ]
    newcomers = sorted(playing - seating.present)
    standing = [p for p in (*seating.sitting_out, *from_closed_tables, *newcomers) if p in playing]
    return room.with_occupants(dict(zip(empty, standing, strict=True)))


def _pinned(
    settings: Settings, before: Seating, seating: Seating, pins: Mapping[int, int]
) -> Seating:
    """Whoever would have taken a pinned player's place moves on instead."""
    if not pins:
        return seating
    places = dict(seating.places)
    occupants = {place: player for player, place in places.items()}

    def role(place: TableSeat) -> str:
        return seating.table(place.table).roles[place.seat]

    def was_at(player: int, table: int) -> bool:
        return player in before.places and before.places[player].table == table

    for player, table in sorted(pins.items()):
        if player not in places or places[player].table == table or table > len(seating.tables):
            continue
        *_, other = min(
            (was_at(other, table), role(place) != role(places[player]), other)
            for place in seating.seats_in_pairs(table)
            if pins.get(other := occupants[place]) != table
        )
        for one, two in changing_places(settings, player, other):
            places[one], places[two] = places[two], places[one]
            occupants[places[one]], occupants[places[two]] = one, two
    return seating.with_occupants(
        {place: player for player, place in places.items() if place != seating.places[player]}
    )


def changing_places(settings: Settings, one: int, other: int) -> list[tuple[int, int]]:
    """Who changes with whom. A fixed pair changes as one, unless it is with each other."""
    if other in settings.party_of(one):
        return [(one, other)]
    ours, theirs = (sorted(settings.party_of(p), key=p.__ne__) for p in (one, other))
    return list(zip(ours, theirs, strict=True))


def due_to_sit_out(
    earlier: Sequence[Hand], present: Collection[int], seating: Seating, first: Sequence[int] = ()
) -> tuple[int, ...]:
    """`seating` is where people now are. Any of `first` who are present go before all others.

    Players take turns in a fixed cycle, which a newcomer joins at the back. So over any run of
    hands that two players were both here for, their counts of hands sat out differ by one at most.
    """
    spare, tables = len(present) % SEATS, len(present) // SEATS
    if not spare:
        return ()
    last_turn: dict[int, tuple[int, int]] = {}
    everyone = frozenset(present)
    for number, hand in enumerate(earlier, 1):
        last_turn |= dict.fromkeys(everyone - hand.seating.present, (number, SEATS))
        last_turn |= {p: (number, order) for order, p in enumerate(hand.seating.sitting_out)}

    def turn(player: int) -> tuple[tuple[int, int], bool, int]:
        # Of those yet to have a turn, anyone whose table is closing must get up anyway.
        place = seating.places.get(player)
        keeps_a_seat = place is not None and place.table <= tables
        return last_turn.get(player, (0, 0)), keeps_a_seat, -player

    queue = dict.fromkeys((*(p for p in first if p in everyone), *sorted(present, key=turn)))
    return tuple(queue)[:spare]
