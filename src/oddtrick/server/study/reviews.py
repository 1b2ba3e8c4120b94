"""The review of a deal. Each request carries the deal's code, so nothing is stored."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from oddtrick.app.deal_codes import read_code
from oddtrick.app.study import reviews
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING, TheTables

router = APIRouter(dependencies=STUDYING)


def _deal_and_seat(given: dict[str, Any]) -> tuple[Game, Seat]:
    if not given.get("deal"):
        raise OddtrickError("Send deal, the code of the deal to review.")
    game = read_code(given["deal"])
    return game, reviews.reviewed_seat(game, given.get("seat"))


@router.post("/api/review")
def open_review(body: Body) -> JSONResponse:
    return JSONResponse(reviews.opening(*_deal_and_seat(fields(body, "deal", "seat"))))


@router.post("/api/review/piece")
def analyse_a_piece(room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "deal", "seat", "start")
    return JSONResponse(reviews.piece(*_deal_and_seat(given), given.get("start"), room.expert))


@router.post("/api/review/hindsight")
def look_back(room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "deal", "seat")
    return JSONResponse(reviews.hindsight(*_deal_and_seat(given), room.expert))


@router.post("/api/review/line")
def show_a_line(room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "deal", "seat", "start")
    return JSONResponse(reviews.line(*_deal_and_seat(given), given.get("start"), room.expert))
