"""What the display and the players' phones are told besides. The organiser never waits for it."""

from functools import lru_cache
from typing import NamedTuple

from oddtrick.drive.outlook import as_far_as_scored, next_tables
from oddtrick.drive.prizes import awards
from oddtrick.drive.score_cards import as_number, score_cards, standings
from oddtrick.halls.hall import Hall
from oddtrick.halls.views import View, award_view, player_view, room_view

DRIVES_REMEMBERED = 8


class _Outlook(NamedTuple):
    after: int  # the last hand that the leaders take in
    leaders: dict[int, View]  # from the top, and a fixed pair by its first player
    next_tables: dict[int, int | None]
    prizes: list[View]


def display_view(hall: Hall, now: float) -> View:
    outlook = _outlook(hall)
    leaders = {"after": outlook.after, "rows": list(outlook.leaders.values())}
    return room_view(hall, now) | {"leaders": leaders}


def phone_view(hall: Hall, player: int, now: float) -> View:
    view, outlook = player_view(hall, player, now), _outlook(hall)
    first, place = hall.drive.settings.party_of(player)[0], None
    if row := outlook.leaders.get(first):
        joint = sum(other["rank"] == row["rank"] for other in outlook.leaders.values()) > 1
        place = row | {"after": outlook.after, "of": len(outlook.leaders), "joint": joint}
    return view | {
        "place": place,
        "next": {"table": outlook.next_tables[player]} if player in outlook.next_tables else None,
        "prizes": [
            prize
            for prize in outlook.prizes
            if any(party["id"] == first for party in prize["winners"] or prize["tied"])
        ],
    }


@lru_cache(DRIVES_REMEMBERED)
def _outlook(hall: Hall) -> _Outlook:
    """After each change, every phone in the room asks. A hall never changes, so it is the key."""
    drive, scored = hall.drive, as_far_as_scored(hall.drive)
    leaders = {
        card.player: {"rank": rank, "name": drive.names(party), "total": as_number(card.total)}
        for rank, card in standings(scored, score_cards(scored))
        if card.player == (party := drive.settings.party_of(card.player))[0]
    }
    prizes = [award_view(drive, award) for award in awards(drive, hall.cards)]
    return _Outlook(scored.number, leaders, next_tables(drive), prizes)
