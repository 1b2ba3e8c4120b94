"""The routes for drives. Each checks the token, then the body's types, the version, the values."""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from msgspec import Struct

from oddtrick.app.decoding import decode_body
from oddtrick.app.drives import audience_views, drive_file, exports, printing, tokens, trial
from oddtrick.app.drives.audience_views import DisplayRoom, PlayerPhoneView, TablePhoneView
from oddtrick.app.drives.changes import DriveChange, MoveRoomOn
from oddtrick.app.drives.demonstration import NewDemonstration, demonstration
from oddtrick.app.drives.live_drive import DEMONSTRATION, REAL_DRIVE, TRIAL, ListedDrive, LiveDrive
from oddtrick.app.drives.name_lists.choices import Choices
from oddtrick.app.drives.name_lists.reading import NameList, read_names
from oddtrick.app.drives.name_lists.sheets import LARGEST_LIST_BYTES, TOO_LARGE
from oddtrick.app.drives.new_drive import (
    DriveWrite,
    NewDrive,
    TableNumber,
    new_drive,
    plan_drive,
)
from oddtrick.app.drives.organiser_view import DriveWays, OrganiserRoom, organiser_view, ways_view
from oddtrick.app.drives.scores import DriveScore, require_in_play, score_event
from oddtrick.app.drives.store import DriveLogEntry
from oddtrick.app.drives.views import DriveHandView, hand_view
from oddtrick.app.errors import Conflict, NotAllowed
from oddtrick.app.protocols import Event
from oddtrick.app.qr import qr_svg, require_own_address
from oddtrick.app.routing import JSON, BodyLimit, Caller, Document, Load, Route, Token
from oddtrick.app.services import Services
from oddtrick.drive.people import MOST_TABLES
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError, quoted

T = TypeVar("T")

DRIVES_LISTED = 500
# 400 long names and categories, with every letter escaped.
NEW_DRIVE_LIMIT = BodyLimit(512 * 1024, "A new drive may be 512 KB at most.")
NAME_LIST_LIMIT = BodyLimit(LARGEST_LIST_BYTES, TOO_LARGE)
DRIVE_FILE_LIMIT = BodyLimit(drive_file.LARGEST_FILE_BYTES, drive_file.TOO_LARGE)
FILE_BYTES_A_DRIVE = 20 * 1024  # in a caller's allowance, a file counts for as many drives
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class DriveCredentials(Struct):
    id: str
    token: str


class ReplaceDriveKey(DriveWrite):
    key: Literal["organiser"] | TableNumber


class ReplacedDriveKey(DriveCredentials):
    key: Literal["organiser"] | int


class DriveUnchanged(Struct):
    """The answer when `since` is the drive's version."""

    version: int


class DriveList(Struct):
    drives: list[ListedDrive]


class DriveLogPage(Struct):
    entries: list[DriveLogEntry]


class OpenedDriveFile(Struct):
    file: drive_file.FileAge


class DeskCode(Struct):
    code: str | None  # an SVG


def _drive(services: Services, drive_id: str) -> LiveDrive:
    return services.drives.load(drive_id)


AnyDrive = Annotated[LiveDrive, _drive]


def _own_drive(live: AnyDrive, token: Token) -> LiveDrive:
    tokens.require_organiser(live, token)
    return live


def _scoring_table(live: AnyDrive, token: Token, table: int) -> int | None:
    if (own := tokens.table_of(live, token)) not in (None, table):
        raise NotAllowed(f"This code is for table {own}, and can score no other.")
    return own


def _drive_for_key(live: AnyDrive, token: Token, body: bytes) -> LiveDrive:
    """An organiser whose new key was lost on its way has only the old one to ask again with."""
    try:
        decode_body(body, ReplaceDriveKey)
        _fingerprint(body, None)
    except OddtrickError:
        tokens.require_organiser(live, token)
        raise
    return live


def _raw_body(body: bytes) -> bytes:
    return body


