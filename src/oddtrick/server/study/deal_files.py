"""Opening, entering and saving deals."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import JSONResponse

from oddtrick.app.deal_codes import read_code
from oddtrick.app.study.deals.entry import entered
from oddtrick.app.study.deals.listing import Page
from oddtrick.app.study.deals.saving import saved_file, seating
from oddtrick.app.study.deals.sheet import sheet
from oddtrick.app.study.deals.solutions import solution
from oddtrick.notation.reading import LARGEST_FILE_BYTES
from oddtrick.server.bodies import Body, fields, read_at_most
from oddtrick.server.dependencies import STUDYING, TheLimits, TheTables
from oddtrick.server.file_reader import FileReader

TOO_LARGE = f"A file may be {LARGEST_FILE_BYTES // 2**20} MB at most. Split it, and open each part."


@asynccontextmanager
async def _with_file_reader(app: FastAPI) -> AsyncIterator[None]:
    reader = app.state.file_reader = FileReader()
    yield
    reader.forget()


router = APIRouter(lifespan=_with_file_reader)


@router.post("/api/deal-files")
async def open_file(
    request: Request,
    limits: TheLimits,
    start: int = 1,
    trumps: str | None = None,
    leader: str | None = None,
) -> JSONResponse:
    reader: FileReader = request.app.state.file_reader
    with limits.files.holding():
        data = await read_at_most(request, LARGEST_FILE_BYTES, TOO_LARGE)
        return JSONResponse(await asyncio.to_thread(reader.read, data, Page(start, trumps, leader)))


@router.post("/api/deals", dependencies=STUDYING)
def lay_open(body: Body) -> JSONResponse:
    given = fields(body, "deal", "number")
    return JSONResponse(sheet(read_code(given.get("deal")), given.get("number")))


@router.post("/api/deals/entry", dependencies=STUDYING)
def enter(body: Body) -> JSONResponse:
    given = fields(body, "game", "hands", "dealer", "trumps", "turn_up", "moves")
    return JSONResponse(entered(given))


@router.post("/api/deals/solution", dependencies=STUDYING)
def solve(room: TheTables, body: Body) -> JSONResponse:
    return JSONResponse(solution(read_code(fields(body, "deal").get("deal")), room.expert))


@router.post("/api/deals/file", dependencies=STUDYING)
def save(body: Body) -> JSONResponse:
    given = fields(body, "deal", "format", "number", "seat", "levels")
    match = read_code(given.get("deal"))
    seated = seating(match.seats, given.get("seat"), given.get("levels"))
    return JSONResponse(saved_file(match, given.get("format"), given.get("number"), seated))
