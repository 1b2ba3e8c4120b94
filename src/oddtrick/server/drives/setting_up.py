"""The way in to whist drives, and the page that sets one up."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool

from oddtrick.app.drives.name_lists.choices import Choices
from oddtrick.app.drives.name_lists.files import (
    LARGEST_LIST_BYTES,
    TOO_LARGE,
)
from oddtrick.app.drives.name_lists.reading import read_names
from oddtrick.app.drives.preview import plan_of
from oddtrick.server.bodies import read_at_most
from oddtrick.server.dependencies import TheLimits
from oddtrick.server.drives.access import answer
from oddtrick.server.drives.api import Order

router = APIRouter()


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
