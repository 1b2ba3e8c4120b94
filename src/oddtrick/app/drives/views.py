"""What anyone with the drive's link is told. Each view is of the current hand unless it says.

Beside each total or score is the same with `_text` after its name, as a page is to write it.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from oddtrick.app.drives.live_drive import DriveSummary, LiveDrive
from oddtrick.drive.movements import MOVEMENTS, MovementName
from oddtrick.drive.prizes import PRIZES, Award
from oddtrick.drive.score_cards import ScoreCard, as_number, in_figures, lines_of
from oddtrick.drive.scoring import is_level
from oddtrick.drive.seating import SEAT_NAMES, SeatName, Side
from oddtrick.drive.settings import HALF_THE_TRICKS, ByeScore, PrizeSetting, TieBreak, TrumpSchedule
from oddtrick.drive.state import Drive
from oddtrick.rules.cards import NO_TRUMPS

PlayerStatus: TypeAlias = Literal["playing", "sitting_out", "waiting", "left"]


class DriveSettings(Struct):
    title: str
    hands: int
    interval: int
    movement: MovementName
    hands_per_round: int
    trump_schedule: TrumpSchedule
    bye_score: ByeScore
    prizes: tuple[PrizeSetting, ...]
    tie_break: TieBreak
    paper: bool
    timer: int


class DriveMovement(Struct):
    title: str
    summary: str


class DriveTimer(Struct):
    left: float  # seconds
    running: bool


class DriveHeading(DriveSummary):
    """The start of every view."""

    id: str
    version: int
    settings: DriveSettings
    movement: DriveMovement
    trumps: str | None
    table_count: int
    at_interval: bool
    has_moved: bool  # a movement came just before this hand
    timer: DriveTimer | None
    bye_text: str | None  # None if a bye scores the player's own average
    keys_version: int  # the version at which a key was last replaced, or 0
    checking: bool
    final: bool


class DriveSeats(Struct):
    """A name, or a role, for each seat."""

    N: str
    E: str
    S: str
    W: str


class DriveTableResult(Struct):
    table: int
    roles: DriveSeats
    dealer: SeatName | None  # None if they cut for it
    ns_tricks: int | None
    disputes: tuple[int, ...]
    ruled: bool
    level: bool
    cut: Side | None


class DriveHandView(Struct):
    hand: int
    trumps: str | None
    tables: list[DriveSeats]
    results: list[DriveTableResult]
    sitting_out: list[str]


class DrivePlayer(Struct):
    id: int
    name: str
    category: str
    pin: int | None
    status: PlayerStatus
    leaving: bool  # after this hand
    table: int | None
    seat: SeatName | None
    from_table: int | None
    was_out: bool  # in the hand before


class DriveCardTotals(Struct):
    id: int
    total: float
    total_text: str
    halves: list[float | None]  # None while a paper card's is missing
    halves_text: list[str | None]


class DriveStanding(DriveCardTotals):
    name: str
    rank: int | None
    played: list[int]
    byes: list[int]


class DrivePlayerStanding(DrivePlayer):
    total: float
    total_text: str
    halves: list[float | None]
    halves_text: list[str | None]
    rank: int | None
    played: list[int]
    byes: list[int]


class DriveCardLine(Struct):
    hand: int
    trumps: str | None
    table: int | None
    seat: SeatName | None
    bye: bool
    score: float | None
    score_text: str | None
    total: float | None
    total_text: str | None


class DriveParty(Struct):
    """A player, or a fixed pair under its first player's id."""

    id: int
    name: str


class DrivePrize(Struct):
    prize: str
    title: str
    category: str
    score: float | None  # None while it waits for an earlier prize's cut
    score_text: str | None
    tied: list[DriveParty]
    winners: list[DriveParty]


class DriveRoom(DriveHeading):
    tables: list[DriveSeats]
    results: list[DriveTableResult]
    sitting_out: list[str]
    players: list[DrivePlayer]
    standings: list[DriveStanding]
    prizes: list[DrivePrize]


class DriveTableView(DriveHeading):
    table: int
    seats: DriveSeats | None
    result: DriveTableResult | None


def heading(live: LiveDrive, now: float) -> DriveHeading:
    drive, movement = live.drive, MOVEMENTS[live.drive.settings.movement]
    bye = drive.settings.bye_score
    return DriveHeading(
        **asdict(live.summary()),
        id=live.id,
        version=live.version,
        settings=DriveSettings(*drive.settings),
        movement=DriveMovement(movement.title, movement.summary),
        trumps=_trumps(drive, drive.number),
        table_count=len(drive.current.seating.tables),
        at_interval=drive.at_interval,
        has_moved=drive.number > 1 and drive.movement_follows(drive.number - 1),
        timer=_timer(drive, now),
        bye_text=in_figures(HALF_THE_TRICKS) if bye == HALF_THE_TRICKS else None,
        keys_version=max((key.version for key in live.new_keys.values()), default=0),
        checking=bool(live.result.doubts),
        final=live.result.is_final,
    )


def room_view(live: LiveDrive, now: float, awards: Sequence[Award] | None = None) -> DriveRoom:
    """The prizes are those that have been announced, unless `awards` gives others."""
    drive, awards = live.drive, live.result.announced if awards is None else awards
    return DriveRoom(
        **asdict(heading(live, now)) | asdict(hand_view(drive, drive.number)),
        players=[_player(drive, player) for player in range(len(drive.players))],
        standings=[_standing(live, player) for player in live.ranks],
        prizes=[prize_view(drive, award) for award in awards],
    )


