"""The difference between two states of a drive, as JSON. It is stored, so it must stay readable.

A patch holds results, such as the seats, and not the request that led to them. So a stored drive
opens as it was, even if the rules for seating people change. It has any of:

    settings                       each of `Settings`
    players     {id: fields}       those added or changed
    length                         how many hands there now are, if fewer
    hands       {number: fields}   trumps; guessed; tables and sitting_out; and the changed keys of
                                   each mapping in `Hand`, with null for one that has gone
    finished, prize_cuts, clock, discarded, accepted
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from oddtrick.drive.seating import DriveTable, Seating
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Drive, Entrant, Hand, HandTimer, PrizeCut

Patch: TypeAlias = dict[str, Any]

BLANK = Drive(Settings(title=""))  # what the first patch is applied to
_UNSEATED = Hand("", Seating(()))
_MAPPINGS = ("pins", "scores", "disputes", "cuts", "went", "confirmed", "ruled")
_WHOLE_IN_A_HAND = ("trumps", "guessed")
_WHOLE = ("finished", "prize_cuts", "clock", "discarded", "accepted")


def difference(old: Drive, new: Drive) -> Patch:
    patch = _changed_fields(old, new, _WHOLE)
    if new.settings != old.settings:
        patch["settings"] = new.settings._asdict()
    if new.number < old.number:
        patch["length"] = new.number
    known = dict(enumerate(old.players))
    players = {str(n): p._asdict() for n, p in enumerate(new.players) if p != known.get(n)}
    earlier = dict(enumerate(old.hands, 1))
    hands = {
        str(number): changes
        for number, hand in enumerate(new.hands, 1)
        if hand is not earlier.get(number)
        and (changes := _hand_difference(earlier.get(number, _UNSEATED), hand))
    }
    return patch | {name: part for name, part in (("players", players), ("hands", hands)) if part}


def _changed_fields(old: object, new: object, names: tuple[str, ...]) -> Patch:
    return {name: getattr(new, name) for name in names if getattr(new, name) != getattr(old, name)}


def _hand_difference(old: Hand, new: Hand) -> Patch:
    patch = _changed_fields(old, new, _WHOLE_IN_A_HAND)
    if new.seating != old.seating:
        patch |= {"tables": new.seating.tables, "sitting_out": new.seating.sitting_out}
    for name in _MAPPINGS:
        was, now = getattr(old, name), getattr(new, name)
        if changed := [key for key in sorted({*was, *now}) if was.get(key) != now.get(key)]:
            patch[name] = {str(key): now.get(key) for key in changed}
    return patch


def patched(drive: Drive, patch: Patch) -> Drive:
    changes = {name: _frozen(patch[name]) for name in _WHOLE if name in patch}
    if changes.get("clock"):
        changes["clock"] = HandTimer(*changes["clock"])
    if "prize_cuts" in changes:
        changes["prize_cuts"] = tuple(PrizeCut(*cut) for cut in changes["prize_cuts"])
    if "settings" in patch:
        changes["settings"] = Settings(**_fields(patch["settings"]))
    if "players" in patch:
        players = dict(enumerate(drive.players))
        players |= {int(n): Entrant(**_fields(fields)) for n, fields in patch["players"].items()}
        changes["players"] = tuple(players[number] for number in range(len(players)))
    hands = dict(enumerate(drive.hands[: patch.get("length")], 1))
    for number, fields in patch.get("hands", {}).items():
        hands[int(number)] = _patched_hand(hands.get(int(number), _UNSEATED), fields)
    return replace(drive, hands=tuple(hands[n + 1] for n in range(len(hands))), **changes)


def _patched_hand(hand: Hand, patch: Patch) -> Hand:
    changes = {name: patch[name] for name in _WHOLE_IN_A_HAND if name in patch}
    if "tables" in patch:
        tables = tuple(DriveTable(*_frozen(table)) for table in patch["tables"])
        changes["seating"] = Seating(tables, tuple(patch["sitting_out"]))
    for name in _MAPPINGS:
        if name in patch:
            merged = {**getattr(hand, name), **{int(k): _frozen(v) for k, v in patch[name].items()}}
            changes[name] = {key: value for key, value in merged.items() if value is not None}
    return replace(hand, **changes)


def _fields(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _frozen(value) for name, value in stored.items()}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
