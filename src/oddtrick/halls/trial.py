"""A drive for one person, who plays each hand at a real table while bots play all the others.

The table of each hand has an id that comes from the drive's secret, and the drive's own token.
So neither log need point to the other before it is written, and no crash can part them.
"""

from collections.abc import Mapping
from typing import Any

from oddtrick.coach.games.classic_drive import DriveHand
from oddtrick.drive import prizes, scoring
from oddtrick.drive.evening import Drive, Player, listed
from oddtrick.drive.score_cards import score_cards
from oddtrick.drive.seating import NS, SEATS
from oddtrick.drive.settings import Settings, changed_settings
from oddtrick.drive.starting import start
from oddtrick.halls.changes import moving_on
from oddtrick.halls.demonstration import NAMES
from oddtrick.halls.entries import in_tricks
from oddtrick.halls.hall import TRIAL, Change, Hall, signed
from oddtrick.halls.store import Halls, event_for
from oddtrick.halls.tokens import organiser_token
from oddtrick.halls.views import View, hand_view, player_view, room_view
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError, one_of
from oddtrick.rules.game import Game
from oddtrick.rules.options import number
from oddtrick.rules.seats import COMPASS
from oddtrick.rules.starting import cards_dealt, from_deal, new_game
from oddtrick.storage.table_log import Event
from oddtrick.tables.bot_moves import sure_advice
from oddtrick.tables.deal_codes import write_code
from oddtrick.tables.errors import NoSuchTable
from oddtrick.tables.levels import CLUB, STEADY
from oddtrick.tables.matches import Order
from oddtrick.tables.place import Place
from oddtrick.tables.room import Room

CHOICES = ("hands", "tables", "movement", "level")
LEVELS = (STEADY, CLUB)  # a room of experts would keep the player waiting
USUAL_HANDS, USUAL_TABLES = 6, 4
ME = 0  # who starts at table 1, with the whole room to climb
_ROBOTS = tuple(f"Robot {name.split()[0]}" for name in NAMES)
_TABLES = number("tables", None, 2, (len(_ROBOTS) + 1) // SEATS)


def start_trial(
    halls: Halls, room: Room, given: Mapping[str, Any], request: str | None = None
) -> Hall:
    chosen = {name: given[name] for name in ("hands", "movement") if name in given}
    settings = changed_settings(Settings(title="Trial drive"), {"hands": USUAL_HANDS} | chosen)
    tables = int(_TABLES.parse(given.get("tables", USUAL_TABLES)) or 0)
    level = one_of("level", given.get("level", STEADY), LEVELS)
    chance = Chance(room.seeds(), TRIAL)
    names = ["You", *chance.shuffled(_ROBOTS)[: tables * SEATS - 1]]
    drive = start(settings, [Player(name) for name in names], chance)
    text = f"Set up for you and {len(names) - 1} computer players."
    return halls.create(Change(drive, text), TRIAL, request, level=level)


def caught_up(halls: Halls, room: Room, hall: Hall) -> View:
    """Score the hand if it has been played, and deal the next. Asking twice changes nothing."""
    if hall.purpose != TRIAL:
        raise OddtrickError("This is not a trial drive, so its hands are played with real cards.")
    hall = halls.record(hall.id, lambda latest: _hand_played(room, latest))
    drive, now, place = hall.drive, halls.log.clock(), _my_place(room, hall)
    played = drive.number if drive.finished else drive.number - 1
    if played:  # the trial is kept for as long as this table is
        room.log.note_opening(table_id_of(hall.secret, played))
    mine = player_view(hall, ME, now)
    return room_view(hall, now) | {
        "player": mine["player"],
        "card": mine["card"],
        "played": hand_view(drive, played) if played else None,
        "my_table": place and {"id": place.table.id, "begun": bool(place.own_moves)},
    }


def table_id_of(secret: str, hand: int) -> str:
    return signed(secret, f"hand {hand}")[:32]


def _my_place(room: Room, hall: Hall) -> Place | None:
    drive, token = hall.drive, organiser_token(hall)
    if drive.finished or drive.discarded:
        return None
    table_id = table_id_of(hall.secret, drive.number)
    try:
        return room.place(table_id, token)
    except NoSuchTable:
        table, seat = drive.current.seating.places[ME]
    seated = zip(COMPASS, drive.current.seating.table(table).players, strict=True)
    others = {where: drive.players[player].name for where, player in seated if player != ME}
    total = int(hall.cards[ME].total)
    order = Order(
        deal=write_code(_dealt(drive, table, room.seeds()).record()),
        levels={"partner": hall.level, "opponents": hall.level},
        seat=COMPASS[seat],
    )
    hand = DriveHand(hall.id, drive.number, drive.settings.hands, table, total, others)
    return room.create_for_drive(table_id, token, order, hand)


def _dealt(drive: Drive, table: int, seed: int | None) -> Game:
    seat = drive.current.seating.table(table).dealer
    dealer = Chance(seed, "cut").choice(COMPASS) if seat is None else COMPASS[seat]
    hands = cards_dealt(new_game(seed=seed))["hands"]
    return from_deal("classic", hands, dealer=dealer, trumps=drive.current.trumps)


def _hand_played(room: Room, hall: Hall) -> Event | None:
    """Every table's score and the move on are one event, so a hand is scored once or not at all."""
    place, drive = _my_place(room, hall), hall.drive
    if place is None or not place.table.game.deal_over:
        return None
    seating = drive.current.seating
    for table in seating.numbers:
        if table == seating.places[ME].table:
            game = place.table.game
        else:
            game = _played_by_bots(_dealt(drive, table, room.seeds()), hall.level, room.bot_seed())
        drive = scoring.scored(drive, drive.number, table, sum(game.tricks[seat] for seat in NS))
    scores = f"Hand {drive.number}: {listed(map(in_tricks, drive.current.scores.values()))}."
    drive, moved = moving_on(hall, drive, room.log.clock())
    drive = _with_ties_cut(drive, Chance(room.seeds(), "prizes"))
    return event_for(hall, Change(drive, f"{scores} {moved}"))


def _played_by_bots(game: Game, level: str, seed: int) -> Game:
    while game.turn:
        game = game.play(sure_advice(level, game.view(game.turn), seed).move)
    return game


def _with_ties_cut(drive: Drive, chance: Chance) -> Drive:
    """One at a time, as each cut decides who is left to tie for the next prize."""
    cards = score_cards(drive)
    while tie := next((a for a in prizes.awards(drive, cards) if not a.winners), None):
        drive = prizes.with_prize_cut(drive, tie, chance.choice(tie.tied))
    return drive
