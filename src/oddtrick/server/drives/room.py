"""What the room sees: the display, a player's phone and a table's."""

from fastapi import APIRouter, HTTPException, Request, Response

from oddtrick.app.qr import qr_code
from oddtrick.drive.people import MOST_TABLES
from oddtrick.server.adapter import request_of, response_of
from oddtrick.server.drives.access import TheDrive
from oddtrick.server.drives.pages import drive_page

_TABLES = {str(number) for number in range(1, MOST_TABLES + 1)}

router = APIRouter(prefix="/d/{drive_id}")


@router.get("")
def players_page(request: Request, drive_id: str) -> Response:
    return drive_page(request, drive_id, "player.html")


@router.get("/display")
def display(request: Request, drive_id: str) -> Response:
    return drive_page(request, drive_id, "display.html")


@router.get("/table/{table}")
def tables_page(request: Request, drive_id: str, table: str) -> Response:
    """A card is printed before its table opens, so any table that there could be has a page."""
    if table not in _TABLES:
        raise HTTPException(404)
    return drive_page(request, drive_id, "table-phone.html", table=table)


@router.get("/qr.svg")
def players_code(request: Request, live: TheDrive, at: str) -> Response:
    return response_of(qr_code(request_of(request).caller, at, f"/d/{live.id}"))
