"""What the display and the players' phones are told besides. The organiser never waits for it."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.views import View, figures, player_view, prizes_view, room_view, table_view
from oddtrick.drive.outlook import NextPlace, as_far_as_scored, next_places
from oddtrick.drive.score_cards import score_cards, standings
from oddtrick.rules.seats import COMPASS

DRIVES_REMEMBERED = 8
_working_out = threading.Lock()


class _Outlook(NamedTuple):
    after: int  # the last hand that the leaders take in
    leaders: dict[int, View]  # from the top, and a fixed pair by its first player
    next_places: dict[int, NextPlace]
    prizes: list[View]


def display_view(live: LiveDrive, now: float) -> View:
    outlook = _outlook(live)
    leaders = {"after": outlook.after, "rows": list(outlook.leaders.values())}
    return room_view(live, now) | {"leaders": leaders}


def phone_view(live: LiveDrive, player: int, now: float) -> View:
    view, outlook = player_view(live, player, now), _outlook(live)
    first, place = live.drive.settings.party_of(player)[0], None
    ranks = [row["rank"] for row in outlook.leaders.values() if row["rank"]]
    if (row := outlook.leaders.get(first)) and row["rank"]:
        joint = ranks.count(row["rank"]) > 1
        place = row | {"after": outlook.after, "of": len(ranks), "joint": joint}
    return view | {
        "place": place,
        "next": _place_view(outlook.next_places.get(player)),
        "prizes": [
            prize
            for prize in outlook.prizes
            if any(party["id"] == first for party in prize["winners"] or prize["tied"])
        ],
    }


def table_phone_view(live: LiveDrive, table: int, now: float) -> View:
    """With where this hand's four are going, and where those of the hand before are now."""
    drive, seating = live.drive, live.drive.current.seating

    def followed(number: int, place_of: Callable[[int], NextPlace | None]) -> list[View]:
        if drive.settings.paper or not number:
            return []
        then = drive.hand(number).seating
        return [
            {"name": drive.players[player].name, "place": _place_view(place_of(player))}
            for player in (then.table(table).players if 1 <= table <= len(then.tables) else ())
        ]

    def place_now(player: int) -> NextPlace | None:
        return NextPlace(*seating.places.get(player, ())) if player in seating.present else None

    return table_view(live, table, now) | {
        "going": followed(drive.number, _outlook(live).next_places.get),
        "gone": followed(drive.number - 1, place_now),
    }


def _place_view(place: NextPlace | None) -> View | None:
    if place is None:
        return None
    return {"table": place.table, "seat": None if place.seat is None else COMPASS[place.seat]}


def _outlook(live: LiveDrive) -> _Outlook:
    """After each change every phone in the room asks, and all but the first wait for its answer."""
    with _working_out:
        return _worked_out(live)


@lru_cache(DRIVES_REMEMBERED)  # a hall never changes, so it is the key
def _worked_out(live: LiveDrive) -> _Outlook:
    drive = live.drive
    scored = drive if drive.finished and not live.result.doubts else as_far_as_scored(drive)
    cards = live.cards if scored.number == drive.number else score_cards(scored)
    leaders = {
        card.player: {"rank": rank, "name": drive.names(party)} | figures(total=card.total)
        for rank, card in standings(scored, cards)
        if card.player == (party := drive.settings.party_of(card.player))[0]
    }
    prizes = prizes_view(drive, live.result.announced)
    return _Outlook(scored.number, leaders, next_places(drive), prizes)
