"""From a list's bytes to its players, what was left out, and any question about it.

What is left out is not reported by the code that leaves it out. It is found by taking the players
away from the cells, so however wrong a guess is, every word is in a player or is shown.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from oddtrick.app.drives.name_lists.choices import Choices, Guesses
from oddtrick.app.drives.name_lists.columns import roles_of
from oddtrick.app.drives.name_lists.heuristics import gender_of, is_person, mostly
from oddtrick.app.drives.name_lists.layout import header_of, is_our_export, lines_of
from oddtrick.app.drives.name_lists.names import ListedPlayer, NameReader, Party
from oddtrick.app.drives.name_lists.sheets import Row, Sheet, sheets_in
from oddtrick.app.drives.name_lists.workbook import WorkbookReader
from oddtrick.app.drives.new_drive import parse_text
from oddtrick.drive.people import FEWEST_PLAYERS, LONGEST_TEXT, MOST_PLAYERS
from oddtrick.notation.text import label
from oddtrick.rules.errors import OddtrickError

EXAMPLES, MOST_READINGS, MOST_LETTERS = 3, 4, 400_000
UNUSABLE = f"not a name of 1 to {LONGEST_TEXT} letters"
_WORD = re.compile(r"[^\W_]+")


class SkippedLine(Struct):
    row: int
    text: str
    why: str


class LeftOutDetail(Struct):
    row: int
    text: str
    heading: str


class NameListGuess(Struct):
    chosen: bool
    example: str


class NameListColumn(Struct):
    heading: str
    examples: list[str]
    role: str


class NameListReading(Struct):
    answer: str
    query: dict[str, bool | int | str]
    players: list[ListedPlayer]


class NameList(Struct):
    players: list[ListedPlayer]
    pairs: int
    skipped: list[SkippedLine]
    details: list[LeftOutDetail]
    split: NameListGuess | None
    turn: NameListGuess | None
    columns: list[NameListColumn]
    sheets: list[str]
    sheet: int
    encoding: str | None
    in_doubt: bool
    question: str | None
    readings: list[NameListReading]


def read_names(data: bytes, choices: Choices, read_workbook: WorkbookReader) -> NameList:
    sheets, encoding = sheets_in(data, choices.encoding, read_workbook)
    if not (sheets := [(title, rows) for title, rows in sheets if rows]):
        raise OddtrickError("There are no names in that: it is empty.")
    if sum(len(cell) for _, rows in sheets for row in rows for cell in row.cells) > MOST_LETTERS:
        raise OddtrickError("That has too much text to be a list of names. Copy only the names.")
    guesses = Guesses(choices)
    answer = _read(sheets, guesses, encoding)
    # The first guess that makes a difference is the question. Its answer may raise the next.
    for choice, (question, answers) in guesses.questions.items():
        readings: list[NameListReading] = []
        for value, words in list(answers.items())[:MOST_READINGS]:
            other = choices._replace(**{choice: value})
            query = {key: chosen for key, chosen in other._asdict().items() if chosen is not None}
            with suppress(OddtrickError):  # too many names to be what was meant
                players = (_read(sheets, Guesses(other), encoding) if readings else answer).players
                if all(players and players != reading.players for reading in readings):
                    readings.append(NameListReading(words, query, players))
        if len(readings) > 1:
            return replace(answer, in_doubt=True, question=question, readings=readings)
    return answer


def _read(sheets: list[Sheet], guesses: Guesses, encoding: str | None) -> NameList:
    number = _sheet_number(sheets, guesses)
    rows = sheets[number - 1][1]
    header = header_of(rows)
    lines = list(lines_of(rows, header, guesses))
    body = [line.row for line in lines if not line.why_not]
    roles = roles_of(header, rows, body, guesses)
    reader = NameReader(header, roles, body, guesses)
    parties: list[Party] = []
    skipped, details = [], []
    for row, line in zip(rows, lines, strict=True):
        found, why = [] if line.why_not else reader.parties_in(line), line.why_not or "no name"
        turned = [player.name for party in found for player in party][::-1]
        if len(set(turned)) == 2 and any(turned == [p.name for p in party] for party in parties):
            found, why = [], "a pair listed twice"
        named = [p if _is_usable(p) else ListedPlayer(p.name, "") for party in found for p in party]
        parties += [usable for party in found if (usable := list(filter(_is_usable, party)))]
        if sum(map(len, parties)) > MOST_PLAYERS:
            raise OddtrickError(f"That list has more names than the {MOST_PLAYERS} a drive takes.")
        if named:
            skipped += [(row.number, p.name, UNUSABLE) for p in named if not _is_usable(p)]
            details += [(row.number, t, label(header.at(at))) for at, t in _left_over(row, named)]
        else:
            skipped.append((row.number, ", ".join(row.filled), why))
    examples = {at: [label(row.at(at)) for row in body if row.at(at)] for at in roles}
    couple, halved, turns = reader.with_and, reader.with_comma, reader.comma == "surname_first"
    pairs = sum(len(party) == 2 for party in parties)
    if paired := pairs > 0 and (guesses.choices.pairs or 2 * pairs > len(parties)):
        parties.sort(key=len, reverse=True)  # one player alone would put later pairs out of step
    return NameList(
        players=[player for party in parties for player in party],
        pairs=pairs if paired else 0,
        skipped=[SkippedLine(*line) for line in skipped],
        details=[LeftOutDetail(*detail) for detail in details],
        split=NameListGuess(reader.splits, label(couple)) if couple else None,
        turn=NameListGuess(turns, label(halved)) if halved else None,
        columns=[
            NameListColumn(label(header.at(at)), examples[at][:EXAMPLES], role)
            for at, role in roles.items()
        ],
        sheets=[label(title) for title, _ in sheets],
        sheet=number,
        encoding=encoding,
        in_doubt=False,
        question=None,
        readings=[],
    )


def _left_over(row: Row, players: list[ListedPlayer]) -> Iterator[tuple[int, str]]:
    """For each column, whatever in its cell is in none of these names or categories."""
    categories = {player.category for player in players if player.category}
    taken = Counter(_WORD.findall(" ".join([*categories, *(player.name for player in players)])))

    def unless_taken(word: re.Match[str]) -> str:
        taken[word[0]] -= 1
        return "" if taken[word[0]] >= 0 else word[0]

    for column, cell in enumerate(row.cells):
        rest = _WORD.sub(unless_taken, cell)
        is_symbol = not _WORD.search(cell) and not any(cell in player.name for player in players)
        is_left = is_symbol or set(_WORD.findall(rest)) - {"and"}
        if is_left and gender_of(cell) not in categories:
            yield column, cell if rest == cell else " ".join(rest.split()).strip(" ,;:.&-–'’\"")


def _sheet_number(sheets: list[Sheet], guesses: Guesses) -> int:
    """Any sheet with a table's worth of names may be the one. First come those with a header."""
    numbered = {at: (header_of(rows), rows) for at, (_, rows) in enumerate(sheets, 1)}
    ours = [at for at, (header, _) in numbered.items() if is_our_export(header)]
    long = {at: sheet for at, sheet in numbered.items() if len(sheet[1]) >= FEWEST_PLAYERS}
    likely = [at for at, (header, _) in long.items() if header.number]
    likely += [at for at in long if mostly(is_person, [row.filled[0] for row in long[at][1]])]
    likely = ours or likely or [max(numbered, key=lambda at: len(numbered[at][1]))]
    answers = {at: f"“{label(sheets[at - 1][0])}”" for at in likely}
    if (number := guesses.choose("sheet", "Which sheet has the players?", answers)) not in numbered:
        raise OddtrickError(f"sheet must be 1 to {len(sheets)}, not {number}.")
    return number


def _is_usable(player: ListedPlayer) -> bool:
    try:
        return bool(parse_text("A name", player.name))
    except OddtrickError:
        return False
