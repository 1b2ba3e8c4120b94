"""A drive's JSON routes. Each checks the token, then the version, then the values."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool

from oddtrick.app.drives import views
from oddtrick.app.drives.changes import CHANGES, change_event, next_event
from oddtrick.app.drives.live_drive import EVENING, LiveDrive
from oddtrick.app.drives.new_drive import ORDER_FIELDS, ordered_drive
from oddtrick.app.drives.organiser_view import organiser_view, ways_they_went
from oddtrick.app.drives.room_views import display_view, phone_view, table_phone_view
from oddtrick.app.drives.scores import SCORE_FIELDS, require_in_play, score_event
from oddtrick.app.drives.store import DriveStore
from oddtrick.app.drives.tokens import (
    made_organisers_key,
    new_key_event,
    parse_key,
    require_organiser,
    table_of,
    token_for,
)
from oddtrick.app.errors import NotAllowed
from oddtrick.app.protocols import Event
from oddtrick.drive.people import MOST_TABLES
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.server.bodies import Body, fields, read_at_most
from oddtrick.server.dependencies import TheLimits, Token
from oddtrick.server.drives.access import (
    OWNER_ONLY,
    MyDrive,
    TheDrive,
    TheDrives,
    answer,
    change_in,
    if_changed,
    key_to_new,
    organiser_credentials,
)
from oddtrick.server.limits import address_of

LARGEST_ORDER_BYTES = 512 * 1024  # 400 long names and categories, with every letter escaped
DRIVES_LISTED = 500
_CHANGE_FIELDS = {"kind", "version", "hand"}.union(*(kind.fields for kind in CHANGES.values()))

router = APIRouter(prefix="/api/drives")


async def _asker(live: TheDrive, token: Token) -> int | None:
    return table_of(live, token)


async def _order_body(request: Request) -> bytes:
    refusal = f"A new drive may be {LARGEST_ORDER_BYTES // 1024} KB at most."
    return await read_at_most(request, LARGEST_ORDER_BYTES, refusal)


async def _order(request: Request) -> dict[str, Any]:
    return fields(await _order_body(request), *ORDER_FIELDS, "request_id")


Order = Annotated[dict[str, Any], Depends(_order)]


@router.post("")
async def create_drive(request: Request, drives: TheDrives, limits: TheLimits) -> Response:
    given, sent = change_in(await _order_body(request), *ORDER_FIELDS, context=EVENING)
    limits.drives.spend(address_of(request))
    live = await run_in_threadpool(lambda: drives.create(ordered_drive(given), EVENING, sent))
    return key_to_new(live)


@router.get("", dependencies=OWNER_ONLY)
def list_drives(drives: TheDrives) -> Response:
    return answer({"drives": drives.log.latest(DRIVES_LISTED)})


@router.post("/{drive_id}/token", dependencies=OWNER_ONLY)
def recover_token(live: TheDrive) -> Response:
    return organiser_credentials(live)


@router.get("/{drive_id}")
def read_drive(
    live: TheDrive, drives: TheDrives, token: Token, since: int | None = None
) -> Response:
    view = organiser_view if token and table_of(live, token) is None else display_view
    return if_changed(live, since, lambda: view(live, drives.log.clock()))


@router.get("/{drive_id}/hands/{hand}")
def read_hand(live: TheDrive, hand: int) -> Response:
    return answer(views.hand_view(live.drive, live.drive.parse_hand(hand)))


@router.get("/{drive_id}/tables/{table}")
def read_table(
    live: TheDrive, drives: TheDrives, token: Token, table: int, since: int | None = None
) -> Response:
    if token:  # so that a phone learns of a wrong code before it needs it
        table_of(live, token)
    if not 1 <= table <= MOST_TABLES:
        raise OddtrickError(f"There is no table {quoted(table)}. A room has {MOST_TABLES} at most.")
    return if_changed(live, since, lambda: table_phone_view(live, table, drives.log.clock()))


@router.get("/{drive_id}/players/{player}")
def read_player(
    live: TheDrive, drives: TheDrives, player: int, since: int | None = None
) -> Response:
    return if_changed(live, since, lambda: phone_view(live, player, drives.log.clock()))


@router.put("/{drive_id}/hands/{hand}/tables/{table}")
def enter_score(
    own_table: Annotated[int | None, Depends(_asker)],
    drive_id: str,
    drives: TheDrives,
    token: Token,
    hand: int,
    table: int,
    body: Body,
) -> Response:
    if own_table not in (None, table):
        raise NotAllowed(f"This code is for table {own_table}, and can score no other.")
    given, sent = change_in(body, *SCORE_FIELDS, context=(token, hand, table))

    def event(live: LiveDrive) -> Event | None:
        if table_of(live, token):
            require_in_play(live.drive, hand)
        return score_event(live, hand, table, given, from_table=own_table is not None)

    live, now = drives.record(drive_id, event, sent), drives.log.clock()
    return answer(table_phone_view(live, table, now) if own_table else organiser_view(live, now))


@router.post("/{drive_id}/next")
def move_on(live: MyDrive, drives: TheDrives, token: Token, body: Body) -> Response:
    given, sent = change_in(body, "hand", "version", context=(token, "next"))
    now = drives.log.clock()
    live = _record(drives, live, token, sent, lambda latest: next_event(latest, given, now))
    return answer(organiser_view(live, now))


@router.post("/{drive_id}/changes")
def change_drive(live: MyDrive, drives: TheDrives, token: Token, body: Body) -> Response:
    given, sent = change_in(body, *sorted(_CHANGE_FIELDS), context=(token, "changes"))
    now = drives.log.clock()
    live = _record(drives, live, token, sent, lambda latest: change_event(latest, given, now))
    return answer(organiser_view(live, now))


@router.post("/{drive_id}/keys")
def replace_key(live: TheDrive, drives: TheDrives, token: Token, body: Body) -> Response:
    """An organiser whose new key was lost on its way has only the old one to ask again with."""
    try:
        given, sent = change_in(body, "key", context=(token, "keys"))
        table = parse_key(given.get("key"))
    except OddtrickError:
        require_organiser(live, token)
        raise
    live = _record(drives, live, token, sent, lambda latest: new_key_event(latest, table))
    if sent and not made_organisers_key(live, sent):
        require_organiser(live, token)
    return answer({"id": live.id, "key": given["key"], "token": token_for(live, table)})


def _record(
    drives: DriveStore,
    live: LiveDrive,
    token: str | None,
    sent: str | None,
    event_in: Callable[[LiveDrive], Event | None],
) -> LiveDrive:
    def event(latest: LiveDrive) -> Event | None:
        require_organiser(latest, token)  # it may have been replaced while the body was coming
        return event_in(latest)

    return drives.record(live.id, event, sent)


@router.get("/{drive_id}/hands/{hand}/tables/{table}/ways")
def read_ways(live: MyDrive, hand: int, table: int) -> Response:
    return answer(ways_they_went(live.drive, hand, table))


@router.get("/{drive_id}/log")
def read_log(live: MyDrive, drives: TheDrives, before: int | None = None) -> Response:
    return answer({"entries": drives.log_page(live, before)})
