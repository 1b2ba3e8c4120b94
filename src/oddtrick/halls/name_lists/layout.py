"""Guessing which rows hold players, and what each column is."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from oddtrick.drive.people import FEWEST_PLAYERS
from oddtrick.halls.name_lists import clues
from oddtrick.halls.name_lists.clues import CATEGORY, FIRST, IGNORE, LAST, NAME, PARTNER, mostly
from oddtrick.halls.name_lists.sheets import Row
from oddtrick.halls.results import FIRST_HEADINGS

ROWS_ABOVE_A_HEADER = 12
ROWS_IN_A_TITLE, ROWS_IN_A_SIGNATURE = 3, 5


class Layout(NamedTuple):
    titles: list[Row]
    header: Row | None
    body: list[Row]

    @property
    def columns(self) -> list[int]:
        """Those with anything in them."""
        return sorted({at for row in self.body for at, cell in enumerate(row.cells) if cell})

    @property
    def is_our_export(self) -> bool:
        """Its names were confirmed once, so they are taken just as they are."""
        return bool(self.header and self.header.cells[: len(FIRST_HEADINGS)] == FIRST_HEADINGS)

    @property
    def signature(self) -> list[Row]:
        """From the “Kind regards” of an e-mail."""
        last = self.body[FEWEST_PLAYERS:][-ROWS_IN_A_SIGNATURE:]
        return list(dropwhile(lambda row: not clues.is_sign_off(row.filled[0]), last))

    def heading(self, column: int) -> str:
        return self.header.at(column) if self.header else ""

    def cells(self, column: int) -> list[str]:
        return [row.at(column) for row in self.body if row.at(column)]


def layout_of(rows: list[Row]) -> Layout:
    top = rows[:ROWS_ABOVE_A_HEADER]
    headers = [at for at, row in enumerate(top) if _is_header(row, rows[at + 1 :])]
    if headers:
        # A title such as “Players” passes for a header too, but the real one is wider.
        at = max(headers, key=lambda at: len(top[at].filled))
        if _are_titles(rows[:at], rows[at]):
            return Layout(rows[:at], rows[at], rows[at + 1 :])
    titles = max(list(takewhile(lambda r: _is_title(r, rows), top)), _title_block(rows), key=len)
    body = rows[len(titles) :]
    if len(body) > 1 and _is_unlike(body[0], body[1:]):
        return Layout(titles, body[0], body[1:])
    return Layout(titles, None, body)


def _is_header(row: Row, below: list[Row]) -> bool:
    if not clues.is_header(row.cells):
        return False
    columns = ([cell for other in below for cell in other.filled[at : at + 1]] for at in (0, 1))
    return not clues.may_be_somebody(row.filled) or any(
        mostly(test, cells) for cells in columns for test in (clues.is_detail, _is_full_name)
    )


def _title_block(rows: list[Row]) -> list[Row]:
    """A few lines that end in a title, with an empty one below."""
    for count, (row, below) in enumerate(pairwise(rows[: ROWS_IN_A_TITLE + 1]), 1):
        if len(row.filled) > 1:
            break
        if below.number > row.number + 1:
            return rows[:count] if _is_title(row, rows) else []
    return []


def _are_titles(rows: list[Row], header: Row) -> bool:
    """Or are they players, with “Guest” or a second list's header further down?"""
    names = [row for row in rows if not any(map(clues.is_title, row.filled))]
    if names and len(header.filled) == 1 and not re.search("(?i)name|player", header.filled[0]):
        return False
    return len(names) < 3 or (len(header.filled) > 2 and all(len(r.filled) < 3 for r in names))


def _is_title(row: Row, rows: list[Row]) -> bool:
    if len(row.filled) > 1:
        return all(clues.is_title(cell) for cell in row.filled[:1]) and len(row.filled[0]) > 10
    text = row.filled[0]
    # Above several columns, it has more words than a name in the first of them.
    usual_words = max(len(other.filled[0].split()) for other in rows[-3:])
    stands_out = len(text.split()) > usual_words and all(len(r.filled) > 1 for r in rows[-3:])
    return (clues.is_title(text) or stands_out) and not clues.gender_of(text)


