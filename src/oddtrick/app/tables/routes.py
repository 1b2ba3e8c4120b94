"""The routes for tables. Each checks the token, then the version, then the turn and the values."""

from contextlib import nullcontext
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from oddtrick.app.decoding import JsonRequest
from oddtrick.app.errors import NoSuchTable
from oddtrick.app.levels import Levels
from oddtrick.app.routing import Caller, Route, Token
from oddtrick.app.services import Services
from oddtrick.app.tables.coaching import LastCards, SecondOpinion, last_cards, second_opinion
from oddtrick.app.tables.deal_summary import ExportedDeal, export_deal
from oddtrick.app.tables.feed import Feed, TableState, feed, state
from oddtrick.app.tables.new_table import NewTable
from oddtrick.app.tables.seat_access import SeatAccess, require_version
from oddtrick.app.tables.seating import parse_short_code
from oddtrick.coach.coaches import HintLevel
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.starting import deals_of

UNKNOWN_CODE = "No table in use has that code. Check it with the host, or ask for the link."

Version = Annotated[int, Meta(description="the whole number that the table last gave you")]
SeatName = Annotated[str, Meta(description='a seat of this game, such as "N"')]


class VersionRequest(JsonRequest):
    version: Version


class MoveRequest(VersionRequest):
    # The rules refuse what is not a move, after the version and the turn have been checked.
    move: Annotated[Any, Meta(extra_json_schema={"type": "string"})] = UNSET


class HintRequest(VersionRequest):
    level: HintLevel = "club"


class CodeRequest(JsonRequest):
    code: Annotated[str, Meta(description='the table\'s digits as text, such as "1234 5678"')]


class JoinRequest(JsonRequest):
    seat: SeatName
    name: Annotated[str, Meta(description="the text by which the others will know you")]
    invitation: str | None = None
    token: str | None = None


class SeatChangeRequest(JsonRequest):
    seat: SeatName
    player: Annotated[str, Meta(description='"me", "open" or the name of a bot')]
    version: Version | None = None


class WithdrawRequest(JsonRequest):
    request: Annotated[int, Meta(description="the number of the request")]


class ConsentRequest(WithdrawRequest):
    agree: bool


class SeatToken(Struct):
    token: str


class SeatCredentials(SeatToken):
    id: str


class FoundTable(Struct):
    id: str
    invitation: str | UnsetType = UNSET


class TableVersion(Struct):
    version: int


def _stored(services: Services, table_id: str, token: Token) -> SeatAccess:
    return services.tables.access(table_id, token)


Access = Annotated[SeatAccess, _stored]


def _at_version(access: Access, body: VersionRequest) -> SeatAccess:
    return require_version(access, body.version)


def _remembered(services: Services, table_id: str, token: Token) -> SeatAccess:
    return services.tables.remembered_access(table_id, token) or _stored(services, table_id, token)


def _quiet(services: Services, table_id: str, token: Token) -> SeatAccess:
    return services.tables.quiet_access(table_id, token)


QuietAccess = Annotated[SeatAccess, _quiet]
AccessAtVersion = Annotated[SeatAccess, _at_version]
RememberedAccess = Annotated[SeatAccess, _remembered]  # it spares a move a read of the log


def create_table(services: Services, caller: Caller, body: NewTable) -> SeatCredentials:
    caller.limits.spend("tables")
    # A code can hold a match of hundreds of deals, which must all be replayed and stored.
    with nullcontext() if body.deal is None else caller.limits.studying():
        access, token = services.tables.create(body)
    caller.limits.adjust("tables", len(deals_of(access.table.game)) - 1)
    return SeatCredentials(id=access.table.id, token=token)


def read_table(services: Services, access: Access) -> TableState:
    services.tables.note_visit(access)
    return state(access)


def read_feed(services: Services, access: Access, since: int | None = None) -> Feed:
    present = services.tables.presence.present(access.table) | {access.token_hash}
    return feed(services.tables, access.table, access.seat, since, present)


def read_deal(access: Access) -> ExportedDeal:
    return export_deal(access)


