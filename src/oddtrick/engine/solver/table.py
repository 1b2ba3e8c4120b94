"""The transposition table.

A verdict seldom depends on the small cards. So an entry names the owners of only the cards whose
ranks mattered, and serves every position with those owners and the same suit lengths. An index
leads from the lengths to a shelf of such entries. When either is full, the table starts afresh.
"""

from typing import Annotated

import numpy as np

from oddtrick.engine.bits import highest
from oddtrick.engine.compiling import inner
from oddtrick.engine.solver.frames import NO_HINT, Records, TrickFrame

UNKNOWN = -1  # in place of a verdict: 1 if the scorers get what they need, and 0 if not
SHELVES, ENTRIES = 1 << 18, 7 << 17  # 4 MB and 28 MB
LONGEST_SHELF = 1 << 12
TOP_CARDS = 0x0001_0001_0001_0001
SCATTER = np.uint64(0x9E3779B97F4A7C15)


class TableUsage:
    """How much of the table is in use."""

    slots: int  # of the index: a power of two
    shelves: int
    entries: int
    capacity: int  # for entries
    longest: int  # entries on one shelf: a power of two
    tops: int  # cards whose owners also choose the shelf, as a low deal's would be too long
    spare: Annotated[list[int], "16i8"]  # for each size of room, a list of outgrown ones


class Shelf:
    key: int  # 0 if the slot is free
    start: Annotated[int, "i4"]
    count: Annotated[int, "i2"]
    hint: Annotated[int, "i2"]


class Entry:
    relevant: int
    odd: int
    far: int
    least: Annotated[int, "i4"]  # points for the scorers
    most: Annotated[int, "i4"]


@inner
def _slot(stock: TableUsage, index: Records, trick: TrickFrame) -> int:
    key = trick.shape + trick.leader
    owners = (trick.odd & stock.tops) << 4 | (trick.far & stock.tops) << 5
    slot = int(np.int64(np.uint64(key ^ owners) * SCATTER >> np.uint64(40))) & (stock.slots - 1)
    while index[slot].key != key and index[slot].key != 0:
        slot = (slot + 1) & (stock.slots - 1)
    return slot


@inner
def recall(
    stock: TableUsage, index: Records, entries: Records, trick: TrickFrame
) -> tuple[int, int]:
    """A verdict, and the cards whose ranks it rests on."""
    shelf = index[_slot(stock, index, trick)]
    odd, far, need = trick.odd, trick.far, trick.need
    at = shelf.start + shelf.count
    while at > shelf.start:
        at -= 1
        entry = entries[at & 0xFFFFFFF]
        if ((entry.odd ^ odd) | (entry.far ^ far)) & entry.relevant == 0:
            if entry.least >= need:
                return 1, entry.relevant
            if entry.most < need:
                return 0, entry.relevant
    trick.hint = shelf.hint if shelf.count else NO_HINT
    return UNKNOWN, 0


@inner
def remember(
    stock: TableUsage,
    index: Records,
    entries: Records,
    trick: TrickFrame,
    verdict: int,
    relevant: int,
) -> None:
    key = trick.shape + trick.leader
    shelf = index[_slot(stock, index, trick)]
    if shelf.count == stock.longest:  # forget the older half
        shelf.count = stock.longest >> 1
        _copy(entries, shelf.start + shelf.count, shelf.start, shelf.count)
    elif shelf.count & (shelf.count - 1) == 0:  # a shelf's room is a power of two, so it is full
        is_full = stock.entries + 2 * shelf.count + 1 >= stock.capacity
        if is_full or 4 * stock.shelves >= 3 * stock.slots:
            _clear(stock, index)
            return
        _grow(stock, entries, shelf)
    entry = entries[shelf.start + shelf.count]
    shelf.key, shelf.count, shelf.hint = key, shelf.count + 1, trick.hint
    entry.relevant, entry.odd, entry.far = relevant, trick.odd, trick.far
    entry.least = trick.need if verdict else 0
    entry.most = trick.left if verdict else trick.need - 1


@inner
def _grow(stock: TableUsage, entries: Records, shelf: Shelf) -> None:
    """Move a shelf to twice the room. A spare room holds the start of the next spare, or 0."""
    power = highest(shelf.count) + 1
    start = stock.spare[power]
    if start:
        stock.spare[power] = entries[start].relevant
    else:
        start = stock.entries + 1
        stock.entries += 1 << power
    _copy(entries, shelf.start, start, shelf.count)
    if shelf.count:
        entries[shelf.start].relevant, stock.spare[power - 1] = stock.spare[power - 1], shelf.start
    else:
        stock.shelves += 1
    shelf.start = start


@inner
def _copy(entries: Records, start: int, to: int, count: int) -> None:
    for at in range(count):
        source, target = entries[start + at], entries[to + at]
        target.relevant, target.odd, target.far = source.relevant, source.odd, source.far
        target.least, target.most = source.least, source.most


@inner
def _clear(stock: TableUsage, index: Records) -> None:
    for slot in range(stock.slots):
        index[slot].key = index[slot].count = 0
    for power in range(16):
        stock.spare[power] = 0
    stock.shelves = stock.entries = 0
