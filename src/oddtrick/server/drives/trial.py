"""Trying a drive against computer players."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from oddtrick.app.drives import trial
from oddtrick.app.drives.live_drive import TRIAL
from oddtrick.server.bodies import Body
from oddtrick.server.dependencies import TheLimits, TheTables
from oddtrick.server.drives.access import (
    MyDrive,
    TheDrives,
    answer,
    change_in,
    organiser_credentials,
)
from oddtrick.server.limits import address_of

router = APIRouter()


@router.post("/api/trials")
async def create_trial(
    request: Request, drives: TheDrives, room: TheTables, limits: TheLimits, body: Body
) -> Response:
    given, sent = change_in(body, *trial.CHOICES, context=TRIAL)
    limits.drives.spend(address_of(request))
    live = await run_in_threadpool(trial.start_trial, drives, room, given, sent)
    return organiser_credentials(live)


@router.post("/api/drives/{drive_id}/trial")
def catch_up(live: MyDrive, drives: TheDrives, room: TheTables) -> Response:
    return answer(trial.caught_up(drives, room, live))
