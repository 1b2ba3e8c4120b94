"""The organiser's page."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from oddtrick.drive.movements import MOVEMENTS
from oddtrick.halls.orders import LONGEST_TEXT
from oddtrick.storage.table_log import KEPT_DAYS
from oddtrick.web.drives.pages import drive_page

router = APIRouter()


@router.get("/d/{drive_id}/desk")
def desk_page(request: Request, drive_id: str) -> HTMLResponse:
    """Anyone may load it. It does nothing without the key, which only its script can see."""
    return drive_page(
        request,
        drive_id,
        "desk/page.html",
        movements=MOVEMENTS,
        longest_text=LONGEST_TEXT,
        kept_days=KEPT_DAYS,
    )
