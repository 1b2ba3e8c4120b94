"""Changes to who is here. Each is from the next hand, or with `now` from the current one."""

from collections.abc import Mapping
from typing import Any

from oddtrick.drive import people
from oddtrick.drive.evening import Drive
from oddtrick.halls.hall import Change, Hall
from oddtrick.halls.orders import parse_flag, parse_players, parse_text
from oddtrick.rules.errors import OddtrickError


def arrive(hall: Hall, given: Mapping[str, Any], _: float) -> Change:
    drive = people.with_newcomers(hall.drive, parse_players(given.get("players")))
    newcomers = range(len(hall.drive.players), len(drive.players))
    return _taking_effect(drive, given, f"{drive.names(newcomers)} joined")


def leave(hall: Hall, given: Mapping[str, Any], _: float) -> Change:
    player, names = _party(hall.drive, given)
    return _taking_effect(people.with_presence(hall.drive, player, False), given, f"{names} left")


def come_back(hall: Hall, given: Mapping[str, Any], _: float) -> Change:
    player, names = _party(hall.drive, given)
    drive = people.with_presence(hall.drive, player, True)
    return _taking_effect(drive, given, f"{names} came back")


def replace(hall: Hall, given: Mapping[str, Any], _: float) -> Change:
    player, name = _party(hall.drive, given)
    drive = people.replaced(hall.drive, player, parse_text("A name", given.get("name")))
    return _taking_effect(drive, given, f"{drive.players[-1].name} replaced {name}")


def pin(hall: Hall, given: Mapping[str, Any], _: float) -> Change:
    drive = hall.drive
    player, names = _party(drive, given)
    if "table" not in given:
        raise OddtrickError("Send table: its number, or null to let the player move again.")
    table = None if given["table"] is None else drive.parse_table(drive.number, given["table"])
    words = (
        f"{names} will move as usual" if table is None else f"{names} will stay at table {table}"
    )
    return _taking_effect(people.pinned(drive, player, table), given, words)


def _party(drive: Drive, given: Mapping[str, Any]) -> tuple[int, str]:
    player = drive.parse_player(given.get("player"))
    return player, drive.names(drive.settings.party_of(player))


def _taking_effect(drive: Drive, given: Mapping[str, Any], words: str) -> Change:
    drive.require_unfinished()
    people.require_room(drive)
    if parse_flag(given, "now"):
        return Change(people.seated_now(drive), f"From hand {drive.number}: {words}.")
    if drive.number == drive.settings.hands:
        raise OddtrickError("This is the last hand, so there is no next one to change.")
    return Change(drive, f"From hand {drive.number + 1}: {words}.")
