"""Puzzles and famous deals."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse, JSONResponse

from oddtrick.app.study.deals.diagram import ranks_by_suit
from oddtrick.app.study.exercises import FIELDS, respond
from oddtrick.coach.speaker import SEAT_NAMES
from oddtrick.engine.availability import has_numba
from oddtrick.engine.solver.solving import solve
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING, TheTables
from oddtrick.server.site import page
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.famous.playing import Playing, Showing
from oddtrick.study.puzzles.attempt import Attempt, task_of
from oddtrick.study.puzzles.collection import Position, Puzzle, all_puzzles
from oddtrick.study.puzzles.grades import GRADES
from oddtrick.study.puzzles.themes import THEMES

T = TypeVar("T")

router = APIRouter(dependencies=STUDYING)


def _found(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise HTTPException(404)
    return things[name]


def _puzzle(number: str) -> Puzzle:
    return _found({str(puzzle.number): puzzle for puzzle in all_puzzles()}, number)


def _series(*, grade: int | None = None, theme: str | None = None) -> list[int]:
    """Puzzles' numbers, the easiest first."""
    return [
        puzzle.number
        for puzzle in sorted(all_puzzles(), key=lambda puzzle: puzzle.grade)
        if grade in (None, puzzle.grade) and theme in (None, *puzzle.themes)
    ]


def _diagram(position: Position) -> dict[str, dict[str, str]]:
    return {name: ranks_by_suit(position.hands[seat]) for seat, name in SEAT_NAMES.items()}


@router.get("/puzzles")
def puzzles(request: Request) -> HTMLResponse:
    return page(
        request,
        "puzzles.html",
        series=_series,
        grades=GRADES,
        themes=dict(reversed(THEMES.items())),
        famous=famous_deals().values(),
    )


@router.get("/puzzles/{number}")
def puzzle_page(request: Request, number: str) -> HTMLResponse:
    puzzle = _puzzle(number)
    asked = request.query_params.get("theme")
    theme = asked if asked in puzzle.themes else None
    return page(
        request,
        "puzzle.html",
        puzzle=puzzle,
        task=task_of(puzzle),
        grade=GRADES[puzzle.grade],
        themes=THEMES,
        chosen_theme=theme,
        series=_series(theme=theme),
        diagram=_diagram(puzzle.position),
    )


@router.post("/api/puzzles/{number}")
def try_puzzle(number: str, body: Body) -> JSONResponse:
    return JSONResponse(respond(Attempt(_puzzle(number)), fields(body, *FIELDS)))


@router.get("/famous/{name}")
def famous_page(request: Request, name: str) -> HTMLResponse:
    deal = _found(famous_deals(), name)
    playable = has_numba() or deal.is_short
    return page(
        request, "famous.html", deal=deal, playable=playable, diagram=_diagram(deal.position)
    )


@router.post("/api/famous/{name}")
def play_famous(name: str, room: TheTables, body: Body) -> JSONResponse:
    deal, given = _found(famous_deals(), name), fields(body, *FIELDS)
    if not deal.is_short:
        room.expert.prepare()  # while the player looks at the cards
    return JSONResponse(respond(Playing(deal, partial(room.expert.work_soon, solve)), given))


@router.post("/api/famous/{name}/shown")
def show_famous(name: str) -> JSONResponse:
    return JSONResponse(respond(Showing(_found(famous_deals(), name)), {}))
