"""What the organiser is told besides."""

from msgspec import Struct
from msgspec.structs import asdict

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.views import DriveRoom, room_view
from oddtrick.drive import paper
from oddtrick.drive.arranging import after_movement
from oddtrick.drive.corrections import questions, with_movers_corrected
from oddtrick.drive.progress import obstacle
from oddtrick.drive.result import DoubtKind
from oddtrick.drive.score_cards import HALVES, as_number, in_figures
from oddtrick.drive.seating import SEAT_NAMES, SIDES, SeatName, Side
from oddtrick.drive.state import Drive


class DriveQuestion(Struct):
    hand: int
    table: int


class DriveDispute(DriveQuestion):
    entries: tuple[int, ...]


class DriveDoubt(Struct):
    kind: DoubtKind
    text: str
    can_stand: bool


class DrivePaperCheck(Struct):
    """The texts are of the cards on the desk, of which a fixed pair has one."""

    open: bool
    expected: float
    entered: float
    missing: list[int]  # players
    doubtful: list[int]
    balances: bool
    verdict: str
    expected_text: str
    entered_text: str
    difference_text: str


class DriveDesk(Struct):
    obstacle: str | None
    disputes: list[DriveDispute]
    questions: list[DriveQuestion]
    tables_before: int
    redirected: list[int]
    undo: str | None
    redo: str | None
    paper: list[DrivePaperCheck] | None
    doubts: list[DriveDoubt]


class OrganiserRoom(DriveRoom):
    desk: DriveDesk


class DriveSeatedPlayer(Struct):
    name: str
    table: int
    seat: SeatName


class DriveWay(Struct):
    winners: Side
    names: str
    seats_now: list[DriveSeatedPlayer]


class DriveWays(DriveQuestion):
    """Where people would be sitting now on each answer, so that the organiser can go and look."""

    went: Side
    won: Side | None
    ways: list[DriveWay]


def organiser_view(live: LiveDrive, now: float) -> OrganiserRoom:
    drive = live.drive
    desk = DriveDesk(
        obstacle=None if drive.finished else obstacle(drive),
        disputes=[
            DriveDispute(number, table, (hand.scores[table], *others))
            for number, hand in enumerate(drive.hands, 1)
            for table, others in sorted(hand.disputes.items())
        ],
        questions=[DriveQuestion(*question) for question in questions(drive)],
        tables_before=len(drive.hand(max(drive.number - 1, 1)).seating.tables),
        redirected=_redirected(drive),
        undo=live.done.text if live.done else None,
        redo=live.undone.text if live.undone else None,
        paper=[_paper_check(live, half) for half in HALVES] if drive.settings.paper else None,
        doubts=[DriveDoubt(kind, text, key is not None) for kind, text, key in live.result.doubts],
    )
    return OrganiserRoom(**asdict(room_view(live, now, live.result.awards)), desk=desk)


def _redirected(drive: Drive) -> list[int]:
    """Those who must be told their seats, because the movement alone does not take them there."""
    if drive.number == 1 or drive.settings.paper:
        return []
    before = drive.hand(drive.number - 1)
    expected = after_movement(drive.settings, before.seating, before.went).places
    return [p for p, place in drive.current.seating.places.items() if expected.get(p) != place]


def _paper_check(live: LiveDrive, half: int) -> DrivePaperCheck:
    expected, entered, missing, doubtful = check = paper.check(live.drive, live.cards, half)
    party = len(live.drive.settings.party_of(0))
    return DrivePaperCheck(
        open=paper.is_open(live.drive, half),
        expected=as_number(expected),
        entered=as_number(entered),
        missing=missing,
        doubtful=doubtful,
        balances=check.balances,
        verdict=paper.verdict(live.drive, check, half),
        expected_text=in_figures(expected / party),
        entered_text=in_figures(entered / party),
        difference_text=in_figures(abs(expected - entered) / party),
    )


def ways_view(drive: Drive, number: int, table: int) -> DriveWays:
    drive.checked_table(drive.checked_hand(number), table)
    places = {
        s: with_movers_corrected(drive, number, table, s).current.seating.places for s in SIDES
    }
    one, other = places.values()
    then = drive.hand(number).seating.table(table)
    # The table's own four are the likeliest to remember.
    differing = sorted(
        (player for player in one if one[player] != other[player]),
        key=lambda player: (player not in then.players, one[player].table == other[player].table),
    )

    def seated(player: int, side: Side) -> DriveSeatedPlayer:
        at = places[side][player]
        return DriveSeatedPlayer(drive.players[player].name, at.table, SEAT_NAMES[at.seat])

    ways = [
        DriveWay(side, drive.names(then.pair(side)), [seated(p, side) for p in differing])
        for side in SIDES
    ]
    went, won = drive.hand(number).went[table], drive.winners(number, table)
    return DriveWays(number, table, went, won, ways)
