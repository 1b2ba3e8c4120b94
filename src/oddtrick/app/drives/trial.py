"""A drive for one person, who plays each hand at a real table while bots play all the others.

The table of each hand has an id that comes from the drive's secret, and the drive's own token.
So neither log need point to the other before it is written, and no crash can part them.
"""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict

from oddtrick.app.deal_codes import write_code
from oddtrick.app.drives.audience_views import DriveRanking, ranking
from oddtrick.app.drives.changes import move_on_change
from oddtrick.app.drives.demonstration import NAMES
from oddtrick.app.drives.live_drive import TRIAL, Change, LiveDrive, signed
from oddtrick.app.drives.new_drive import DriveWrite, HandCount
from oddtrick.app.drives.store import DriveStore, event_for
from oddtrick.app.drives.tokens import organiser_token
from oddtrick.app.drives.views import (
    DriveCardLine,
    DriveHandView,
    DrivePlayerStanding,
    DriveRoom,
    card_lines,
    hand_view,
    player_standing,
    room_view,
)
from oddtrick.app.drives.wording import format_score
from oddtrick.app.errors import NoSuchTable
from oddtrick.app.levels import Levels
from oddtrick.app.protocols import Event
from oddtrick.app.tables.bot_moves import advice_with_fallback
from oddtrick.app.tables.new_table import NewTable
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.service import TableService
from oddtrick.drive import prizes, scoring
from oddtrick.drive.movements import MovementName
from oddtrick.drive.progress import start
from oddtrick.drive.score_cards import score_cards
from oddtrick.drive.seating import NS, SEATS
from oddtrick.drive.settings import Settings, changed_settings
from oddtrick.drive.state import Drive, Entrant, listed
from oddtrick.games.classic.coach.drive import DriveHand
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import COMPASS
from oddtrick.rules.starting import cards_dealt, from_deal, new_game

TrialLevel: TypeAlias = Literal["steady", "club"]  # a room of experts would keep the player waiting

LEVELS: tuple[str, ...] = get_args(TrialLevel)
USUAL_HANDS, USUAL_TABLES = 6, 4
ME = 0  # who starts at table 1, with the whole room to climb
_ROBOTS = tuple(f"Robot {name.split()[0]}" for name in NAMES)


class NewTrial(DriveWrite):
    hands: HandCount = USUAL_HANDS
    tables: Annotated[int, Meta(ge=2, le=(len(_ROBOTS) + 1) // SEATS)] = USUAL_TABLES
    movement: MovementName = "winners_up"
    level: TrialLevel = "steady"


class TrialTable(Struct):
    id: str
    begun: bool


class TrialRoom(DriveRoom):
    player: DrivePlayerStanding
    card: list[DriveCardLine]
    place: DriveRanking | None
    played: DriveHandView | None  # the last hand that was scored
    my_table: TrialTable | None  # None if there is no hand to play


def start_trial(
    drives: DriveStore, tables: TableService, trial: NewTrial, request: str | None = None
) -> LiveDrive:
    chosen = {"hands": trial.hands, "movement": trial.movement}
    settings = changed_settings(Settings(title="Trial drive"), chosen)
    chance = Chance(tables.seeds(), TRIAL)
    names = ["You", *chance.shuffled(_ROBOTS)[: trial.tables * SEATS - 1]]
    drive = start(settings, [Entrant(name) for name in names], chance)
    text = f"Set up for you and {len(names) - 1} computer players."
    return drives.create(Change(drive, text), TRIAL, request, level=trial.level)


def advance_trial(drives: DriveStore, tables: TableService, live: LiveDrive) -> TrialRoom:
    """Score the hand if it has been played, and deal the next. Asking twice changes nothing."""
    if live.purpose != TRIAL:
        raise OddtrickError("This is not a trial drive, so its hands are played with real cards.")
    live = drives.record(live.id, lambda latest: _hand_played(tables, latest))
    drive, now, access = live.drive, drives.log.clock(), _my_seat(tables, live)
    played = drive.number if drive.finished else drive.number - 1
    if played:  # the trial is kept for as long as this table is
        tables.log.note_opening(table_id_of(live.secret, played))
    return TrialRoom(
        **asdict(room_view(live, now)),
        player=player_standing(live, ME),
        card=card_lines(live, ME),
        place=ranking(drives.outlook(live), ME),
        played=hand_view(drive, played) if played else None,
        my_table=TrialTable(access.table.id, bool(access.own_moves)) if access else None,
    )


def table_id_of(secret: str, hand: int) -> str:
    return signed(secret, f"hand {hand}")[:32]


def _my_seat(tables: TableService, live: LiveDrive) -> SeatAccess | None:
    drive, token = live.drive, organiser_token(live)
    if drive.finished or drive.discarded:
        return None
    table_id = table_id_of(live.secret, drive.number)
    try:
        return tables.access(table_id, token)
    except NoSuchTable:
        table, seat = drive.current.seating.places[ME]
    seated = zip(COMPASS, drive.current.seating.table(table).players, strict=True)
    others = {where: drive.players[player].name for where, player in seated if player != ME}
    total = int(live.cards[ME].total)
    new_table = NewTable(
        deal=write_code(_dealt(drive, table, tables.seeds()).record()),
        levels=Levels(live.level, live.level),
        seat=COMPASS[seat],
    )
    hand = DriveHand(live.id, drive.number, drive.settings.hands, table, total, others)
    return tables.create_for_drive(table_id, token, new_table, hand)


def _dealt(drive: Drive, table: int, seed: int | None) -> Game:
    seat = drive.current.seating.table(table).dealer
    dealer = Chance(seed, "cut").choice(COMPASS) if seat is None else COMPASS[seat]
    hands = cards_dealt(new_game(seed=seed))["hands"]
    return from_deal("classic", hands, dealer=dealer, trumps=drive.current.trumps)


def _hand_played(tables: TableService, live: LiveDrive) -> Event | None:
    """Every table's score and the move on are one event, so a hand is scored once or not at all."""
    access, drive = _my_seat(tables, live), live.drive
    if access is None or not access.table.game.deal_over:
        return None
    seating = drive.current.seating
    for table in seating.numbers:
        if table == seating.places[ME].table:
            game = access.table.game
        else:
            game = _played_by_bots(
                _dealt(drive, table, tables.seeds()), live.level, tables.bot_seed()
            )
        drive = scoring.scored(drive, drive.number, table, sum(game.tricks[seat] for seat in NS))
    scores = f"Hand {drive.number}: {listed(map(format_score, drive.current.scores.values()))}."
    drive, moved = move_on_change(live, drive, tables.log.clock())
    drive = _with_ties_cut(drive, Chance(tables.seeds(), "prizes"))
    return event_for(live, Change(drive, f"{scores} {moved}"))


def _played_by_bots(game: Game, level: str, seed: int) -> Game:
    while game.turn:
        game = game.play(advice_with_fallback(level, game.view(game.turn), seed).move)
    return game


def _with_ties_cut(drive: Drive, chance: Chance) -> Drive:
    """One at a time, as each cut decides who is left to tie for the next prize."""
    cards = score_cards(drive)
    while tie := next((a for a in prizes.awards(drive, cards) if not a.winners), None):
        drive = prizes.with_prize_cut(drive, tie, chance.choice(tie.tied))
    return drive
