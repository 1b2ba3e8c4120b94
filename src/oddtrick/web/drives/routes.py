"""Every route of a drive, as one router."""

from fastapi import APIRouter

from oddtrick.web.drives import api, printing, rehearsal, room

router = APIRouter()
for part in (api, printing, room, rehearsal):
    router.include_router(part.router)