def _is_unlike(first: Row, rest: list[Row]) -> bool:
    """A header in unknown words stands above numbers or addresses."""
    if clues.may_be_header(first.cells):
        return not clues.may_be_header(rest[0].cells)
    return (
        len(first.filled) > 1
        and not any(map(clues.is_detail, first.filled))
        and any(
            cell and len(rest) > 2 and all(clues.is_detail(row.at(at)) for row in rest)
            for at, cell in enumerate(first.cells)
        )
    )


def guessed_roles(layout: Layout) -> dict[int, str]:
    roles = {at: clues.role_of(layout.heading(at)) for at in layout.columns}
    for at, role in roles.items():
        if (
            role == NAME
            and len(roles) > 1
            and not layout.is_our_export
            and mostly(clues.is_detail, layout.cells(at))
        ):
            roles[at] = IGNORE  # “Member” or “Pair”, above their numbers
    if not {NAME, FIRST, LAST} & set(roles.values()):
        by_content = _by_content(layout)
        return {at: by_content[at] if role == IGNORE else role for at, role in roles.items()}
    return _reconciled(layout, roles)


def _reconciled(layout: Layout, roles: dict[int, str]) -> dict[int, str]:
    """“Name” beside “Surname” is a first name. Beside both halves, it only repeats them."""
    found = set(roles.values())
    wholes = [at for at, role in roles.items() if role == NAME]
    if len(wholes) > 2:  # Player 1 to Player 4
        return {at: NAME if role == PARTNER else role for at, role in roles.items()}
    if {FIRST, LAST} <= found:
        return roles | dict.fromkeys(wholes, IGNORE)
    if wholes and (halves := found & {FIRST, LAST}):
        if mostly(_is_full_name, layout.cells(wholes[0])):
            return {at: IGNORE if role in halves else role for at, role in roles.items()}
        return roles | {wholes[0]: FIRST if LAST in halves else LAST}
    if LAST in found:  # Mrs, Lee
        return roles | {at: FIRST for at in roles if mostly(clues.is_honorific, layout.cells(at))}
    return roles


def _by_content(layout: Layout) -> dict[int, str]:
    roles = dict.fromkeys(layout.columns, IGNORE)
    texts = []
    for at in roles:
        cells = layout.cells(at)
        if mostly(clues.gender_of, cells) and len(roles) > 1:
            roles[at] = CATEGORY
        elif not mostly(clues.is_detail, cells) and not mostly(clues.is_honorific, cells):
            texts.append(at)
    if not texts:  # the players go by numbers
        return roles | dict.fromkeys(layout.columns[:1], NAME)
    columns = [layout.cells(at) for at in texts]
    titles = [at for at in roles if mostly(clues.is_honorific, layout.cells(at))]
    if titles and len(texts) == 1 and not mostly(_is_full_name, columns[0]):  # Mrs, Lee
        return roles | {titles[0]: FIRST, texts[0]: LAST}
    return roles | dict(zip(texts, _of_texts(columns, layout), strict=False))


def _of_texts(columns: Sequence[list[str]], layout: Layout) -> list[str]:
    """For the first of the columns that could hold names. Villages and clubs repeat themselves."""
    full = [mostly(_is_full_name, cells) for cells in columns]
    people = [
        len(set(cells)) > 0.8 * len(cells) and not mostly(_has_figure, cells) for cells in columns
    ]
    if len(columns) > 2 and all(people) and (all(full) or (len(columns) > 3 and not any(full))):
        return [NAME] * len(columns)
    third_may_be_surnames = len(columns) > 2 and people[2] and not (full[0] or full[2])
    if third_may_be_surnames and _are_middle_names(columns[1], columns[2]):
        return [FIRST, FIRST, LAST]
    if len(columns) < 2 or 2 * len(columns[1]) <= len(columns[0]):
        return [NAME]
    if (full[:2] == [True, True] and people[1]) or (
        layout.header and clues.may_be_header(layout.header.cells)
    ):
        return [NAME, PARTNER]
    return [NAME] if full[0] else [FIRST, LAST]


def _are_middle_names(cells: list[str], surnames: list[str]) -> bool:
    """Few people give one, or they give only its initial."""
    return 2 * len(cells) <= len(surnames) or mostly(lambda c: len(c.rstrip(".")) == 1, cells)


def _is_full_name(cell: str) -> bool:
    return " " in cell


def _has_figure(cell: str) -> bool:
    return any(map(str.isdigit, cell))
