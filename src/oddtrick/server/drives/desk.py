"""The organiser's page."""

from fastapi import APIRouter, Request, Response

from oddtrick.app.drives.tokens import organiser_token
from oddtrick.app.qr import qr_svg, require_own_address
from oddtrick.server.adapter import request_of
from oddtrick.server.drives.access import MyDrive, answer

router = APIRouter()


@router.get("/api/drives/{drive_id}/desk-code")
def read_desk_code(request: Request, live: MyDrive, at: str = "") -> Response:
    """The organiser's link as a QR code, since nobody could type it into a tablet."""
    if not at:
        return answer({"code": None})
    require_own_address(request_of(request).caller, at)
    link = f"{at}/d/{live.id}/desk#key={organiser_token(live)}"
    return answer({"code": qr_svg(link)})
