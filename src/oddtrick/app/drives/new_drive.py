"""A request for a new drive, and the people named in any request."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from oddtrick.app.drives.live_drive import Change
from oddtrick.app.tables.players import parse_name
from oddtrick.drive.names import LONGEST_TEXT
from oddtrick.drive.people import MOST_PLAYERS, MOST_TABLES
from oddtrick.drive.settings import Settings, changed_settings
from oddtrick.drive.starting import start
from oddtrick.drive.state import Player
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError, one_of, quoted
from oddtrick.rules.options import flag, number

ORDER_FIELDS = ("players", "draw", "pairs", *Settings._fields)
_PIN = number("pin", None, 1, MOST_TABLES, or_none=True)


def ordered_drive(given: Mapping[str, Any]) -> Change:
    chosen = {name: value for name, value in given.items() if name in Settings._fields}
    settings = changed_settings(Settings(), with_title_checked(chosen))
    draw, pairs = (parse_flag(given, name) for name in ("draw", "pairs"))
    players = parse_players(given.get("players"))
    drive = start(settings, players, Chance(None, "draw"), draw=draw, pairs=pairs)
    seats = "drawn" if draw else "as listed"
    return Change(drive, f"Set up for {len(players)} players, with the seats {seats}.")


def parse_flag(given: Mapping[str, Any], name: str) -> bool:
    return bool(flag(name).parse(given.get(name, False)))


def with_title_checked(settings: Mapping[str, Any]) -> Mapping[str, Any]:
    if "title" not in settings:
        return settings
    return {**settings, "title": parse_text("The title", settings["title"])}


def parse_text(what: str, given: object) -> str:
    """An accent may be typed as one character or as two, and must compare equal."""
    text = unicodedata.normalize("NFC", given) if isinstance(given, str) else given
    if isinstance(text, str) and not text.strip():
        raise OddtrickError(f"{what} cannot be blank.")
    try:
        return parse_name(text, LONGEST_TEXT)
    except OddtrickError:
        raise OddtrickError(
            f"{what} must be 1 to {LONGEST_TEXT} printable characters, not {quoted(given)}."
        ) from None


def parse_category(given: object) -> str:
    blank = given is None or (isinstance(given, str) and not given.strip())
    return "" if blank else parse_text("A prize category", given)


def parse_players(given: object) -> list[Player]:
    if not isinstance(given, list) or not given:
        raise OddtrickError(f"players must be a list of names, not {quoted(given)}.")
    if len(given) > MOST_PLAYERS:
        raise OddtrickError(f"A drive takes {MOST_PLAYERS} players at most, not {len(given)}.")
    return [_player(place, entry) for place, entry in enumerate(given, 1)]


def _player(place: int, given: object) -> Player:
    fields = given if isinstance(given, dict) else {"name": given}
    for name in fields:
        one_of("field of a player", name, ("name", "category", "pin"))
    pin = _PIN.parse(fields.get("pin"))
    return Player(
        parse_text(f"The name of player {place}", fields.get("name")),
        parse_category(fields.get("category")),
        pin=pin if isinstance(pin, int) else None,
    )
