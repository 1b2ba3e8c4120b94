"""The way in to whist drives, and the page that sets one up."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from oddtrick.app.drives.name_lists.choices import Choices
from oddtrick.app.drives.name_lists.files import (
    ENCODINGS,
    LARGEST_LIST_BYTES,
    LARGEST_LIST_MB,
    TOO_LARGE,
)
from oddtrick.app.drives.name_lists.reading import read_names
from oddtrick.app.drives.preview import plan_of
from oddtrick.app.protocols import KEPT_DAYS
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.names import LONGEST_TEXT
from oddtrick.drive.people import FEWEST_PLAYERS, MOST_PLAYERS
from oddtrick.drive.settings import MOST_HANDS, Settings
from oddtrick.server.bodies import read_at_most
from oddtrick.server.dependencies import TheLimits
from oddtrick.server.drives.access import answer
from oddtrick.server.drives.api import Order
from oddtrick.server.drives.diagrams import figures_of
from oddtrick.server.site import page

router = APIRouter()


@router.get("/drives")
def way_in(request: Request) -> HTMLResponse:
    is_owner = request.app.state.network.is_owner(request)
    return page(request, "drive/way-in.html", is_owner=is_owner, kept_days=KEPT_DAYS)


@router.get("/drives/new")
def new_drive(request: Request) -> HTMLResponse:
    return page(
        request,
        "drive/new.html",
        usual=Settings(),
        movements=[(name, movement, figures_of(movement)) for name, movement in MOVEMENTS.items()],
        encodings=ENCODINGS,
        fewest_players=FEWEST_PLAYERS,
        most_players=MOST_PLAYERS,
        most_hands=MOST_HANDS,
        longest_text=LONGEST_TEXT,
        largest_mb=LARGEST_LIST_MB,
    )


@router.post("/api/drive-plans")
def plan_drive(given: Order) -> Response:
    return answer(plan_of(given))


@router.post("/api/name-lists")
async def read_name_list(
    request: Request, limits: TheLimits, choices: Annotated[Choices, Depends()]
) -> Response:
    with limits.files.holding():
        data = await read_at_most(request, LARGEST_LIST_BYTES, TOO_LARGE)
        return answer(await run_in_threadpool(read_names, data, choices))
