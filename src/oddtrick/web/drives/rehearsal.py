"""Starting a demonstration drive."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from oddtrick.drive.movements import MOVEMENTS
from oddtrick.halls.demonstration import ALREADY_PLAYED, CHOICES, HANDS, demonstration
from oddtrick.halls.hall import DEMONSTRATION
from oddtrick.rules.chance import Chance
from oddtrick.storage.table_log import KEPT_DAYS
from oddtrick.web.bodies import Body
from oddtrick.web.dependencies import TheLimits, TheRoom
from oddtrick.web.drives.access import TheHalls, change_in, key_to_new
from oddtrick.web.limits import address_of
from oddtrick.web.site import page

router = APIRouter()


@router.get("/drives/rehearse")
def rehearsal_page(request: Request) -> HTMLResponse:
    return page(
        request,
        "drive/rehearse.html",
        movements=MOVEMENTS,
        hands=HANDS,
        played=ALREADY_PLAYED,
        kept_days=KEPT_DAYS,
    )


@router.post("/api/demonstrations")
async def create_demonstration(
    request: Request, halls: TheHalls, room: TheRoom, limits: TheLimits, body: Body
) -> Response:
    given, sent = change_in(body, *CHOICES, context=DEMONSTRATION)
    chance = Chance(room.seeds(), DEMONSTRATION)
    limits.drives.spend(address_of(request))
    hall = await run_in_threadpool(
        lambda: halls.create(demonstration(given, chance), DEMONSTRATION, sent)
    )
    return key_to_new(hall)
