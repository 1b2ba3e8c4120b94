"""From a list's bytes to its players, with every guess that was made on the way."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from oddtrick.drive.names import LONGEST_TEXT
from oddtrick.drive.people import FEWEST_PLAYERS, MOST_PLAYERS
from oddtrick.halls.name_lists import clues
from oddtrick.halls.name_lists.entries import (
    Entry,
    Skipped,
    couple_in,
    entries_in,
    is_usable,
    turned_round,
)
from oddtrick.halls.name_lists.files import likeliest_encoding, needs_encoding, sheets_in
from oddtrick.halls.name_lists.layout import Layout, guessed_roles, layout_of
from oddtrick.notation.text import label
from oddtrick.rules.errors import OddtrickError, one_of

EXAMPLES = 3
UNUSABLE = f"not a name of 1 to {LONGEST_TEXT} letters"


class Choices(NamedTuple):
    """Whatever is None is guessed."""

    sheet: int | None = None  # from 1
    columns: Sequence[str] | None = None  # a role for each column that has anything in it
    split: bool | None = None  # whether “Ann & Bob” is two players
    turn: bool | None = None  # whether “Lee, Ann” is Ann Lee
    encoding: str | None = None
    pairs: bool = False  # whether the organiser has said that people came in pairs


def read_names(data: bytes, choices: Choices) -> dict[str, Any]:
    encoding = likeliest_encoding(data) if choices.encoding is None else choices.encoding
    sheets = [sheet for sheet in sheets_in(data, encoding) if sheet.rows]
    if not sheets:
        raise OddtrickError("There are no names in that: it is empty.")
    layouts = [layout_of(sheet.rows) for sheet in sheets]
    number = _likeliest(layouts) if choices.sheet is None else choices.sheet
    if not 1 <= number <= len(sheets):
        raise OddtrickError(f"sheet must be 1 to {len(sheets)}, not {number}.")
    layout = layouts[number - 1]
    roles = guessed_roles(layout) if choices.columns is None else _roles(layout, choices.columns)
    if layout.is_our_export:
        choices = choices._replace(split=bool(choices.split), turn=bool(choices.turn))
    columns = [
        {
            "heading": label(layout.heading(at)),
            "examples": [label(cell) for cell in layout.cells(at)[:EXAMPLES]],
            "role": role,
        }
        for at, role in roles.items()
    ]
    return _people(list(entries_in(layout, roles)), choices) | {
        "columns": columns,
        "sheets": [label(sheet.title) for sheet in sheets],
        "sheet": number,
        "encoding": encoding if needs_encoding(data) else None,
    }


def _likeliest(layouts: list[Layout]) -> int:
    """The first sheet with a table's worth of names under a heading, or else the longest."""

    def promise(layout: Layout) -> tuple[bool, int]:
        headed = layout.header is not None and clues.is_header(layout.header.cells)
        return (
            (True, 0)
            if headed and len(layout.body) >= FEWEST_PLAYERS
            else (False, len(layout.body))
        )

    return layouts.index(max(layouts, key=promise)) + 1


def _roles(layout: Layout, given: Sequence[str]) -> dict[int, str]:
    if len(given) != len(columns := layout.columns):
        raise OddtrickError(f"columns must give {len(columns)} roles, not {len(given)}.")
    return {at: one_of("role", r, clues.ROLES) for at, r in zip(columns, given, strict=True)}


def _people(found: list[Entry | Skipped], choices: Choices) -> dict[str, Any]:
    entries = [entry for entry in found if isinstance(entry, Entry)]
    skipped = [entry for entry in found if isinstance(entry, Skipped)]
    written = [name for entry in entries for name in entry.names]
    couples = [entry.names[0] for entry in entries if not entry.names[1:]]
    split = choices.split is not False
    turn = clues.mostly(clues.is_surname_first, written) if choices.turn is None else choices.turn
    parties: list[Entry] = []
    pairs_seen = set()
    for entry in entries:
        names = tuple(map(turned_round, entry.names)) if turn else entry.names
        names = (couple_in(names[0]) or names) if split and len(names) == 1 else names
        if names[::-1] in pairs_seen:
            skipped.append(Skipped.of(entry.row, "a pair listed twice"))
            continue
        pairs_seen |= {names} if len(set(names)) == 2 else set()
        skipped += [
            Skipped(entry.row.number, label(n), UNUSABLE) for n in names if not is_usable(n)
        ]
        if usable := tuple(filter(is_usable, names)):
            parties.append(entry._replace(names=usable))
    pairs = sum(len(party.names) == 2 for party in parties)
    paired = pairs > 0 and (choices.pairs or 2 * pairs > len(parties))
    if paired:  # one player alone would put every later pair out of step
        parties.sort(key=lambda party: -len(party.names))
    return {
        "players": _players(parties),
        "pairs": pairs if paired else 0,
        "skipped": [entry._asdict() for entry in sorted(skipped)[:MOST_PLAYERS]],
        "split": _guess(split, [name for name in couples if couple_in(name)]),
        "turn": _guess(turn, [name for name in written if turned_round(name) != name]),
    }


def _players(parties: list[Entry]) -> list[dict[str, str]]:
    """That one player is a lady says nothing of her partner."""
    players = [
        {"name": name, "category": "" if place and clues.gender_of(category) else category}
        for _, names, category in parties
        for place, name in enumerate(names)
    ]
    if len(players) > MOST_PLAYERS:
        raise OddtrickError(
            f"That list has {len(players):,} names, and a drive takes {MOST_PLAYERS} at most."
        )
    return players


def _guess(chosen: bool, names: list[str]) -> dict[str, Any] | None:
    """None if no name could be read in two ways."""
    return {"chosen": chosen, "example": label(names[0])} if names else None
