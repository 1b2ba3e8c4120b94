"""The people in a row, once it is known what each column is."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from oddtrick.app.drives.name_lists import heuristics
from oddtrick.app.drives.name_lists.choices import Guesses
from oddtrick.app.drives.name_lists.heuristics import (
    AND,
    CATEGORY,
    FIRST,
    LAST,
    NAME,
    PARTNER,
    TITLE,
)
from oddtrick.app.drives.name_lists.layout import Line, is_our_export
from oddtrick.app.drives.name_lists.sheets import Row
from oddtrick.drive.people import LONGEST_TEXT
from oddtrick.notation.text import label
from oddtrick.rules.errors import one_of

COMMAS = {
    "surname_first": "One player, with the surname first",
    "forename_first": "One player, with the first name first",
    "two_players": "Two players",
}
_COMMA = re.compile(r",(?! ?(?:[JS]n?r|[MOC]BE|JP|I+)\b)")
_WRAPPING = re.compile(r'^"(.+)"$|(?<=\w{4})\.$|^and ')
_SOMEBODY = "one|guest|friend|partner"
_GUEST = re.compile(rf"(?i)(.*[^\W\d])(?: x ?2| ?(?:[+&]| and| plus) ?(?:(\d)|{_SOMEBODY}))")


class ListedPlayer(Struct):
    name: str
    category: str


Party = list[ListedPlayer]  # one player, or two who came together


class NameReader:
    def __init__(self, header: Row, roles: Mapping[int, str], rows: list[Row], guesses: Guesses):
        self.header, self.roles, self.guesses = header, roles, guesses
        self.is_exact = is_our_export(header)
        cells = [row.at(at) for row in rows for at in roles if roles[at] in (NAME, PARTNER)]
        pieces = [piece for cell in cells for piece in heuristics.pieces_of(cell)]
        halved = [h for p in pieces for side in AND.split(p) if (h := heuristics.halves_of(side))]
        self.with_comma = next((piece for piece in pieces if piece.count(",") == 1), "")
        self.with_and = next((p for p in pieces if _people(p)[1:]), "")
        self.splits = not self.is_exact if guesses.choices.split is None else guesses.choices.split
        self.comma = "surname_first" if guesses.choices.turn else None  # None is as written
        if guesses.choices.turn is None and not self.is_exact and halved:
            answers = {way: COMMAS[way] for way in _likely_commas(halved)}
            question = f"What is meant by “{', '.join(halved[0])}”?"
            self.comma = one_of("comma", guesses.choose("comma", question, answers), COMMAS)

    def parties_in(self, line: Line) -> list[Party]:
        cells = [(at, role, line.row.at(at)) for at, role in self.roles.items()]
        own = next((cell for _, role, cell in cells if role == CATEGORY and cell not in "-–?"), "")
        category = heuristics.gender_of(own) or own[:LONGEST_TEXT].strip() or line.category
        parties = [party for name in _joined(cells) for party in self._parties(name, category)]
        partner, theirs = "", "" if heuristics.gender_of(category) else category
        for at, role, cell in cells:
            headed = heuristics.gender_of(self.header.at(at), 3)
            if role == NAME and not (parties and heuristics.DETAIL.fullmatch(cell)):
                parties += self._parties(cell, headed or category)
            elif role == PARTNER and not heuristics.DETAIL.fullmatch(cell):
                partner, theirs = f"{partner} {cell}".strip(), headed or theirs
        others = self._parties(partner, theirs)
        if parties and others and len(parties[-1]) == len(others[0]) == 1:
            parties[-1] += others.pop(0)
        return parties + others

    def _parties(self, cell: str, category: str) -> list[Party]:
        items = [
            item for piece in heuristics.pieces_of(cell) for item in self._items(piece) if item
        ]
        if cell and self.is_exact and not self.comma:
            items = [cell]
        elif len(items) == 2 and heuristics.gender_of(items[1]):  # Ann Lee (F)
            category = heuristics.gender_of(items.pop())
        parties: list[Party] = []
        for item in items[:1] + [item for item in items[1:] if self._is_another(item, items)]:
            first, *others = _people(item) if self.splits else [item]
            # That one player is a lady says nothing of her partner.
            theirs = "" if heuristics.gender_of(category) else category
            party = [
                ListedPlayer(first, category),
                *(ListedPlayer(name, theirs) for name in others),
            ]
            parties += [party] if len(party) == 2 else [[player] for player in party]
        return parties

    def _items(self, piece: str) -> list[str]:
        """Each name or couple, with the first name first."""
        sides = AND.split(piece)
        if len(sides) == 2 and all(map(heuristics.halves_of, sides)):  # Lee, Ann & Ray, Bob
            return [" & ".join(item for side in sides for item in self._items(side))]
        *most, last = items = [_WRAPPING.sub(r"\1", each.strip()) for each in _COMMA.split(piece)]
        is_turned = self.comma == "surname_first" and not heuristics.is_person(items[0])
        is_one = heuristics.halves_of(piece) or is_turned or self.guesses.choices.turn
        if len(items) == 2 and is_one and self.comma != "two_players":
            order = -1 if self.comma == "surname_first" else 1
            return [(" " if self.comma else ", ").join(items[::order])]
        # After “Ann Lee” or “Ann & Bob”, “Di and Ed May” does not merely end the sentence.
        is_couple = " " not in last.split(" and ")[0] and all(" " in item for item in most)
        is_couple |= not most or any(map(AND.search, most))
        return items if is_couple else [*most, *last.split(" and ")]

    def _is_another(self, item: str, items: list[str]) -> bool:
        """Whether what follows the first name in a cell is a player too."""
        is_alike = (" " in item) == (" " in items[0]) and item[0].islower() == items[0][0].islower()
        is_place = any(
            map(heuristics.PLACE.search, [item] if heuristics.is_person(item) else items[1:4])
        )
        is_run = len(items) > 3 or (self.comma == "two_players" and " " not in items[0])
        if not is_place and (is_run or (is_alike and heuristics.is_person(item))):
            return True
        is_remark = item[0].islower() and not items[0][0].islower()
        if is_remark or item[0].isdigit() or heuristics.DETAIL.fullmatch(item):
            return False
        likely = (is_alike or heuristics.is_person(item)) and not is_place
        return self.guesses.keeps("extras", f"Is “{label(item)}” a player?", likely=likely)


def _likely_commas(halved: list[tuple[str, str]]) -> list[str]:
    before, after = (
        heuristics.share(heuristics.is_person, side) for side in zip(*halved, strict=True)
    )
    if abs(after - before) >= 0.4 and (after > before or len(halved) > 2):
        return ["surname_first" if after > before else "forename_first"]
    return [*(["two_players" if after >= 0.5 else "forename_first"] * (before >= 0.5)), *COMMAS]


def _joined(cells: list[tuple[int, str, str]]) -> Iterator[str]:
    """Names from their parts. A row may have several, side by side."""
    parts = [
        (r, heuristics.pieces_of(cell)[0]) for _, r, cell in cells if r in (TITLE, FIRST, LAST)
    ]
    for person in re.finditer("t*f+l+|t*l+t*f*|t*f+", "".join(role[0] for role, _ in parts)):
        title, first, last = (
            " ".join(text for role, text in parts[slice(*person.span())] if role == wanted and text)
            for wanted in (TITLE, FIRST, LAST)
        )
        is_needed = not first or heuristics.INITIALS.fullmatch(first) or AND.search(title)
        title = title if is_needed and (first or last) and not AND.search(first) else ""
        yield " ".join(filter(None, (title, first, last)))


def _people(name: str) -> list[str]:
    """In “Ann and Bob Lee” they share the surname, and in “Mr & Mrs J Lee” all the rest."""
    if len(name) > heuristics.LONGEST_PIECE:
        return [name]
    if guest := _GUEST.fullmatch(name):
        return [guest[1], *[f"Guest of {guest[1]}"] * int(guest[2] or 1)]
    *others, last = AND.split(name)
    first, _, rest = last.partition(" ")
    surname = re.search(rf"({heuristics.PREFIX})*\S+$", rest)
    shared = rest if heuristics.HONORIFIC.fullmatch(first) or not surname else surname[0]
    return [*(one if " " in one else f"{one} {shared}".strip() for one in others), last]
