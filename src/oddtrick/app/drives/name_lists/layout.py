"""Which rows of a sheet hold players, and why the others do not."""

import re
from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from oddtrick.app.drives.name_lists import heuristics
from oddtrick.app.drives.name_lists.choices import Guesses
from oddtrick.app.drives.name_lists.heuristics import DETAIL, is_person
from oddtrick.app.drives.name_lists.sheets import Row
from oddtrick.app.drives.result_sheets import FIRST_HEADINGS
from oddtrick.notation.text import label

ROWS_ABOVE_A_HEADER, ROWS_IN_A_TITLE, ROWS_IN_A_SIGNATURE = 12, 3, 5


class Line(NamedTuple):
    row: Row  # without a label such as “Table 1:”
    why_not: str = ""  # empty if it holds players
    category: str = ""


def header_of(rows: list[Row]) -> Row:
    """An empty row 0 if there is none."""
    headers, people = [], 0
    for row in rows[:ROWS_ABOVE_A_HEADER]:
        is_weak = len(row.filled) == 1 and not re.search("(?i)name|player", row.filled[0])
        if heuristics.is_header(row.cells) and people < (
            1 if is_weak else 2
        ):  # “Guest”, below “Ann”
            headers.append(row)
        people += any(map(is_person, row.filled))
    if 0 < len(headers) < max(len(rows[:ROWS_ABOVE_A_HEADER]), 2):  # or all are “Player N”
        return max(headers, key=lambda row: len(row.filled))  # “Players” may be only a title
    first, *rest = rows
    # A header in unknown words stands above numbers or addresses.
    is_wordy = not any(DETAIL.fullmatch(cell) or is_person(cell) for cell in first.filled)
    columns = ([row.at(at) for row in rest] for at, cell in enumerate(first.cells) if cell)
    is_unlike = len(rest) > 2 and any(all(map(DETAIL.fullmatch, cells)) for cells in columns)
    return first if len(first.filled) > 1 and is_wordy and is_unlike else Row(0, ())


def is_our_export(header: Row) -> bool:
    """Its names were confirmed once, so they are taken just as they are."""
    return header.cells[: len(FIRST_HEADINGS)] == FIRST_HEADINGS


def lines_of(rows: list[Row], header: Row, guesses: Guesses) -> Iterator[Line]:
    """One for each row."""
    odd, section, is_signed = _odd_rows(rows, header), "", False
    coming = [at for at, heading in enumerate(header.cells) if heuristics.COMING.fullmatch(heading)]
    for at, written in enumerate(rows):
        tag, row = _labelled(written)
        alone = row.filled[0] if len(row.filled) == 1 else ""
        is_signed |= len(rows) - at <= ROWS_IN_A_SIGNATURE and bool(
            heuristics.SIGN_OFF.fullmatch(alone)
        )
        group, why, question = tag or section, "", f"Is “{label(', '.join(row.filled))}” a player?"
        replies = {row.at(column).lower() for column in coming}
        if row.filled == header.filled:
            why = "the headings"
        elif row.hidden and not guesses.keeps("hidden", "Some rows are hidden. Are they playing?"):
            why = "a hidden row"
        elif is_our_export(header):
            row = written
        elif heuristics.TOTAL.fullmatch(next(filterfalse(DETAIL.fullmatch, row.filled), "")):
            why = "a total"
        elif _is_group(alone) or re.fullmatch(r".*\w:|[-=_*.~]{3,}", alone):
            why, section = "a heading", alone.rstrip(":")
        elif is_signed or (heuristics.is_message(alone) and not is_person(alone)):
            why = "a note"
        elif at in odd and not (odd[at] and guesses.keeps("odd_lines", question)):
            why = "a title" if at < ROWS_IN_A_TITLE or row.number < header.number else "a note"
        elif heuristics.ABSENT.match(group) or (replies & {"n", "no"} and not row.hidden):
            question = "Some are listed as not coming. Are they playing after all?"
            why = "" if guesses.keeps("absent", question) else "not coming"
        elif heuristics.RESERVES.match(group):
            question = f"Are those under “{label(group)}” playing?"
            why = "" if guesses.keeps("reserves", question, likely=True) else "a reserve"
        yield Line(row, why, heuristics.gender_of(group.split(" (")[0].strip(" *-")))


def _is_group(text: str) -> bool:
    words = re.sub(r" ?\(\d+\)$", "", text).strip(" :*-")
    patterns = (heuristics.GROUP, heuristics.RESERVES, heuristics.ABSENT)
    return bool(heuristics.gender_of(words, 3) or any(each.fullmatch(words) for each in patterns))


def _labelled(row: Row) -> tuple[str, Row]:
    """“Reserves: Ann” has a label, and “Ann Lee: paid” has none."""
    tag, _, rest = row.cells[0].partition(": ")
    is_label = (
        rest and "," not in tag and not (is_person(tag) or heuristics.NOTE.match(row.cells[0]))
    )
    if is_label and (_is_group(tag) or "," in rest or is_person(rest)):
        return tag, row._replace(cells=(rest, *row.cells[1:]))
    return "", row


def _odd_rows(rows: list[Row], header: Row) -> dict[int, bool]:
    """The places of the rows that are unlike the list, and whether each might yet be somebody."""
    texts = [heuristics.pieces_of(_labelled(row)[1].filled[0])[0] for row in rows]
    blocks = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    blocks = blocks if 2 * len(blocks) < len(rows) else []  # or it is only double-spaced
    is_wide = 4 * sum(len(row.filled) > 1 for row in rows) >= 3 * len(rows)
    has_full_names = heuristics.share(lambda text: " " in text, texts) >= 0.7
    title = texts[: blocks[0]] if blocks and blocks[0] <= ROWS_IN_A_TITLE else []
    odd, is_top = {}, True
    for at, (row, text) in enumerate(zip(rows, texts, strict=True)):
        is_alone, is_named = (
            len(row.filled) == 1,
            is_person(text) or bool(heuristics.halves_of(text)),
        )
        is_wording = heuristics.TITLE_WORDS.search(text) and (
            is_alone or (is_top and len(text) > 10)
        )
        stands_out = is_wide or (has_full_names and " " not in text)
        stands_out |= at < len(title) and not any(map(is_person, title))
        is_short_name = is_named and text.count(" ") < 2  # Cy Drive
        is_stray = is_alone and not is_named and stands_out and (is_top or at in blocks)
        if row.number < header.number or (is_wording and (is_top or not is_short_name)):
            odd[at] = is_named
        elif (is_stray and not header.number) or (is_alone and heuristics.is_message(text)):
            odd[at] = not any(map(heuristics.TITLE_WORDS.search, title[at:]))
        is_top &= at in odd
    return odd