def hand_view(drive: Drive, number: int) -> DriveHandView:
    seating = drive.hand(number).seating
    tables = seating.numbers if _seats_are_known(drive, number) else range(0)
    return DriveHandView(
        hand=number,
        trumps=_trumps(drive, number),
        tables=[_names_at(drive, number, table) for table in tables],
        results=[_result(drive, number, table) for table in tables],
        sitting_out=[drive.players[player].name for player in seating.sitting_out],
    )


def table_view(live: LiveDrive, table: int, now: float) -> DriveTableView:
    """A table's card outlasts the table, which may close and open again."""
    drive, seats, result = live.drive, None, None
    if 1 <= table <= len(drive.current.seating.tables) and _seats_are_known(drive, drive.number):
        seats, result = _names_at(drive, drive.number, table), _result(drive, drive.number, table)
    return DriveTableView(**asdict(heading(live, now)), table=table, seats=seats, result=result)


def player_standing(live: LiveDrive, player: int) -> DrivePlayerStanding:
    fields = asdict(_player(live.drive, player)) | asdict(_standing(live, player))
    return DrivePlayerStanding(**fields)


def card_lines(live: LiveDrive, player: int) -> list[DriveCardLine]:
    drive = live.drive
    return [
        DriveCardLine(
            line.hand,
            _trumps(drive, line.hand),
            *_table_and_seat(drive, line.hand, player),
            line.is_bye,
            *_number_and_text(line.score),
            *_number_and_text(None if drive.settings.paper else line.running_total),
        )
        for line in lines_of(drive, live.cards[player], live.byes)
    ]


def card_totals(card: ScoreCard) -> DriveCardTotals:
    return DriveCardTotals(
        id=card.player,
        total=as_number(card.total),
        total_text=in_figures(card.total),
        halves=[None if half.is_missing else as_number(half.total) for half in card.halves],
        halves_text=[None if half.is_missing else in_figures(half.total) for half in card.halves],
    )


def prize_view(drive: Drive, award: Award) -> DrivePrize:
    def named(players: tuple[int, ...]) -> list[DriveParty]:
        return [DriveParty(p, drive.names(drive.settings.party_of(p))) for p in players]

    title, score = PRIZES[award.prize].title, _number_and_text(award.score)
    return DrivePrize(
        award.prize, title, award.category, *score, named(award.tied), named(award.winners)
    )


def _number_and_text(total: Fraction | None) -> tuple[float | None, str | None]:
    return (None, None) if total is None else (as_number(total), in_figures(total))


def _seats_are_known(drive: Drive, number: int) -> bool:
    return number == 1 or not drive.settings.paper


def _trumps(drive: Drive, number: int) -> str | None:
    return None if (trumps := drive.hand(number).trumps) == NO_TRUMPS else trumps


def _timer(drive: Drive, now: float) -> DriveTimer | None:
    if not drive.settings.timer or drive.finished:
        return None
    spent = drive.clock.seconds_at(now) if drive.clock else 0
    running = drive.clock is not None and drive.clock.since is not None
    return DriveTimer(round(max(0, drive.settings.timer * 60 - spent), 1), running)


def _names_at(drive: Drive, number: int, table: int) -> DriveSeats:
    players = drive.hand(number).seating.table(table).players
    return DriveSeats(*(drive.players[player].name for player in players))


def _result(drive: Drive, number: int, table: int) -> DriveTableResult:
    hand = drive.hand(number)
    _, roles, dealer = hand.seating.table(table)
    level = number == drive.number and is_level(drive, table)
    return DriveTableResult(
        table=table,
        roles=DriveSeats(*roles),
        dealer=None if dealer is None else SEAT_NAMES[dealer],
        ns_tricks=hand.scores.get(table),
        disputes=hand.disputes.get(table, ()),
        ruled=table in hand.ruled,
        level=level,
        cut=hand.cuts.get(table) if level else None,
    )


def _table_and_seat(drive: Drive, number: int, player: int) -> tuple[int | None, SeatName | None]:
    known = number > 0 and _seats_are_known(drive, number)
    place = drive.hand(number).seating.places.get(player) if known else None
    return (place.table, SEAT_NAMES[place.seat]) if place else (None, None)


def _player(drive: Drive, player: int) -> DrivePlayer:
    person, seating = drive.players[player], drive.current.seating
    status: PlayerStatus = "waiting" if person.active else "left"
    if player in seating.present:
        status = "playing" if player in seating.places else "sitting_out"
    table, seat = _table_and_seat(drive, drive.number, player)
    return DrivePlayer(
        id=player,
        name=person.name,
        category=person.category,
        pin=person.pin,
        status=status,
        leaving=not person.active and status != "left",
        table=table,
        seat=seat,
        from_table=_table_and_seat(drive, drive.number - 1, player)[0],
        was_out=drive.number > 1 and player not in drive.hands[-2].seating.places,
    )


def _standing(live: LiveDrive, player: int) -> DriveStanding:
    card = live.cards[player]
    return DriveStanding(
        **asdict(card_totals(card)),
        name=live.drive.players[player].name,
        rank=live.ranks[player],
        played=[half.seated for half in card.halves],
        byes=[half.byes for half in card.halves],
    )
