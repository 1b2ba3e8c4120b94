"""The JSON routes. Each checks the token, then the version, then the turn and the values."""

from contextlib import nullcontext
from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from oddtrick.app.levels import Levels, parse_levels
from oddtrick.app.scenes.narration import narrate_a_played_deal
from oddtrick.app.tables.deal_summary import export_deal
from oddtrick.app.tables.feed import state
from oddtrick.app.tables.messages import message_for
from oddtrick.app.tables.new_table import NewTable, game_and_options
from oddtrick.app.tables.seat_access import SeatAccess, require_version
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.starting import deals_of, shuffled_game
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING, MyLastPlace, MyPlace, TheLimits, TheTables
from oddtrick.server.limits import address_of

router = APIRouter(prefix="/api")


def _up_to_date(place: SeatAccess, body: bytes, *names: str) -> dict[str, Any]:
    given = fields(body, "version", *names)
    require_version(place, given.get("version"))
    return given


@router.post("/tables")
async def create_table(
    request: Request, room: TheTables, limits: TheLimits, body: Body
) -> JSONResponse:
    order, address = NewTable(**fields(body, *NewTable._fields)), address_of(request)
    limits.tables.spend(address)
    # A code can hold a match of hundreds of deals, which must all be replayed and stored.
    with nullcontext() if order.deal is None else limits.studies.holding():
        place, token = await run_in_threadpool(room.create, order)
    limits.tables.adjust(address, len(deals_of(place.table.game)) - 1)
    return JSONResponse({"id": place.table.id, "token": token})


@router.get("/tables/{table_id}")
def read_table(place: MyPlace, room: TheTables) -> JSONResponse:
    room.note_visit(place)
    return JSONResponse(state(place))


@router.post("/tables/{table_id}/moves")
def make_move(last_place: MyLastPlace, room: TheTables, body: Body) -> JSONResponse:
    def move(place: SeatAccess) -> SeatAccess:
        given = _up_to_date(place, body, "move")
        if "move" not in given:
            raise OddtrickError("Send move, one of the table's legal_moves.")
        return room.move(place, given["move"])

    return JSONResponse(state(room.attempt(last_place, move)))


@router.post("/tables/{table_id}/next")
def next_deal(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    _up_to_date(place, body)
    return JSONResponse(state(room.next_deal(place)))


@router.post("/tables/{table_id}/abandon")
def abandon_deal(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    _up_to_date(place, body)
    return JSONResponse(state(room.abandon(place)))


@router.post("/tables/{table_id}/take-back")
def take_back(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    _up_to_date(place, body)
    return JSONResponse(state(room.take_back(place)))


@router.post("/tables/{table_id}/play-out")
def play_out(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    _up_to_date(place, body)
    return JSONResponse(state(room.play_out(place)))


@router.post("/tables/{table_id}/hint")
def ask_for_hint(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    _up_to_date(place, body)
    return JSONResponse(state(room.hint(place)))


@router.post("/tables/{table_id}/ask-expert")
def ask_the_expert(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    _up_to_date(place, body)
    return JSONResponse(state(room.ask_expert(place)))


@router.post("/tables/{table_id}/levels")
def change_levels(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    return JSONResponse(state(room.change_levels(place, fields(body, *Levels._fields))))


@router.get("/tables/{table_id}/feed")
def read_feed(place: MyPlace, room: TheTables, since: int | None = None) -> JSONResponse:
    present = room.presence.present(place.table) | {place.token_hash}
    return JSONResponse(message_for(place.token_hash, place.table, since, present, room))


@router.get("/tables/{table_id}/deal")
def read_deal(place: MyPlace) -> JSONResponse:
    return JSONResponse(export_deal(place))


@router.post("/narrations", dependencies=STUDYING)
def narrate_a_deal(room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "game", "options", "levels")
    game, options = game_and_options(given.get("game"), given.get("options"))
    levels = parse_levels(given.get("levels"))
    pages = narrate_a_played_deal(
        lambda: shuffled_game(game, options, room.seeds()), levels, room.bot_seed(), room.expert
    )
    return JSONResponse({"pages": pages})
