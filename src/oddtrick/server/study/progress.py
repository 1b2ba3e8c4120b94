"""Luck or skill, and the deal of the day."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from oddtrick.app.deal_codes import read_code, write_code
from oddtrick.app.levels import parse_levels
from oddtrick.app.tables.deal_summary import replayed
from oddtrick.app.tables.players import host_seat
from oddtrick.rules.starting import deal_record
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING, TheTables
from oddtrick.study import daily

router = APIRouter(dependencies=STUDYING)


@router.post("/api/luck")
def tell_luck_from_skill(room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "deal", "seat", "levels")
    game = read_code(given.get("deal"))
    seat = host_seat(game.seats, given.get("seat"))
    levels = parse_levels(given.get("levels"))
    return JSONResponse(replayed(game, seat, levels, room.expert.advise_a_request))


@router.get("/api/daily/{day}")
def deal_of_the_day(day: str) -> JSONResponse:
    code = write_code(deal_record(daily.deal_of(daily.parse_date(day))))
    return JSONResponse({"deal": code, "seat": daily.SEAT, "levels": daily.LEVELS})
