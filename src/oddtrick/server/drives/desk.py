"""The organiser's page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from oddtrick.app.drives.printing import MOST_SPARE_TABLES
from oddtrick.app.drives.tokens import organiser_token
from oddtrick.app.protocols import KEPT_DAYS
from oddtrick.app.qr import qr_svg, require_own_address
from oddtrick.drive.movements import MOVEMENTS
from oddtrick.drive.names import LONGEST_TEXT
from oddtrick.drive.people import MOST_TABLES
from oddtrick.server.adapter import request_of
from oddtrick.server.drives.access import MyDrive, answer
from oddtrick.server.drives.pages import drive_page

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
        most_spare=MOST_SPARE_TABLES,
        most_tables=MOST_TABLES,
        kept_days=KEPT_DAYS,
    )


@router.get("/api/drives/{drive_id}/desk-code")
def read_desk_code(request: Request, live: MyDrive, at: str = "") -> Response:
    """The organiser's link as a QR code, since nobody could type it into a tablet."""
    if not at:
        return answer({"code": None})
    require_own_address(request_of(request).caller, at)
    link = f"{at}/d/{live.id}/desk#key={organiser_token(live)}"
    return answer({"code": qr_svg(link)})
