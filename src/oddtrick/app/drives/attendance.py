"""Changes to who is here. Each is from the next hand, or with `now` from the current one.

On paper, `after` names an earlier hand instead.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from oddtrick.app.drives.live_drive import Change, LiveDrive
from oddtrick.app.drives.new_drive import parse_flag, parse_players, parse_text
from oddtrick.drive import people
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError


def arrive(live: LiveDrive, given: Mapping[str, Any], _: float) -> Change:
    drive = people.with_newcomers(live.drive, parse_players(given.get("players")))
    newcomers = range(len(live.drive.players), len(drive.players))
    return _taking_effect(drive, newcomers, given, f"{drive.names(newcomers)} joined")


def leave(live: LiveDrive, given: Mapping[str, Any], _: float) -> Change:
    party = _party(live.drive, given)
    drive = _with_presence(live.drive, party, given, False)
    return _taking_effect(drive, party, given, f"{drive.names(party)} left")


def come_back(live: LiveDrive, given: Mapping[str, Any], _: float) -> Change:
    party = _party(live.drive, given)
    drive = _with_presence(live.drive, party, given, True)
    return _taking_effect(drive, party, given, f"{drive.names(party)} came back")


def replace(live: LiveDrive, given: Mapping[str, Any], _: float) -> Change:
    old, new = live.drive.parse_player(given.get("player")), len(live.drive.players)
    drive = people.replaced(live.drive, old, parse_text("A name", given.get("name")))
    words = f"{drive.names([new])} replaced {drive.names([old])}"
    return _taking_effect(drive, (old, new), given, words)


def pin(live: LiveDrive, given: Mapping[str, Any], _: float) -> Change:
    drive, party = live.drive, _party(live.drive, given)
    if not drive.players[party[0]].active:
        raise OddtrickError(f"{drive.names(party)} left, and must come back first.")
    if "table" not in given:
        raise OddtrickError("Send table: its number, or null to let the player move again.")
    table = None if given["table"] is None else drive.parse_table(drive.number, given["table"])
    will = "move as usual" if table is None else f"stay at table {table}"
    words = f"{drive.names(party)} will {will}"
    return _taking_effect(people.pinned(drive, party[0], table), party, given, words)


def _party(drive: Drive, given: Mapping[str, Any]) -> tuple[int, ...]:
    return drive.settings.party_of(drive.parse_player(given.get("player")))


def _with_presence(
    drive: Drive, party: Sequence[int], given: Mapping[str, Any], active: bool
) -> Drive:
    """It may have been recorded already, but too late."""
    if "after" in given:
        return drive.with_players(party, active=active)
    return people.with_presence(drive, party[0], active)


def _taking_effect(
    drive: Drive, players: Sequence[int], given: Mapping[str, Any], words: str
) -> Change:
    people.require_room(drive)
    if "after" in given:
        after = given["after"]
        if type(after) is not int or not 0 <= after < drive.number or parse_flag(given, "now"):
            raise OddtrickError(f"Send either now, or after: a hand from 0 to {drive.number - 1}.")
        return Change(people.backdated(drive, players, after), f"From hand {after + 1}: {words}.")
    drive.require_unfinished()
    if parse_flag(given, "now"):
        return Change(people.seated_now(drive, players), f"From hand {drive.number}: {words}.")
    if drive.number == drive.settings.hands:
        raise OddtrickError("This is the last hand, so there is no next one to change.")
    return Change(drive, f"From hand {drive.number + 1}: {words}.")
