"""The routes for finding a shared table, for its seats, and for a request for a take-back."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from oddtrick.app.errors import NoSuchTable
from oddtrick.app.tables.feed import state
from oddtrick.app.tables.invitations import parse_short_code
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import MyPlace, TheLimits, TheTables
from oddtrick.server.limits import address_of

UNKNOWN_CODE = "No table in use has that code. Check it with the host, or ask for the link."

router = APIRouter(prefix="/api")


@router.post("/codes")
async def find_table(
    request: Request, room: TheTables, limits: TheLimits, body: Body
) -> JSONResponse:
    code, address = parse_short_code(fields(body, "code").get("code")), address_of(request)
    limits.codes.spend(address)  # first, or guesses made all at once would not be counted in time
    table_id = await run_in_threadpool(room.log.table_with_code, code)
    if table_id is None:
        raise NoSuchTable(UNKNOWN_CODE)
    limits.codes.adjust(address, -1)
    table = await run_in_threadpool(room.shared_table, table_id)
    if table.short_code != code:  # it was replaced between the two reads
        raise NoSuchTable(UNKNOWN_CODE)
    key = {"invitation": table.invitation} if table.invitation else {}
    return JSONResponse({"id": table_id} | key)


@router.post("/tables/{table_id}/join")
def join_table(table_id: str, room: TheTables, body: Body) -> JSONResponse:
    names = ("seat", "name", "invitation", "token")
    return JSONResponse({"token": room.join(table_id, *map(fields(body, *names).get, names))})


@router.post("/tables/{table_id}/seats")
def change_seat(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "seat", "player", "version")
    table = room.change_seat(place, given.get("seat"), given.get("player"), given.get("version"))
    return JSONResponse({"version": table.version})


@router.post("/tables/{table_id}/consent")
def answer_take_back(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "request", "agree")
    return JSONResponse(state(room.consent(place, given.get("request"), given.get("agree"))))


@router.post("/tables/{table_id}/withdraw")
def withdraw_take_back(place: MyPlace, room: TheTables, body: Body) -> JSONResponse:
    return JSONResponse(state(room.withdraw(place, fields(body, "request").get("request"))))