OwnDrive = Annotated[LiveDrive, _own_drive]
RawBody = Annotated[bytes, _raw_body]


def _fingerprint(body: bytes, context: object) -> str | None:
    """Of a valid body that has a `request_id`. It is stored, so is taken from the JSON as sent.

    Only the very same request has the same fingerprint, so one that is known proves that its
    sender made the first. `context` is the rest of it: the route and the token.
    """
    fields = json.loads(body) if body.strip() else {}
    if (request_id := fields.pop("request_id", None)) is None:
        return None
    if not re.fullmatch("[0-9A-Za-z_-]{16,64}", request_id):
        raise OddtrickError("request_id must be 16 to 64 random letters, digits, - or _.")
    whole = json.dumps([context, request_id, fields], sort_keys=True)
    return hashlib.sha256(whole.encode()).hexdigest()[:32]


def create_drive(
    services: Services, caller: Caller, raw: RawBody, body: NewDrive
) -> DriveCredentials:
    request = _fingerprint(raw, REAL_DRIVE)
    caller.limits.spend("drives")
    return _first_credentials(services.drives.create(new_drive(body), REAL_DRIVE, request))


def create_demonstration(
    services: Services, caller: Caller, raw: RawBody, body: NewDemonstration
) -> DriveCredentials:
    request = _fingerprint(raw, DEMONSTRATION)
    caller.limits.spend("drives")
    change = demonstration(body, Chance(services.tables.seeds(), DEMONSTRATION))
    return _first_credentials(services.drives.create(change, DEMONSTRATION, request))


def create_trial(
    services: Services, caller: Caller, raw: RawBody, body: trial.NewTrial
) -> DriveCredentials:
    request = _fingerprint(raw, TRIAL)
    caller.limits.spend("drives")
    return _first_credentials(trial.start_trial(services.drives, services.tables, body, request))


def _first_credentials(live: LiveDrive) -> DriveCredentials:
    """The request that made a drive can be sent again, but is no way round a change of key."""
    if tokens.ORGANISER in live.new_keys:
        raise Conflict("That drive has been set up already, and its key has been replaced.")
    return DriveCredentials(live.id, tokens.organiser_token(live))


def read_name_list(
    services: Services, choices: Annotated[Choices, Choices], body: bytes
) -> NameList:
    return read_names(body, choices, services.read_workbook)


def list_drives(services: Services, caller: Caller) -> DriveList:
    _require_owner(caller)
    return DriveList(services.drives.log.latest(DRIVES_LISTED))


def recover_drive_token(services: Services, caller: Caller, drive_id: str) -> DriveCredentials:
    _require_owner(caller)
    return DriveCredentials(drive_id, tokens.organiser_token(services.drives.load(drive_id)))


def _require_owner(caller: Caller) -> None:
    if not caller.is_owner():
        raise NotAllowed("Drives can be listed and recovered only on the computer that runs them.")


def read_drive(
    services: Services, live: AnyDrive, token: Token, since: int | None = None
) -> OrganiserRoom | DisplayRoom | DriveUnchanged:
    is_organiser = token and tokens.table_of(live, token) is None
    if since == live.version:
        return DriveUnchanged(live.version)
    if is_organiser:
        return organiser_view(live, services.clock())
    return audience_views.display_view(live, services.drives.outlook(live), services.clock())


def read_drive_hand(live: AnyDrive, hand: int) -> DriveHandView:
    return hand_view(live.drive, live.drive.checked_hand(hand))


def read_drive_table(
    services: Services, live: AnyDrive, token: Token, table: int, since: int | None = None
) -> TablePhoneView | DriveUnchanged:
    if token:  # so that a phone learns of a wrong code before it needs it
        tokens.table_of(live, token)
    if not 1 <= table <= MOST_TABLES:
        raise OddtrickError(f"There is no table {quoted(table)}. A room has {MOST_TABLES} at most.")
    return _unchanged(live, since) or _table_phone_view(services, live, table)


