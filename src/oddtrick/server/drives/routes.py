"""Every route of a drive, as one router."""

from fastapi import APIRouter

from oddtrick.server.drives import api, desk, printing, rehearsal, room, setting_up, trial

router = APIRouter()
for part in (api, desk, printing, room, rehearsal, trial, setting_up):
    router.include_router(part.router)
