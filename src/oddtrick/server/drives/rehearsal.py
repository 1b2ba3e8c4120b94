"""Starting a demonstration drive."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from oddtrick.app.drives.demonstration import CHOICES, demonstration
from oddtrick.app.drives.live_drive import DEMONSTRATION
from oddtrick.rules.chance import Chance
from oddtrick.server.bodies import Body
from oddtrick.server.dependencies import TheLimits, TheTables
from oddtrick.server.drives.access import TheDrives, change_in, key_to_new
from oddtrick.server.limits import address_of

router = APIRouter()


@router.post("/api/demonstrations")
async def create_demonstration(
    request: Request, drives: TheDrives, room: TheTables, limits: TheLimits, body: Body
) -> Response:
    given, sent = change_in(body, *CHOICES, context=DEMONSTRATION)
    chance = Chance(room.seeds(), DEMONSTRATION)
    limits.drives.spend(address_of(request))
    live = await run_in_threadpool(
        lambda: drives.create(demonstration(given, chance), DEMONSTRATION, sent)
    )
    return key_to_new(live)
