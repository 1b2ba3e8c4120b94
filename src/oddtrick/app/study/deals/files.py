"""Deal files: opening one, a page of its deals at a time, and saving a match as one."""

import base64
import json
from bisect import bisect_left
from datetime import date
from functools import partial
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.app.levels import Levels
from oddtrick.app.routing import BodyLimit
from oddtrick.app.services import Services
from oddtrick.app.study.deals.diagram import DiagramHand, diagram_hands, neutral_coach
from oddtrick.app.study.deals.entry import enterable_games
from oddtrick.app.study.deals.sheet import SheetRequest, numbered_deal
from oddtrick.bots.levels import BOTS
from oddtrick.coach.wording import counted, plural, sentences
from oddtrick.notation.deals import right_of
from oddtrick.notation.reading import LARGEST_FILE_BYTES, Deals, FileDeal
from oddtrick.notation.writing import as_pbn
from oddtrick.rules.cards import NO_TRUMPS
from oddtrick.rules.errors import OddtrickError, one_of, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.record_format import as_mapping
from oddtrick.rules.seats import Seat, Seats, parse_seat
from oddtrick.rules.starting import deal_record, deals_of

PAGE_SIZE = 40
LONGEST_CODE = 60_000  # it has to fit in a request's body
TOO_LONG = "This game is too long to open whole. Each deal opens by itself, with the score so far."
TOO_LARGE = f"A file may be {LARGEST_FILE_BYTES // 2**20} MB at most. Split it, and open each part."
FILE_LIMIT = BodyLimit(LARGEST_FILE_BYTES, TOO_LARGE)


class ListingQuery(NamedTuple):
    start: int = 1  # games are numbered as the file's problems number them
    trumps: str | None = None  # for game `start`, in place of the file's
    leader: str | None = None  # likewise


class TrumpsQuestion(Struct):
    hands: list[DiagramHand]
    leader: Seat | None


class IncompleteDeal(Struct):
    """What the player can finish by entering the hands that the file leaves out."""

    game: str
    dealer: Seat
    trumps: str
    hands: list[DiagramHand]
    played: int


class ListedDeal(Struct):
    """It has one of `deal`, `question` and `refusal`. Its title and notes are never markup."""

    number: int
    title: str
    about: str
    notes: list[str]  # its problems, and where the game differs from the file
    deal: str | UnsetType = UNSET  # a code
    question: TrumpsQuestion | UnsetType = UNSET
    refusal: str | UnsetType = UNSET
    incomplete: IncompleteDeal | UnsetType = UNSET  # beside a refusal


class SavedSeating(Struct, kw_only=True):
    """What a saved game has beside its record: where the player sat, and how well the bots play."""

    seat: Seat | UnsetType = UNSET
    levels: dict[str, str] | UnsetType = UNSET


class FileListing(SavedSeating):
    count: int
    earlier: int | None  # the game that starts the page before
    later: int | None
    last: int
    saved: bool  # whether it is a game saved by Oddtrick
    deals: list[ListedDeal]
    problems: list[str]


class SaveRequest(SheetRequest, kw_only=True):
    format: Literal["json", "pbn"]
    seat: Seat | None = None
    levels: dict[str, str] | None = None


class SavedFile(Struct):
    name: str
    base64: str
    note: str


def save_file(body: SaveRequest) -> SavedFile:
    """The whole match; or deal `number` alone, if PBN cannot hold one of the others."""
    match = read_code(body.deal)
    seating = _parse_seating(match.seats, body.seat, body.levels)
    (number, deal), note = numbered_deal(match, body.number), ""
    if body.format == "json":
        content = json.dumps(match.record() | msgspec.to_builtins(seating)).encode() + b"\n"
    else:
        try:
            content = as_pbn(match)
        except OddtrickError:
            content = as_pbn([deal])
            note = f"It has only deal {number}, since PBN cannot hold every deal of this game."
    name = f"oddtrick-{match.view(match.dealer).game}-{date.today()}.{body.format}"
    return SavedFile(name, base64.b64encode(content).decode(), note)


