"""Trying a drive against computer players."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from oddtrick.drive.movements import MOVEMENTS
from oddtrick.halls import trial
from oddtrick.halls.hall import TRIAL
from oddtrick.tables.levels import SUMMARIES
from oddtrick.web.bodies import Body
from oddtrick.web.dependencies import TheLimits, TheRoom
from oddtrick.web.drives.access import MyHall, TheHalls, answer, change_in, key_to
from oddtrick.web.drives.pages import drive_page
from oddtrick.web.limits import address_of
from oddtrick.web.site import page

router = APIRouter()


@router.get("/drives/try")
def try_page(request: Request, room: TheRoom) -> HTMLResponse:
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
    request: Request, halls: TheHalls, room: TheRoom, limits: TheLimits, body: Body
) -> Response:
    given, sent = change_in(body, *trial.CHOICES, context=TRIAL)
    limits.drives.spend(address_of(request))
    hall = await run_in_threadpool(trial.start_trial, halls, room, given, sent)
    return key_to(hall)


@router.post("/api/drives/{drive_id}/trial")
def catch_up(hall: MyHall, halls: TheHalls, room: TheRoom) -> Response:
    return answer(trial.caught_up(halls, room, hall))
