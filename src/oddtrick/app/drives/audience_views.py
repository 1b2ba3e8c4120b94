"""What the display and the phones are told besides. The organiser never waits for an outlook."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import asdict

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.views import (
    DriveCardLine,
    DrivePlayerStanding,
    DrivePrize,
    DriveRoom,
    DriveTableView,
    card_lines,
    player_standing,
    prize_view,
    room_view,
    table_view,
)
from oddtrick.drive.outlook import Leader, NextSeat, Outlook
from oddtrick.drive.score_cards import as_number, in_figures
from oddtrick.drive.seating import SEAT_NAMES, SeatName
from oddtrick.rules.errors import OddtrickError


class DriveLeader(Struct):
    """A player, or a fixed pair."""

    rank: int | None
    name: str
    total: float
    total_text: str


class DriveLeaders(Struct):
    after: int  # the last hand with every score in
    rows: list[DriveLeader]


class DisplayRoom(DriveRoom):
    leaders: DriveLeaders


class DriveRanking(DriveLeader):
    rank: int
    after: int
    of: int
    joint: bool


class DriveDestination(Struct):
    """With no table, to sit out. With no seat, that waits on a score."""

    table: int | None
    seat: SeatName | None


class PlayerPhoneView(DriveTableView):
    player: DrivePlayerStanding
    card: list[DriveCardLine]
    place: DriveRanking | None
    next: DriveDestination | None  # as far as it is certain
    prizes: list[DrivePrize]  # won, or still to be cut for


class DriveMover(Struct):
    name: str
    place: DriveDestination | None  # None if it is uncertain, or they left


class TablePhoneView(DriveTableView):
    going: list[DriveMover]  # where this hand's four are going
    gone: list[DriveMover]  # where those of the hand before are now


def display_view(live: LiveDrive, outlook: Outlook, now: float) -> DisplayRoom:
    leaders = DriveLeaders(outlook.after, list(map(_leader, outlook.leaders.values())))
    return DisplayRoom(**asdict(room_view(live, now)), leaders=leaders)


def player_phone_view(
    live: LiveDrive, outlook: Outlook, player: int, now: float
) -> PlayerPhoneView:
    drive = live.drive
    if drive.checked_player(player) not in live.cards:
        raise OddtrickError(f"{drive.names([player])} left before playing, and so has no card.")
    first, me = drive.settings.party_of(player)[0], player_standing(live, player)
    awards = (award for award in live.result.announced if first in (award.winners or award.tied))
    return PlayerPhoneView(
        **asdict(table_view(live, me.table or 0, now)),
        player=me,
        card=card_lines(live, player),
        place=ranking(outlook, first),
        next=_destination(outlook.next_seats.get(player)),
        prizes=[prize_view(drive, award) for award in awards],
    )


def ranking(outlook: Outlook, card_holder: int) -> DriveRanking | None:
    row = outlook.leaders.get(card_holder)
    if not (row and row.rank):
        return None
    ranks = [leader.rank for leader in outlook.leaders.values() if leader.rank]
    joint = ranks.count(row.rank) > 1
    return DriveRanking(**asdict(_leader(row)), after=outlook.after, of=len(ranks), joint=joint)


def table_phone_view(live: LiveDrive, outlook: Outlook, table: int, now: float) -> TablePhoneView:
    drive, seating = live.drive, live.drive.current.seating

    def movers(number: int, seat_of: Callable[[int], NextSeat | None]) -> list[DriveMover]:
        if drive.settings.paper or not number:
            return []
        then = drive.hand(number).seating
        players = then.table(table).players if 1 <= table <= len(then.tables) else ()
        return [DriveMover(drive.players[p].name, _destination(seat_of(p))) for p in players]

    def seat_now(player: int) -> NextSeat | None:
        return NextSeat(*seating.places.get(player, ())) if player in seating.present else None

    return TablePhoneView(
        **asdict(table_view(live, table, now)),
        going=movers(drive.number, outlook.next_seats.get),
        gone=movers(drive.number - 1, seat_now),
    )


def _leader(row: Leader) -> DriveLeader:
    return DriveLeader(row.rank, row.name, as_number(row.total), in_figures(row.total))


def _destination(to: NextSeat | None) -> DriveDestination | None:
    return to and DriveDestination(to.table, None if to.seat is None else SEAT_NAMES[to.seat])
