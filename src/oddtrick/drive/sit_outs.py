"""Whose turn it is to sit out.

Players take turns in a fixed cycle, which a newcomer joins at the back. So over any run of hands
that two players were both here for, their counts of hands sat out differ by one at most.
"""

from collections.abc import Collection, Sequence

from oddtrick.drive.seating import SEATS, Seating
from oddtrick.drive.state import Hand

BEHIND_THEM_ALL = SEATS


def due_to_sit_out(
    earlier: Sequence[Hand], present: Collection[int], seating: Seating, first: Sequence[int] = ()
) -> tuple[int, ...]:
    """`seating` is where people now are. Any of `first` who are present go before all others."""
    spare, tables = len(present) % SEATS, len(present) // SEATS
    if not spare:
        return ()
    last_turn: dict[int, tuple[int, int]] = {}
    everyone = frozenset(present)
    for number, hand in enumerate(earlier, 1):
        last_turn |= dict.fromkeys(everyone - hand.seating.present, (number, BEHIND_THEM_ALL))
        last_turn |= {p: (number, order) for order, p in enumerate(hand.seating.sitting_out)}

    def turn(player: int) -> tuple[tuple[int, int], bool, int]:
        # Of those yet to have a turn, anyone whose table is closing must get up anyway.
        place = seating.places.get(player)
        keeps_a_seat = place is not None and place.table <= tables
        return last_turn.get(player, (0, 0)), keeps_a_seat, -player

    queue = dict.fromkeys((*(p for p in first if p in everyone), *sorted(present, key=turn)))
    return tuple(queue)[:spare]
