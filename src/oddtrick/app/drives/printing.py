"""What the score cards, the table cards and the results say on paper."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.result_sheets import award_note, status
from oddtrick.app.drives.tokens import token_for
from oddtrick.app.drives.views import (
    DriveCardTotals,
    DriveHeading,
    DrivePrize,
    DriveSeats,
    card_totals,
    heading,
    prize_view,
)
from oddtrick.app.qr import qr_svg
from oddtrick.drive.movements import DOWN, MOVEMENTS, UP, Movement
from oddtrick.drive.outlook import with_scored_hands_only
from oddtrick.drive.people import MOST_TABLES
from oddtrick.drive.score_cards import (
    ScoreCard,
    as_number,
    in_figures,
    lines_of,
    score_cards,
    standings,
)
from oddtrick.drive.seating import SEAT_NAMES, SeatName
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError

MOST_SPARE_TABLES = 10


class DriveCardHolder(DriveCardTotals):
    """A player, or a fixed pair."""

    names: list[str]
    category: str
    has_left: bool


class DriveResultRow(DriveCardHolder):
    rank: int | None
    joint: bool  # whether another row has the same rank


class DriveResultPrize(DrivePrize):
    note: str


class DriveResults(DriveHeading):
    status: str
    after: int
    rows: list[DriveResultRow]
    prizes: list[DriveResultPrize]


class DriveCardStart(Struct):
    """Their first hand, and their seats in it, each with its role, if those are known."""

    hand: int
    sits_out: bool
    table: int | None
    seats: list[tuple[SeatName, str]]


class PrintedCardLine(Struct):
    table: int | None
    bye: bool
    score: float | UnsetType = UNSET
    score_text: str | UnsetType = UNSET
    total: float | UnsetType = UNSET
    total_text: str | UnsetType = UNSET


class DriveScoreCard(DriveCardHolder):
    start: DriveCardStart
    lines: list[PrintedCardLine]  # none on paper


class DriveScoreCards(DriveHeading):
    schedule: list[str | None]
    cards: list[DriveScoreCard]


class TableCardMove(Struct):
    who: str
    to: int
    unless: str


class DriveTableCard(Struct):
    table: int
    moves: list[TableCardMove]
    code: str | None  # an SVG


class DriveTableCards(DriveHeading):
    first_roles: DriveSeats
    customs: list[str]
    cards: list[DriveTableCard]


def results_view(live: LiveDrive, now: float) -> DriveResults:
    """Until the end, only whole hands count, so that nobody leads by having scored first."""
    drive = live.drive
    counted = drive if drive.finished else with_scored_hands_only(drive)
    ranked = [
        (rank, card)
        for rank, card in standings(counted, score_cards(counted))
        if counted.number and drive.settings.holds_card(card.player)
    ]
    sharing = Counter(rank for rank, _ in ranked if rank)
    rows = [
        DriveResultRow(**asdict(_holder(drive, card)), rank=rank, joint=sharing[rank or 0] > 1)
        for rank, card in ranked
    ]
    prizes = [
        DriveResultPrize(**asdict(prize_view(drive, award)), note=award_note(award))
        for award in live.result.announced
    ]
    top = asdict(heading(live, now))
    return DriveResults(**top, status=status(live), after=counted.number, rows=rows, prizes=prizes)


def score_cards_view(live: LiveDrive, now: float) -> DriveScoreCards:
    drive = live.drive
    cards = [
        DriveScoreCard(
            **asdict(_holder(drive, card)),
            start=_start(drive, drive.settings.party_of(player)),
            lines=[] if drive.settings.paper else list(_lines(drive, card, live.byes)),
        )
        for player, card in live.cards.items()
        if drive.settings.holds_card(player)
    ]
    return DriveScoreCards(**asdict(heading(live, now)), schedule=_schedule(drive), cards=cards)


def _holder(drive: Drive, card: ScoreCard) -> DriveCardHolder:
    player = drive.players[card.player]
    return DriveCardHolder(
        **asdict(card_totals(card)),
        names=[drive.players[member].name for member in drive.settings.party_of(card.player)],
        category=player.category,
        has_left=not player.active and card.player not in drive.current.seating.present,
    )


def _lines(
    drive: Drive, card: ScoreCard, byes: Sequence[frozenset[int]]
) -> Iterator[PrintedCardLine]:
    """The running total starts again after the interval, so that each half ends on its own."""
    for line in lines_of(drive, card, byes):
        place = drive.hand(line.hand).seating.places.get(card.player)
        printed = PrintedCardLine(place and place.table, line.is_bye)
        if line.score is not None:
            total = line.running_total - card.halves[0].total * drive.settings.half_of(line.hand)
            printed.score, printed.score_text = as_number(line.score), in_figures(line.score)
            printed.total, printed.total_text = as_number(total), in_figures(total)
        yield printed


def _start(drive: Drive, party: tuple[int, ...]) -> DriveCardStart:
    first = party[0]
    here = (n for n, hand in enumerate(drive.hands, 1) if first in hand.seating.present)
    if (number := next(here, None)) is None:
        return DriveCardStart(drive.number + 1, False, None, [])
    seating = drive.hand(number).seating
    sits_out = first not in seating.places
    if sits_out or (drive.settings.paper and number > 1):
        return DriveCardStart(number, sits_out, None, [])
    places = [seating.places[player] for player in party]
    seats = [(SEAT_NAMES[seat], seating.table(table).roles[seat]) for table, seat in places]
    return DriveCardStart(number, False, places[0].table, seats)


def _schedule(drive: Drive) -> list[str | None]:
    """Each hand's trumps. None where they are yet to be drawn."""
    to_come = range(drive.number + 1, drive.settings.hands + 1)
    return [*(hand.trumps for hand in drive.hands), *map(drive.settings.scheduled_trumps, to_come)]


