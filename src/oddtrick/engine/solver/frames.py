"""The search's stack. Each class here describes a NumPy record, and has no instances."""

from typing import Annotated, Any, TypeAlias, get_type_hints

import numpy as np

Records: TypeAlias = np.ndarray[Any, Any]
NO_HINT = 63  # no card has this bit
HISTORY_BITS = 17


def layout_of(kind: type) -> np.dtype[np.void]:
    """A field is an int64, unless its annotation names another NumPy type."""
    hints = get_type_hints(kind, include_extras=True)
    fields = [(name, getattr(hint, "__metadata__", ["i8"])[0]) for name, hint in hints.items()]
    return np.dtype(fields, align=True)


class Contest:
    """What holds for a whole search. `Position` explains most of it."""

    last: int  # the last place in a trick: 1 or 3
    trumps: int
    scorers: int
    ducking: int
    is_low: int
    sudden_death: int
    sheds_suitless: int
    given: int  # how many cards of the first trick are already chosen
    nodes: int  # cards played so far, as a measure of work
    most_nodes: int  # after which the search pauses
    depth: int  # the trick at which it starts, or takes up again
    verdict: int  # its answer
    relevant: int  # and the cards whose ranks that rests on
    history: Annotated[list[int], f"{1 << HISTORY_BITS}i2"]


class TrickFrame:
    """The position before a lead. A place is a player's turn in the trick: the leader's is 0."""

    cards: int
    odd: int  # the cards of seats 1 and 3
    far: int  # the cards of seats 2 and 3
    shape: int  # every hand's suit lengths, as the digits of one number
    leader: int
    left: int  # tricks, this one included
    need: int  # points that the scorers still need
    scorers: int  # a bit for each of their places
    hint: int  # the lead that last worked with these suit lengths, or NO_HINT
    hands: Annotated[list[int], "4i8"]  # by place


class TurnFrame:
    """One player's choice of a card."""

    played: int  # to this trick, before this turn
    led: int  # the lane to follow, or 0
    beaters: int  # the cards that would head the trick
    winner: int  # the place that heads it
    card: int  # the one being tried
    run: int  # it and its equals in the same hand
    untried: int
    relevant: int  # the cards whose ranks mattered in refuting those tried
    is_weighed: int  # whether the merits are this turn's
    merits: Annotated[list[int], "64i2"]  # by card