def read_drive_player(
    services: Services, live: AnyDrive, player: int, since: int | None = None
) -> PlayerPhoneView | DriveUnchanged:
    return _unchanged(live, since) or audience_views.player_phone_view(
        live, services.drives.outlook(live), player, services.clock()
    )


def _unchanged(live: LiveDrive, since: int | None) -> DriveUnchanged | None:
    """Pages poll, so the usual answer must cost next to nothing."""
    return DriveUnchanged(live.version) if since == live.version else None


def _table_phone_view(services: Services, live: LiveDrive, table: int) -> TablePhoneView:
    outlook = services.drives.outlook(live)
    return audience_views.table_phone_view(live, outlook, table, services.clock())


def enter_score(
    services: Services,
    own_table: Annotated[int | None, _scoring_table],
    drive_id: str,
    token: Token,
    hand: int,
    table: int,
    raw: RawBody,
    body: DriveScore,
) -> OrganiserRoom | TablePhoneView:
    def event(live: LiveDrive) -> Event | None:
        if tokens.table_of(live, token):
            require_in_play(live.drive, hand)
        return score_event(live, hand, table, body, from_table=own_table is not None)

    live = services.drives.record(drive_id, event, _fingerprint(raw, (token, hand, table)))
    if own_table:
        return _table_phone_view(services, live, table)
    return organiser_view(live, services.clock())


def move_room_on(
    services: Services, live: OwnDrive, token: Token, raw: RawBody, body: MoveRoomOn
) -> OrganiserRoom:
    request, now = _fingerprint(raw, (token, "next")), services.clock()
    return organiser_view(_record(services, live, token, request, body.event, now), now)


def change_drive(
    services: Services, live: OwnDrive, token: Token, raw: RawBody, body: DriveChange
) -> OrganiserRoom:
    request, now = _fingerprint(raw, (token, "changes")), services.clock()
    return organiser_view(_record(services, live, token, request, body.event, now), now)


def replace_drive_key(
    services: Services,
    live: Annotated[LiveDrive, _drive_for_key],
    token: Token,
    raw: RawBody,
    body: ReplaceDriveKey,
) -> ReplacedDriveKey:
    request = _fingerprint(raw, (token, "keys"))
    table = body.key if isinstance(body.key, int) else None
    live = _record(services, live, token, request, tokens.new_key_event, table)
    if request and not tokens.made_organisers_key(live, request):
        tokens.require_organiser(live, token)
    return ReplacedDriveKey(live.id, tokens.token_for(live, table), body.key)


def _record(
    services: Services,
    live: LiveDrive,
    token: str | None,
    request: str | None,
    event_in: Callable[[LiveDrive, T], Event | None],
    argument: T,
) -> LiveDrive:
    def event(latest: LiveDrive) -> Event | None:
        tokens.require_organiser(latest, token)  # it may have been replaced a moment ago
        return event_in(latest, argument)

    return services.drives.record(live.id, event, request)


def catch_up_trial(services: Services, live: OwnDrive) -> trial.TrialRoom:
    return trial.advance_trial(services.drives, services.tables, live)


def read_ways(live: OwnDrive, hand: int, table: int) -> DriveWays:
    return ways_view(live.drive, hand, table)


def read_drive_log(services: Services, live: OwnDrive, before: int | None = None) -> DriveLogPage:
    return DriveLogPage(services.drives.log_page(live, before))


def read_desk_code(caller: Caller, live: OwnDrive, at: str = "") -> DeskCode:
    """The organiser's link as a QR code, since nobody could type it into a tablet."""
    if not at:
        return DeskCode(None)
    require_own_address(caller, at)
    return DeskCode(qr_svg(f"{at}/d/{live.id}/desk#key={tokens.organiser_token(live)}"))


def read_table_cards(
    services: Services, caller: Caller, live: OwnDrive, at: str = "", spare: int = 0
) -> printing.DriveTableCards:
    """The codes come as drawings in the answer, so that no address holds a table's token."""
    if at:
        require_own_address(caller, at)
    return printing.table_cards_view(live, spare, at, services.clock())


