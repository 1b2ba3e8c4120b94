"""Every route of a drive, as one router."""

from fastapi import APIRouter

from oddtrick.web.drives import api

router = APIRouter()
for part in (api,):
    router.include_router(part.router)
