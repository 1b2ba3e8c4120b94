"""A drive's results as rows and columns, for a spreadsheet."""

from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from oddtrick.app.drives.live_drive import DEMONSTRATION, TRIAL, LiveDrive
from oddtrick.app.drives.wording import trumps_in_words
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.prizes import PRIZES, Award
from oddtrick.drive.score_cards import as_number, lines_of, standings
from oddtrick.drive.settings import TRICKS

CellValue: TypeAlias = str | int | float | date | None
ResultRow: TypeAlias = list[CellValue]

FIRST_HEADINGS = ("Rank", "Name", "Category", "First half")  # by which an export is known again
_PURPOSES = {DEMONSTRATION: "A rehearsal. ", TRIAL: "A trial against the computer. "}
_DOUBTS = {
    "cards": "some cards are still to be entered",
    "totals": "the cards do not balance",
    "dispute": "a table has two different scores",
    "question": "a correction is still to be settled",
    "category": "a prize category is still to be checked",
}


class ResultSheet(NamedTuple):
    name: str
    header: list[str]
    rows: list[ResultRow]


def all_sheets(live: LiveDrive) -> list[ResultSheet]:
    """On paper, nobody tells the computer what happened at the tables."""
    tables = [] if live.drive.settings.paper else [_tables_sheet(live)]
    return [standings_sheet(live), _prizes_sheet(live), *tables, _drive_sheet(live)]


def day_of(live: LiveDrive) -> date:
    return date.fromtimestamp(live.began)


def status(live: LiveDrive) -> str:
    drive, result = live.drive, live.result
    if result.is_final:
        progress = "Final"
    elif result.doubts:
        progress = f"Not final: {_DOUBTS[result.doubts[0].kind]}"
    elif drive.finished:
        progress = "Not final: a tie is still to be cut for"
    else:
        progress = f"Not finished: at hand {drive.number} of {drive.settings.hands}"
    return "Deleted. " * drive.discarded + _PURPOSES.get(live.purpose, "") + progress


def standings_sheet(live: LiveDrive) -> ResultSheet:
    """A row for each player. Fixed partners are next to each other."""
    drive, byes = live.drive, live.byes
    progress, prizes = status(live), _prizes_by_player(live)
    hands = range(0 if drive.settings.paper else drive.number)
    header = [*FIRST_HEADINGS, "Second half", "Total", "Prize"]
    header += ["Hands played", "Byes", "Status", *(f"Hand {hand + 1}" for hand in hands)]
    rows: list[ResultRow] = []
    for rank, card in standings(drive, live.cards):
        player, lines = drive.players[card.player], list(lines_of(drive, card, byes))
        rows.append(
            [
                rank,
                player.name,
                player.category,
                *(None if half.is_missing else _number(half.total) for half in card.halves),
                _number(card.total),
                prizes.get(drive.settings.party_of(card.player)[0]),
                card.seated,
                card.byes,
                progress,
                *(_number(lines[hand].score) for hand in hands),
            ]
        )
    return ResultSheet("Standings", header, rows)


def _prizes_by_player(live: LiveDrive) -> dict[int, str]:
    return {
        player: PRIZES[award.prize].title
        + (f" ({note.lower()})" if (note := award_note(award)) else "")
        for award in live.result.announced
        for player in award.winners or award.tied
    }


def award_note(award: Award) -> str:
    if award.score is None:
        return "Waiting for an earlier cut"
    if not award.winners:
        return "Tied, with a cut to come"
    return "Shared" if len(award.winners) > 1 else "Won on a cut" if award.tied else ""


def _prizes_sheet(live: LiveDrive) -> ResultSheet:
    drive = live.drive

    def rows(award: Award) -> Iterator[ResultRow]:
        parties = map(drive.settings.party_of, award.winners or award.tied)
        for names in [drive.names(party) for party in parties] or [""]:
            title = PRIZES[award.prize].title
            yield [title, award.category, names, _number(award.score), award_note(award)]

    awarded = [row for award in live.result.announced for row in rows(award)]
    note = None if live.result.is_final else status(live)
    header = ["Prize", "Category", "Winner", "Score", "Note"]
    return ResultSheet("Prizes", header, awarded or [["No prizes", None, None, None, note]])


def _tables_sheet(live: LiveDrive) -> ResultSheet:
    drive = live.drive
    header = ["Hand", "Trumps", "Table", "North", "South", "N–S tricks"]
    header += ["East", "West", "E–W tricks"]
    rows: list[ResultRow] = []
    for number, hand in enumerate(drive.hands, 1):
        trumps = trumps_in_words(hand.trumps).capitalize()
        for table, seated in enumerate(hand.seating.tables, 1):
            north, east, south, west = (drive.players[player].name for player in seated.players)
            ns = hand.scores.get(table)
            ew = None if ns is None else TRICKS - ns
            rows.append([number, trumps, table, north, south, ns, east, west, ew])
    return ResultSheet("Tables", header, rows)


def _drive_sheet(live: LiveDrive) -> ResultSheet:
    settings = live.drive.settings
    header = ["Title", "Set up on", "Status", "Players", "Hands", "Interval after", "Movement"]
    row: ResultRow = [settings.title, day_of(live), status(live), len(live.cards)]
    row += [live.drive.number if live.drive.finished else settings.hands]
    row += [settings.interval if settings.interval < settings.hands else None]
    return ResultSheet("Drive", header, [[*row, MOVEMENTS[settings.movement].title]])


def _number(score: Fraction | None) -> int | float | None:
    """An average keeps all its figures, so that a row still adds up."""
    return None if score is None else as_number(score)
