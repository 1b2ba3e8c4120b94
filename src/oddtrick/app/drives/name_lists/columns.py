"""What each column holds: by its heading, or else by what is in it."""

import re

from oddtrick.app.drives.name_lists import heuristics
from oddtrick.app.drives.name_lists.choices import Guesses
from oddtrick.app.drives.name_lists.heuristics import (
    CATEGORY,
    FIRST,
    IGNORE,
    LAST,
    NAME,
    PARTNER,
    TITLE,
)
from oddtrick.app.drives.name_lists.layout import is_our_export
from oddtrick.app.drives.name_lists.sheets import Row
from oddtrick.rules.errors import OddtrickError, one_of

ROWS_SAMPLED = 200
_ROLES = {"N": NAME, "F": FIRST, "L": LAST, "P": PARTNER, "-": IGNORE}
_WORDS = {NAME: "players", FIRST: "first names", LAST: "surnames", PARTNER: "their partners"}
# The kinds of the columns that have words in them (see `_kind`), and the ways to read them, with
# the likeliest first. The first pattern to match counts. N* is a player in every column.
_READINGS = {
    "[PG]{4}|[Pp]{3}(?<!Ppp)|PPG|[Gw]{4}(?<!GwGw)(?<!wGwG)(?<!G[Gw]ww)": "N*",
    "PP|PG$|GP$": "NP",
    "p[pP]": "NP N",
    "GG$": "NP FL",
    "GGG$": "NNN FFL",
    "GwGw": "FLFL",
    "wGwG": "LFLF",
    "[Gw][Gis][wp]": "FFL",
    "[Gw][Gis]r|G[wr][ws]": "FL FFL",
    "w[Gi][Gis]": "LFF",
    "[wrp][Gi]": "LF",
    "[Gi][wri]": "FL",
    "G[Gsp]": "FL NP",
    "[wr][wrs][ws]": "FL FFL NNN",
    "[wr][wrsp]": "FL LF NP",
    "[wr]P": "-N NP",
    "[wr]$": "L",
    "": "N",
}


def roles_of(header: Row, rows: list[Row], body: list[Row], guesses: Guesses) -> dict[int, str]:
    """Whichever rows are in the body, the columns are the same, so an answer stays good."""
    below = (row.cells for row in rows if row.number > header.number)
    columns = sorted({at for cells in below for at, cell in enumerate(cells) if cell})
    kinds = {at: _kind([row.at(at) for row in body[:ROWS_SAMPLED]]) for at in columns}
    ways = _by_heading(header, kinds) or _by_content(header, kinds)
    for at, role in ways[0].items():  # a column of people is never left out unasked
        is_unknown = role == IGNORE and not heuristics.is_heading(header.at(at))
        if is_unknown and kinds[at] in ("PG" if header.number else "PGp"):
            ways.append(ways[0] | {at: NAME})
    answers = {",".join(way.values()): _in_words(way) for way in ways}
    chosen = guesses.choose("columns", "What is in the columns?", answers).split(",")
    if columns and len(chosen) != len(columns):
        raise OddtrickError(f"columns must give {len(columns)} roles, not {len(chosen)}.")
    return {at: one_of("role", r, heuristics.ROLES) for at, r in zip(columns, chosen, strict=False)}


def _kind(cells: list[str]) -> str:
    """A letter for each kind. A capital means that common first names bear it out."""
    texts = [
        heuristics.pieces_of(cell[: heuristics.LONGEST_PIECE])[0] or "-" for cell in cells if cell
    ]
    is_long = heuristics.mostly(lambda text: " " in text, texts)
    people = heuristics.share(heuristics.is_person, texts)
    shares = {
        "-": heuristics.share(heuristics.DETAIL.fullmatch, texts) if texts else 1,
        "t": heuristics.share(heuristics.HONORIFIC.fullmatch, texts),
        "c": all(map(heuristics.gender_of, texts))
        or heuristics.share(lambda t: heuristics.gender_of(t, 3), texts),
        "i": heuristics.share(heuristics.INITIALS.fullmatch, texts),
        "a": is_long
        and heuristics.share(heuristics.PLACE.search, texts) > max(people, 0.4),  # addresses
        "P": is_long and people >= 0.4,  # full names
        "G": people >= 0.5,  # given names
        "p": is_long,  # other phrases
        "s": 2 * len(texts) <= len(cells),  # sparse, as middle names are
        "r": len(set(texts)) <= 0.7 * len(texts),  # repeated, as villages are
    }
    return next((kind for kind, part in shares.items() if part > 0.5), "w")  # other single words


def _by_heading(header: Row, kinds: dict[int, str]) -> list[dict[int, str]]:
    roles = {at: heuristics.role_of(header.at(at)) for at in kinds}
    if len(roles) > 1 and not is_our_export(header):  # “Member” or “Pair”, above their numbers
        roles |= {at: IGNORE for at in roles if roles[at] == NAME and kinds[at] == "-"}
    halves = {FIRST, LAST} & set(roles.values())
    wholes = [at for at, role in roles.items() if role == NAME]
    if len(wholes) > 2:  # Player 1 to Player 4
        roles |= {at: NAME for at in roles if roles[at] == PARTNER}
    elif len(halves) == 2:  # beside both halves, “Name” only repeats them
        roles |= {at: IGNORE for at in wholes if "name" in header.at(at).casefold()}
    elif wholes and halves and kinds[wholes[0]] in "Pp":
        roles |= {at: IGNORE for at in roles if roles[at] in halves}
    elif wholes and halves:  # “Name” beside “Surname” is a first name
        roles[wholes[0]] = FIRST if LAST in halves else LAST
    elif sorted(header.at(at).casefold()[:4] for at in wholes) == ["gent", "lady"]:
        roles[wholes[1]] = PARTNER
    return [roles] if halves or wholes else []


def _by_content(header: Row, kinds: dict[int, str]) -> list[dict[int, str]]:
    roles = {at: {"t": TITLE, "c": CATEGORY}.get(kind, IGNORE) for at, kind in kinds.items()}
    roles |= {at: role for at in kinds if (role := heuristics.role_of(header.at(at))) != IGNORE}
    wordy = [at for at in kinds if roles[at] == IGNORE and kinds[at] not in "-a"]
    wordy = wordy or sorted(kinds, key=lambda at: kinds[at] == "-")[:1]
    shape = "".join(kinds[at] for at in wordy)
    ways = next(ways for pattern, ways in _READINGS.items() if re.match(pattern, shape))
    ways = ways.replace("N*", "N" * len(shape)) if shape[1:] or TITLE in roles.values() else "N"
    readings = [[_ROLES[letter] for letter in way] for way in ways.split()]
    return [roles | dict(zip(wordy, way, strict=False)) for way in readings]


def _in_words(roles: dict[int, str]) -> str:
    used = [f"{_WORDS[role]} in column {at + 1}" for at, role in roles.items() if role in _WORDS]
    return ", ".join(used).capitalize()
