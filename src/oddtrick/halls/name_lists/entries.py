"""The people in a list's rows, once it is known what each column is."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from oddtrick.drive.names import LONGEST_TEXT
from oddtrick.halls.name_lists import clues
from oddtrick.halls.name_lists.clues import CATEGORY, FIRST, LAST, NAME, PARTNER, mostly
from oddtrick.halls.name_lists.layout import Layout
from oddtrick.halls.name_lists.sheets import Row
from oddtrick.halls.orders import parse_text
from oddtrick.notation.text import label
from oddtrick.rules.errors import OddtrickError

_NUMBERING = re.compile(r"^([#(]?\d{1,3}([.):] ?| [-–] | )|[-–•·*▪◦\uf0b7] |•)(?!\d)")
_QUOTED = re.compile(r'^"([^"]+)"$')


class Entry(NamedTuple):
    """One player, or two who came together."""

    row: Row
    names: tuple[str, ...]
    category: str


class Skipped(NamedTuple):
    row: int
    text: str
    why: str

    @classmethod
    def of(cls, row: Row, why: str) -> "Skipped":
        return cls(row.number, label(", ".join(row.filled)), why)


def entries_in(layout: Layout, roles: Mapping[int, str]) -> Iterator[Entry | Skipped]:
    yield from (Skipped.of(row, "a title") for row in layout.titles)
    if layout.header:
        yield Skipped.of(layout.header, "the headings")
    numbered = {at for at in roles if mostly(_NUMBERING.match, layout.cells(at))}
    section, signature = "", layout.signature
    for row in layout.body:
        alone = row.filled[0] if len(row.filled) == 1 else ""
        if layout.is_our_export and roles.get(1) == NAME:
            yield Entry(row, (row.at(1),), row.at(2) if roles.get(2) == CATEGORY else "")
        elif (gender := clues.gender_of(alone)) and len(alone) > 2:
            section = gender
            yield Skipped.of(row, "a heading")
        elif why := "a note" if row in signature else _why_not_players(row, layout):
            yield Skipped.of(row, why)
        else:
            cells = {at: _bare(row.at(at), at in numbered) for at in roles}
            yield from _entries(row, cells, roles, section)


def _why_not_players(row: Row, layout: Layout) -> str | None:
    words = [cell for cell in row.filled if not clues.is_detail(cell)]
    if words and clues.is_total(words[0]):
        return "a total"
    if layout.header and row.filled == layout.header.filled:
        return "the headings"
    if len(row.filled) > 1:
        return None
    text = row.filled[0]
    if clues.is_subheading(text):
        return "a heading"
    is_footnote = row in layout.body[-3:] and len(text.split()) > 2 and clues.is_title(text)
    return "a note" if is_footnote or clues.is_message(text) else None


def _bare(cell: str, numbered: bool) -> str:
    unnumbered = _NUMBERING.sub("", cell) if numbered else cell
    return _QUOTED.sub(r"\1", clues.without_details(unnumbered.strip(",; ")))


def _entries(
    row: Row, cells: Mapping[int, str], roles: Mapping[int, str], section: str
) -> Iterator[Entry | Skipped]:
    def under(*wanted: str) -> list[str]:
        return [cells[at] for role in wanted for at in cells if roles[at] == role and cells[at]]

    names = [name for name in (" ".join(under(FIRST, LAST)), *under(NAME)) if name]
    partner = " ".join(cell for cell in under(PARTNER) if not clues.is_detail(cell))
    category = next((cell for cell in under(CATEGORY) if cell not in "-–?"), section)
    category = clues.gender_of(category) or category[:LONGEST_TEXT].strip()
    parties: list[tuple[str, ...]] = [(name,) for name in names]
    if partner:
        parties[-1:] = [(*names[-1:], partner)]
    if not parties:
        yield Skipped.of(row, "no name")
    yield from (Entry(row, party, category) for party in parties)


def couple_in(name: str) -> tuple[str, ...]:
    """Both of “Ann & Bob”, or nobody. In “Ann and Bob Lee” they share the surname."""
    both = clues.AND.split(name)
    if len(both) != 2:
        return ()
    one, other = both
    if other.casefold() in ("1", "one", "guest", "friend", "partner"):
        return one, f"Guest of {one}"
    return (f"{one} {clues.surname_of(other)}" if " " not in one and " " in other else one, other)


def turned_round(name: str) -> str:
    surname, _, given = name.partition(", ")
    return f"{given} {surname}" if given and "," not in given else name


def is_usable(name: str) -> bool:
    try:
        return bool(parse_text("A name", name))
    except OddtrickError:
        return False
