"""The event that begins a match: a new table's first, or a rematch."""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.app.levels import Levels, parse_levels
from oddtrick.app.protocols import Event
from oddtrick.app.tables.invitations import new_short_code
from oddtrick.app.tables.players import (
    OPEN,
    Player,
    after_cut,
    host_seat,
    parse_seating,
    seated_by,
    seats_by_cut,
)
from oddtrick.app.tables.settings import parse_settings
from oddtrick.app.tables.table import Table, seating_fields
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.registry import game_named
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deal_record, shuffled_game


class NewTable(NamedTuple):
    """A request for a table, not yet checked. None is the default for each."""

    game: object = None
    options: object = None
    seats: object = None
    deal: object = None  # a deal's code
    levels: object = None
    seat: object = None
    name: object = None
    settings: object = None


def first_match(
    order: NewTable, host: Player, seed: int | None, bot_seed: Callable[[], int]
) -> Event:
    match = _game_ordered(order, seed)
    levels = None
    if order.seats is None:
        levels = parse_levels(order.levels)
        players = seated_by(levels, match, host_seat(match.seats, order.seat), host)
    elif order.levels is not None or order.seat is not None:
        other = "seat" if order.levels is None else "levels"
        raise OddtrickError(f"Send seats or {other}, not both: each says who sits where.")
    else:
        players = parse_seating(order.seats, match.seats, host)
    if Player(OPEN) not in players.values():
        if order.settings is not None:
            raise OddtrickError("settings are for a table with an open seat.")
        cut = levels is None and order.deal is None
        return _game_event(match, after_cut(players, match) if cut else players, levels, bot_seed())
    if order.deal is not None:
        raise OddtrickError("A deal's code shows every hand, so its table can have no open seat.")
    if seats_by_cut(match):
        raise OddtrickError(
            "Guests choose their seats, so a table with an open seat cannot cut for partners."
        )
    shared = {"settings": parse_settings(order.settings)._asdict(), "code": new_short_code()}
    return _game_event(match, players, None, bot_seed()) | shared


def rematch(table: Table, seed: int | None, bot_seed: Callable[[], int]) -> Event:
    game = table.game
    match = shuffled_game(game.view(game.dealer).game, game.options, seed)
    # Whichever bot a cut makes the partner plays at the partner's level.
    players = table.players if table.levels else after_cut(table.players, match)
    event = _game_event(match, players, table.levels, bot_seed())
    if table.settings is not None:
        event |= {"settings": table.settings._asdict(), "code": table.short_code}
        if table.invitation:
            event["invitation"] = table.invitation
        # Anyone may start it, perhaps before the others have opened their reviews. A review is
        # for the reader's seat, which a cut changes at a table stored before cuts were refused.
        if players == table.players:
            event["previous"] = write_code(deal_record(game))
    return event


def game_and_options(game: object, options: object) -> tuple[object, object]:
    return "classic" if game is None else game, {} if options is None else options


def _game_ordered(order: NewTable, seed: int | None) -> Game:
    if order.deal is not None:
        if order.game is not None or order.options is not None:
            raise OddtrickError("A deal's code gives the game and its options, so send neither.")
        return read_code(order.deal)
    game, options = game_and_options(order.game, order.options)
    if isinstance(order.seats, dict | list) and isinstance(options, dict):
        options = game_named(game).options_implied_by(order.seats) | options
    return shuffled_game(game, options, seed)


def _game_event(
    game: Game, players: dict[Seat, Player], levels: Levels | None, bot_seed: int
) -> Event:
    event = {"kind": "game", "record": game.record() | {"seed": None}, "bot_seed": bot_seed}
    return event | seating_fields(players, levels)
