"""The frame of every page that belongs to one drive."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from oddtrick.halls.store import Halls
from oddtrick.storage.errors import StorageFailure
from oddtrick.tables.errors import DamagedTable, NoSuchTable
from oddtrick.web.network import advice
from oddtrick.web.site import page


def drive_page(request: Request, drive_id: str, template: str, **values: Any) -> HTMLResponse:
    """It holds nothing that anyone typed: the page fetches names, and adds them as text."""
    halls: Halls = request.app.state.halls
    try:
        hall = halls.load(drive_id)
    except NoSuchTable as error:
        return page(request, "drive/fault.html", 404, fault=error)
    except (DamagedTable, StorageFailure) as error:
        return page(request, "drive/fault.html", 503, fault=error)
    return page(request, f"drive/{template}", drive_id=hall.id, advice=advice, **values)