def read_score_cards(
    services: Services, live: AnyDrive, since: int | None = None
) -> printing.DriveScoreCards | DriveUnchanged:
    return _unchanged(live, since) or printing.score_cards_view(live, services.clock())


def read_drive_results(
    services: Services, live: AnyDrive, since: int | None = None
) -> printing.DriveResults | DriveUnchanged:
    return _unchanged(live, since) or printing.results_view(live, services.clock())


def export_csv(live: AnyDrive) -> Document:
    return _download(exports.as_csv(live), "text/csv", exports.results_name(live, "csv"))


def export_xlsx(live: AnyDrive) -> Document:
    return _download(exports.as_xlsx(live), XLSX, exports.results_name(live, "xlsx"))


def save_drive_file(services: Services, live: OwnDrive) -> Document:
    stage = "finished" if live.drive.finished else f"hand-{live.drive.number}"
    name = exports.file_name(live, f"{stage}.drive.json")
    return _download(drive_file.file_of(services.drives, live), JSON, name)


def _events_in_file(caller: Caller, body: bytes) -> list[Event]:
    caller.limits.spend("drives")
    caller.limits.adjust("drives", len(body) // FILE_BYTES_A_DRIVE)
    return drive_file.events_in(body)


FileEvents = Annotated[list[Event], _events_in_file]


def open_drive_file(services: Services, events: FileEvents) -> DriveCredentials:
    return _first_credentials(services.drives.create_from(events))


def catch_up_with_file(services: Services, live: OwnDrive, events: FileEvents) -> OpenedDriveFile:
    return OpenedDriveFile(drive_file.catch_up(services.drives, live, events))


def _download(content: bytes, media_type: str, name: str) -> Document:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Document(content, media_type, headers=headers)


_DRIVE = "/api/drives/{drive_id}"
_SCORE = _DRIVE + "/hands/{hand}/tables/{table}"

ROUTES: tuple[Route, ...] = (
    Route("POST", "/api/drives", create_drive, body_limit=NEW_DRIVE_LIMIT),
    Route("POST", "/api/drive-plans", plan_drive, body_limit=NEW_DRIVE_LIMIT),
    Route("POST", "/api/demonstrations", create_demonstration),
    Route("POST", "/api/trials", create_trial),
    Route("POST", "/api/name-lists", read_name_list, Load.FILE, NAME_LIST_LIMIT),
    Route("POST", "/api/drive-files", open_drive_file, Load.FILE, DRIVE_FILE_LIMIT),
    Route("GET", "/api/drives", list_drives),
    Route("GET", _DRIVE, read_drive),
    Route("GET", _DRIVE + "/hands/{hand}", read_drive_hand),
    Route("GET", _DRIVE + "/tables/{table}", read_drive_table),
    Route("GET", _DRIVE + "/players/{player}", read_drive_player),
    Route("PUT", _SCORE, enter_score),
    Route("GET", _SCORE + "/ways", read_ways),
    Route("POST", _DRIVE + "/next", move_room_on),
    Route("POST", _DRIVE + "/changes", change_drive),
    Route("POST", _DRIVE + "/keys", replace_drive_key),
    Route("POST", _DRIVE + "/token", recover_drive_token),
    Route("POST", _DRIVE + "/trial", catch_up_trial),
    Route("GET", _DRIVE + "/log", read_drive_log),
    Route("GET", _DRIVE + "/desk-code", read_desk_code),
    Route("GET", _DRIVE + "/table-cards", read_table_cards),
    Route("GET", _DRIVE + "/score-cards", read_score_cards),
    Route("GET", _DRIVE + "/results", read_drive_results),
    Route("GET", _DRIVE + "/results.csv", export_csv),
    Route("GET", _DRIVE + "/results.xlsx", export_xlsx),
    Route("GET", _DRIVE + "/file", save_drive_file),
    Route("PUT", _DRIVE + "/file", catch_up_with_file, Load.FILE, DRIVE_FILE_LIMIT),
)
