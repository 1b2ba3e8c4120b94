"""Trying a drive against computer players."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from oddtrick.app.drives import trial
from oddtrick.app.drives.live_drive import TRIAL
from oddtrick.app.levels import SUMMARIES
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.server.bodies import Body
from oddtrick.server.dependencies import TheLimits, TheTables
from oddtrick.server.drives.access import (
    MyDrive,
    TheDrives,
    answer,
    change_in,
    organiser_credentials,
)
from oddtrick.server.drives.pages import drive_page
from oddtrick.server.limits import address_of
from oddtrick.server.site import page

router = APIRouter()


@router.get("/drives/try")
def try_page(request: Request, room: TheTables) -> HTMLResponse:
    return page(
        request,
        "drive/try.html",
        movements=MOVEMENTS,
        levels=[(name, name.title(), f"It {SUMMARIES[name]}") for name in trial.LEVELS],
        hands=trial.USUAL_HANDS,
        tables=trial.USUAL_TABLES,
        played_days=room.log.kept_days,
    )


@router.get("/d/{drive_id}/trial")
def trial_page(request: Request, drive_id: str) -> HTMLResponse:
    return drive_page(request, drive_id, "trial.html")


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
