"""A drive's JSON routes. Each checks the token, then the version, then the values."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool

from oddtrick.drive.people import MOST_TABLES
from oddtrick.halls import views
from oddtrick.halls.audience import display_view, phone_view, table_phone_view
from oddtrick.halls.changes import CHANGES, change_event, next_event
from oddtrick.halls.desk import organiser_view, ways_they_went
from oddtrick.halls.entries import SCORE_FIELDS, require_in_play, score_event
from oddtrick.halls.hall import EVENING, Hall
from oddtrick.halls.orders import ORDER_FIELDS, ordered_drive
from oddtrick.halls.store import Halls
from oddtrick.halls.tokens import (
    made_organisers_key,
    new_key_event,
    parse_key,
    require_organiser,
    table_of,
    token_for,
)
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.storage.table_log import Event
from oddtrick.tables.errors import NotAllowed
from oddtrick.web.bodies import Body, fields, read_at_most
from oddtrick.web.dependencies import TheLimits, Token
from oddtrick.web.drives.access import (
    OWNER_ONLY,
    MyHall,
    TheHall,
    TheHalls,
    answer,
    change_in,
    if_changed,
    key_to,
    key_to_new,
)
from oddtrick.web.limits import address_of

LARGEST_ORDER_BYTES = 512 * 1024  # 400 long names and categories, with every letter escaped
DRIVES_LISTED = 500
_CHANGE_FIELDS = {"kind", "version", "hand"}.union(*(kind.fields for kind in CHANGES.values()))

router = APIRouter(prefix="/api/drives")


async def _asker(hall: TheHall, token: Token) -> int | None:
    return table_of(hall, token)


async def _order_body(request: Request) -> bytes:
    refusal = f"A new drive may be {LARGEST_ORDER_BYTES // 1024} KB at most."
    return await read_at_most(request, LARGEST_ORDER_BYTES, refusal)


async def _order(request: Request) -> dict[str, Any]:
    return fields(await _order_body(request), *ORDER_FIELDS, "request_id")


Order = Annotated[dict[str, Any], Depends(_order)]


@router.post("")
async def create_drive(request: Request, halls: TheHalls, limits: TheLimits) -> Response:
    given, sent = change_in(await _order_body(request), *ORDER_FIELDS, context=EVENING)
    limits.drives.spend(address_of(request))
    hall = await run_in_threadpool(lambda: halls.create(ordered_drive(given), EVENING, sent))
    return key_to_new(hall)


@router.get("", dependencies=OWNER_ONLY)
def list_drives(halls: TheHalls) -> Response:
    return answer({"drives": halls.log.latest(DRIVES_LISTED)})


@router.post("/{drive_id}/token", dependencies=OWNER_ONLY)
def recover_token(hall: TheHall) -> Response:
    return key_to(hall)


@router.get("/{drive_id}")
def read_drive(hall: TheHall, halls: TheHalls, token: Token, since: int | None = None) -> Response:
    view = organiser_view if token and table_of(hall, token) is None else display_view
    return if_changed(hall, since, lambda: view(hall, halls.log.clock()))


@router.get("/{drive_id}/hands/{hand}")
def read_hand(hall: TheHall, hand: int) -> Response:
    return answer(views.hand_view(hall.drive, hall.drive.parse_hand(hand)))


@router.get("/{drive_id}/tables/{table}")
def read_table(
    hall: TheHall, halls: TheHalls, token: Token, table: int, since: int | None = None
) -> Response:
    if token:  # so that a phone learns of a wrong code before it needs it
        table_of(hall, token)
    if not 1 <= table <= MOST_TABLES:
        raise OddtrickError(f"There is no table {quoted(table)}. A room has {MOST_TABLES} at most.")
    return if_changed(hall, since, lambda: table_phone_view(hall, table, halls.log.clock()))


@router.get("/{drive_id}/players/{player}")
def read_player(hall: TheHall, halls: TheHalls, player: int, since: int | None = None) -> Response:
    return if_changed(hall, since, lambda: phone_view(hall, player, halls.log.clock()))


@router.put("/{drive_id}/hands/{hand}/tables/{table}")
def enter_score(
    own_table: Annotated[int | None, Depends(_asker)],
    drive_id: str,
    halls: TheHalls,
    token: Token,
    hand: int,
    table: int,
    body: Body,
) -> Response:
    if own_table not in (None, table):
        raise NotAllowed(f"This code is for table {own_table}, and can score no other.")
    given, sent = change_in(body, *SCORE_FIELDS, context=(token, hand, table))

    def event(hall: Hall) -> Event | None:
        if table_of(hall, token):
            require_in_play(hall.drive, hand)
        return score_event(hall, hand, table, given, from_table=own_table is not None)

    hall, now = halls.record(drive_id, event, sent), halls.log.clock()
    return answer(table_phone_view(hall, table, now) if own_table else organiser_view(hall, now))


@router.post("/{drive_id}/next")
def move_on(hall: MyHall, halls: TheHalls, token: Token, body: Body) -> Response:
    given, sent = change_in(body, "hand", "version", context=(token, "next"))
    now = halls.log.clock()
    hall = _record(halls, hall, token, sent, lambda latest: next_event(latest, given, now))
    return answer(organiser_view(hall, now))


@router.post("/{drive_id}/changes")
def change_drive(hall: MyHall, halls: TheHalls, token: Token, body: Body) -> Response:
    given, sent = change_in(body, *sorted(_CHANGE_FIELDS), context=(token, "changes"))
    now = halls.log.clock()
    hall = _record(halls, hall, token, sent, lambda latest: change_event(latest, given, now))
    return answer(organiser_view(hall, now))


@router.post("/{drive_id}/keys")
def replace_key(hall: TheHall, halls: TheHalls, token: Token, body: Body) -> Response:
    """An organiser whose new key was lost on its way has only the old one to ask again with."""
    try:
        given, sent = change_in(body, "key", context=(token, "keys"))
        table = parse_key(given.get("key"))
    except OddtrickError:
        require_organiser(hall, token)
        raise
    hall = _record(halls, hall, token, sent, lambda latest: new_key_event(latest, table))
    if sent and not made_organisers_key(hall, sent):
        require_organiser(hall, token)
    return answer({"id": hall.id, "key": given["key"], "token": token_for(hall, table)})


def _record(
    halls: Halls,
    hall: Hall,
    token: str | None,
    sent: str | None,
    event_in: Callable[[Hall], Event | None],
) -> Hall:
    def event(latest: Hall) -> Event | None:
        require_organiser(latest, token)  # it may have been replaced while the body was coming
        return event_in(latest)

    return halls.record(hall.id, event, sent)


@router.get("/{drive_id}/hands/{hand}/tables/{table}/ways")
def read_ways(hall: MyHall, hand: int, table: int) -> Response:
    return answer(ways_they_went(hall.drive, hand, table))


@router.get("/{drive_id}/log")
def read_log(hall: MyHall, halls: TheHalls, before: int | None = None) -> Response:
    return answer({"entries": halls.log_page(hall, before)})
