"""The event that begins a match: a new table's first, or a rematch."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.app.decoding import JsonRequest
from oddtrick.app.levels import ChosenLevels, Levels
from oddtrick.app.protocols import Event
from oddtrick.app.tables.players import (
    OPEN,
    Player,
    after_cut,
    host_seat,
    parse_seating,
    seated_by,
    seats_by_cut,
)
from oddtrick.app.tables.seating import new_short_code
from oddtrick.app.tables.table import Table, TableSettings, seating_fields
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.registry import game_named
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deal_record, shuffled_game

SHORTEST_TIMER, LONGEST_TIMER = 10, 600


class NewTable(JsonRequest):
    game: str | None = None
    options: dict[str, Any] | None = None  # the game checks them
    seats: dict[str, str] | list[str] | None = None
    deal: str | None = None  # a deal's code
    levels: ChosenLevels = None
    seat: str | None = None
    name: str | None = None
    settings: TableSettings | None = None


def first_match(
    wanted: NewTable, host: Player, seed: int | None, bot_seed: Callable[[], int]
) -> Event:
    match = _requested_game(wanted, seed)
    levels = None
    if wanted.seats is None:
        levels = wanted.levels or Levels()
        players = seated_by(levels, match, host_seat(match.seats, wanted.seat), host)
    elif wanted.levels is not None or wanted.seat is not None:
        other = "seat" if wanted.levels is None else "levels"
        raise OddtrickError(f"Send seats or {other}, not both: each says who sits where.")
    else:
        players = parse_seating(wanted.seats, match.seats, host)
    if Player(OPEN) not in players.values():
        if wanted.settings is not None:
            raise OddtrickError("settings are for a table with an open seat.")
        cut = levels is None and wanted.deal is None
        return _game_event(match, after_cut(players, match) if cut else players, levels, bot_seed())
    if wanted.deal is not None:
        raise OddtrickError("A deal's code shows every hand, so its table can have no open seat.")
    if seats_by_cut(match):
        raise OddtrickError(
            "Guests choose their seats, so a table with an open seat cannot cut for partners."
        )
    settings = wanted.settings or TableSettings()
    if settings.timer and not SHORTEST_TIMER <= settings.timer <= LONGEST_TIMER:
        raise OddtrickError(
            f"timer must be {SHORTEST_TIMER} to {LONGEST_TIMER} seconds, or 0 for none, "
            f"not {quoted(settings.timer)}."
        )
    shared = {"settings": asdict(settings), "code": new_short_code()}
    return _game_event(match, players, None, bot_seed()) | shared


def rematch(table: Table, seed: int | None, bot_seed: Callable[[], int]) -> Event:
    game = table.game
    match = shuffled_game(game.view(game.dealer).game, game.options, seed)
    # Whichever bot a cut makes the partner plays at the partner's level.
    players = table.players if table.levels else after_cut(table.players, match)
    event = _game_event(match, players, table.levels, bot_seed())
    if table.settings is not None:
        event |= {"settings": asdict(table.settings), "code": table.short_code}
        if table.invitation:
            event["invitation"] = table.invitation
        # Anyone may start it, perhaps before the others have opened their reviews. A review is
        # for the reader's seat, which a cut changes at a table stored before cuts were refused.
        if players == table.players:
            event["previous"] = write_code(deal_record(game))
    return event


def _requested_game(wanted: NewTable, seed: int | None) -> Game:
    if wanted.deal is not None:
        if wanted.game is not None or wanted.options is not None:
            raise OddtrickError("A deal's code gives the game and its options, so send neither.")
        return read_code(wanted.deal)
    game, options = "classic" if wanted.game is None else wanted.game, wanted.options or {}
    if wanted.seats is not None:
        options = game_named(game).options_implied_by(wanted.seats) | options
    return shuffled_game(game, options, seed)


def _game_event(
    game: Game, players: dict[Seat, Player], levels: Levels | None, bot_seed: int
) -> Event:
    event = {"kind": "game", "record": game.record() | {"seed": None}, "bot_seed": bot_seed}
    return event | seating_fields(players, levels)
