"""Puzzles and famous deals."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, HTTPException
from fastapi.responses import JSONResponse

from oddtrick.app.study.exercises import FIELDS, respond
from oddtrick.engine.solver.solving import solve
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING, TheTables
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.famous.playing import Playing, Showing
from oddtrick.study.puzzles.attempt import Attempt
from oddtrick.study.puzzles.collection import Puzzle, all_puzzles

T = TypeVar("T")

router = APIRouter(dependencies=STUDYING)


def _found(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise HTTPException(404)
    return things[name]


def _puzzle(number: str) -> Puzzle:
    return _found({str(puzzle.number): puzzle for puzzle in all_puzzles()}, number)


@router.post("/api/puzzles/{number}")
def try_puzzle(number: str, body: Body) -> JSONResponse:
    return JSONResponse(respond(Attempt(_puzzle(number)), fields(body, *FIELDS)))


@router.post("/api/famous/{name}")
def play_famous(name: str, room: TheTables, body: Body) -> JSONResponse:
    deal, given = _found(famous_deals(), name), fields(body, *FIELDS)
    if not deal.is_short:
        room.expert.prepare()  # while the player looks at the cards
    return JSONResponse(respond(Playing(deal, partial(room.expert.work_soon, solve)), given))


@router.post("/api/famous/{name}/shown")
def show_famous(name: str) -> JSONResponse:
    return JSONResponse(respond(Showing(_found(famous_deals(), name)), {}))
