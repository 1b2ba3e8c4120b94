"""What the room sees: the display, a player's phone and a table's."""

from fastapi import APIRouter, Request, Response

from oddtrick.web.drives.access import TheHall
from oddtrick.web.network.qr import qr_code

router = APIRouter(prefix="/d/{drive_id}")


@router.get("/qr.svg")
def players_code(request: Request, hall: TheHall, at: str) -> Response:
    return qr_code(request, at, f"/d/{hall.id}")