def table_cards_view(live: LiveDrive, spare: int, origin: str, now: float) -> DriveTableCards:
    """`origin` is empty if phones cannot reach the server."""
    if not 0 <= spare <= MOST_SPARE_TABLES:
        raise OddtrickError(f"spare must be from 0 to {MOST_SPARE_TABLES}, not {spare}.")
    settings, in_use = live.drive.settings, len(live.drive.current.seating.tables)

    def card(table: int) -> DriveTableCard:
        moves = list(_moves(MOVEMENTS[settings.movement], table, max(table, in_use)))
        link = f"{origin}/d/{live.id}/table/{table}#{token_for(live, table)}"
        return DriveTableCard(table, moves, qr_svg(link) if origin and not settings.paper else None)

    return DriveTableCards(
        **asdict(heading(live, now)),
        first_roles=DriveSeats(*live.drive.hand(1).seating.table(1).roles),
        customs=list(_customs(settings)),
        cards=[card(table) for table in range(1, min(in_use + spare, MOST_TABLES) + 1)],
    )


def _moves(movement: Movement, table: int, last: int) -> Iterator[TableCardMove]:
    """Tables open and close at the top of the room, so a spare one opens as the `last`."""
    side = "Winning" if movement.winners_move else "Losing"
    if movement.b_goes == UP:
        movers = {UP: "Winners" if movement.winners_move else "Losers"}
    else:
        movers = {UP: f"{side} A", DOWN: f"{side} B"}
    for step, who in movers.items():
        yield TableCardMove(who, (table - 1 + step) % last + 1, _unless(step, table, last))


def _unless(step: int, table: int, last: int) -> str:
    """A card stays true when the room grows or shrinks."""
    if step == DOWN:
        return "or to the last table, if that has changed" if table == 1 else ""
    if table < last:
        return f"or table 1, if table {table + 1} has closed"
    return f"or table {table + 1}, if that has opened" if table < MOST_TABLES else ""


def _customs(settings: Settings) -> Iterator[str]:
    movement, length = MOVEMENTS[settings.movement], settings.hands_per_round
    stayers = "Losers" if movement.winners_move else "Winners"
    if movement.stayers_split:
        yield f"{stayers} stay. Their B shifts one seat to the left, and deals."
        yield "Arriving? Sit opposite the other letter: A with B."
    else:
        yield f"{stayers} stay as partners, and their B deals."
        yield "The two who arrive play them."
    if length > 1:
        yield f"Move after every {length} hands." + " If level, cut." * (length % 2 == 0)
