"""Every route of a drive, as one router."""

from fastapi import APIRouter

from oddtrick.web.drives import api, room

router = APIRouter()
for part in (api, room):
    router.include_router(part.router)
