"""Who is at a shared table, and what they have agreed."""

from collections.abc import Collection

from oddtrick.app.protocols import ONLOOKER
from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.idleness import idle_seats
from oddtrick.app.tables.players import PERSON
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.seating import choices
from oddtrick.app.tables.table import Table
from oddtrick.app.tables.take_backs import pending_request
from oddtrick.coach.speaker import seat_name
from oddtrick.rules.seats import Seat


def company(table: Table, seat: Seat | None, present: Collection[str], now: float) -> Json | None:
    """`seat` is None for an onlooker."""
    if table.settings is None:
        return None
    request, deadline, idle = pending_request(table), table.deadline, idle_seats(table, now)
    return {
        "seat": seat,
        "code": table.short_code,
        "invitation": table.invitation,
        "settings": table.settings._asdict(),
        "waiting": table.waiting,
        "watched": ONLOOKER in present,
        "seats": [
            {
                "seat": other,
                "label": seat_name(other),
                "kind": player.kind,
                "name": player.name,
                "host": player.host,
                "stand_in": player.stand_in or None,
                "away": player.kind == PERSON and player.token_hash not in present,
                "idle": other in idle,
                "choices": choices(SeatAccess(table, seat), other, present, idle) if seat else [],
            }
            for other, player in table.players.items()
        ],
        "turn": table.turn,
        "seconds_left": deadline and max(0, round(deadline - now, 1)),
        "take_back": request
        and {"number": request.number, "seat": request.seat, "awaiting": request.awaiting},
    }