def make_move(services: Services, remembered: RememberedAccess, body: MoveRequest) -> TableState:
    def move(access: SeatAccess) -> SeatAccess:
        require_version(access, body.version)
        if body.move is UNSET:
            raise OddtrickError("Send move, one of the table's legal_moves.")
        return services.tables.move(access, body.move)

    return state(services.tables.attempt(remembered, move))


def next_deal(services: Services, access: AccessAtVersion) -> TableState:
    return state(services.tables.next_deal(access))


def abandon_deal(services: Services, access: AccessAtVersion) -> TableState:
    return state(services.tables.abandon(access))


def take_back(services: Services, access: AccessAtVersion) -> TableState:
    return state(services.tables.take_back(access))


def play_out(services: Services, access: AccessAtVersion) -> TableState:
    return state(services.tables.play_out(access))


def ask_for_hint(services: Services, access: Access, body: HintRequest) -> TableState:
    return state(services.tables.hint(require_version(access, body.version), body.level))


def ask_expert(services: Services, access: AccessAtVersion) -> TableState:
    return state(services.tables.ask_expert(access))


def ask_second_opinion(
    services: Services, access: QuietAccess, body: VersionRequest
) -> SecondOpinion:
    return second_opinion(services.expert, access, body.version)


def read_last_cards(access: Access, version: int | None = None) -> LastCards:
    return last_cards(access, version)


def change_levels(services: Services, access: Access, body: Levels) -> TableState:
    return state(services.tables.change_levels(access, body))


def find_table(services: Services, caller: Caller, body: CodeRequest) -> FoundTable:
    code = parse_short_code(body.code)
    caller.limits.spend("codes")  # first, or guesses made all at once would not be counted in time
    table_id = services.tables.log.table_with_code(code)
    if table_id is None:
        raise NoSuchTable(UNKNOWN_CODE)
    caller.limits.adjust("codes", -1)
    table = services.tables.shared_table(table_id)
    if table.short_code != code:  # it was replaced between the two reads
        raise NoSuchTable(UNKNOWN_CODE)
    return FoundTable(table_id, table.invitation or UNSET)


def join_table(services: Services, table_id: str, body: JoinRequest) -> SeatToken:
    token = services.tables.join(table_id, body.seat, body.name, body.invitation, body.token)
    return SeatToken(token)


def change_seat(services: Services, access: Access, body: SeatChangeRequest) -> TableVersion:
    table = services.tables.change_seat(access, body.seat, body.player, body.version)
    return TableVersion(table.version)


def answer_take_back(services: Services, access: Access, body: ConsentRequest) -> TableState:
    return state(services.tables.consent(access, body.request, body.agree))


def withdraw_take_back(services: Services, access: Access, body: WithdrawRequest) -> TableState:
    return state(services.tables.withdraw(access, body.request))


ROUTES = (
    Route("POST", "/api/tables/{table_id}/moves", make_move),
    Route("POST", "/api/tables", create_table),
    Route("POST", "/api/codes", find_table),
    Route("GET", "/api/tables/{table_id}", read_table),
    Route("GET", "/api/tables/{table_id}/feed", read_feed),
    Route("GET", "/api/tables/{table_id}/deal", read_deal),
    Route("POST", "/api/tables/{table_id}/next", next_deal),
    Route("POST", "/api/tables/{table_id}/abandon", abandon_deal),
    Route("POST", "/api/tables/{table_id}/take-back", take_back),
    Route("POST", "/api/tables/{table_id}/play-out", play_out),
    Route("POST", "/api/tables/{table_id}/hint", ask_for_hint),
    Route("POST", "/api/tables/{table_id}/ask-expert", ask_expert),
    Route("POST", "/api/tables/{table_id}/second-opinion", ask_second_opinion),
    Route("GET", "/api/tables/{table_id}/last-cards", read_last_cards),
    Route("POST", "/api/tables/{table_id}/levels", change_levels),
    Route("POST", "/api/tables/{table_id}/join", join_table),
    Route("POST", "/api/tables/{table_id}/seats", change_seat),
    Route("POST", "/api/tables/{table_id}/consent", answer_take_back),
    Route("POST", "/api/tables/{table_id}/withdraw", withdraw_take_back),
)