def open_file(
    services: Services, query: Annotated[ListingQuery, ListingQuery], body: bytes
) -> FileListing:
    return services.read_deal_file(body, partial(_list_deals, query))


def _list_deals(query: ListingQuery, deals: Deals) -> FileListing:
    """Only those on the page are made into games."""
    saved = deals.saved_game
    whole = _saved_game_row(saved) if saved else None
    numbers = [1] if whole else [deal.number for deal in deals]
    first, last = bisect_left(numbers, query.start), max(numbers, default=1)
    if not 1 <= query.start <= last:
        choice = f"choose from 1 to {last}" if last > 1 else "the file has only one"
        raise OddtrickError(f"There is no game {quoted(query.start)}: {choice}.")
    end = first + PAGE_SIZE
    problems = [TOO_LONG] if saved and not whole else list(deals.problems)
    try:
        seats = tuple(deals[0].hands) if deals else ()
        seating = _parse_seating(seats, deals.saved_seat, deals.saved_levels)
    except OddtrickError as error:
        seating = SavedSeating()
        problems.append(f"The saved seat and levels are not used. {error}")
    return FileListing(
        count=len(numbers),
        earlier=numbers[max(first - PAGE_SIZE, 0)] if first else None,
        later=numbers[end] if end < len(numbers) else None,
        last=last,
        saved=saved is not None,
        deals=[whole] if whole else [_row(deal, query) for deal in deals[first:end]],
        problems=problems,
        seat=seating.seat,
        levels=seating.levels,
    )


def _parse_seating(seats: Seats, seat: object, levels: object) -> SavedSeating:
    seating = SavedSeating(seat=UNSET if seat is None else parse_seat(seat, seats))
    if levels is not None and (given := as_mapping(levels, "levels")):
        seating.levels = {
            one_of("role", role, Levels.__struct_fields__): one_of("level", level, BOTS)
            for role, level in given.items()
        }
    return seating


def _saved_game_row(match: Game) -> ListedDeal | None:
    code, title = write_code(match.record()), neutral_coach(match).LISTING.title
    about = sentences(f"a saved game of {counted(len(deals_of(match)), 'deal')}")
    return ListedDeal(1, title, about, [], deal=code) if len(code) <= LONGEST_CODE else None


def _row(deal: FileDeal, query: ListingQuery) -> ListedDeal:
    row = ListedDeal(deal.number, deal.title, _about(deal), [])
    trumps, leader = (query.trumps, query.leader) if deal.number == query.start else (None, None)
    if deal.needs_trumps and trumps is None and all(deal.hands.values()):
        return replace(row, question=TrumpsQuestion(diagram_hands(deal.hands, None), deal.leader))
    try:
        game, notes = deal.replay(trumps, leader)
    except OddtrickError as error:
        return replace(row, refusal=str(error), incomplete=_incomplete(deal))
    return replace(row, deal=write_code(deal_record(game)), notes=[*deal.problems, *notes])


def _incomplete(deal: FileDeal) -> IncompleteDeal | UnsetType:
    entry = enterable_games().get(deal.variant)
    # A game whose trumps come from its auction would lose that too.
    if all(deal.hands.values()) or not (entry and entry.trumps and deal.leader):
        return UNSET
    dealer = right_of(deal.leader)
    hands = diagram_hands(deal.hands, dealer)
    return IncompleteDeal(deal.variant, dealer, deal.trumps or "", hands, len(deal.plays))


def _about(deal: FileDeal) -> str:
    trumps = "no trumps" if deal.trumps == NO_TRUMPS else f"{plural(deal.trumps)} are trumps"
    known = sum(map(bool, deal.hands.values()))
    return sentences(
        f"only {counted(known, 'hand')} given" if known < len(deal.hands) else "",
        trumps if deal.trumps else "trumps are not given",
        f"{counted(len(deal.plays), 'card')} played" if deal.plays else "",
    )
