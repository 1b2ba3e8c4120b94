"""The frame of every page that belongs to one drive."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from oddtrick.app.drives.store import DriveStore
from oddtrick.app.errors import DamagedTable, NoSuchTable, StorageFailure
from oddtrick.server.network import advice
from oddtrick.server.site import page


def drive_page(request: Request, drive_id: str, template: str, **values: Any) -> HTMLResponse:
    """It holds nothing that anyone typed: the page fetches names, and adds them as text."""
    drives: DriveStore = request.app.state.drives
    try:
        live = drives.load(drive_id)
    except NoSuchTable as error:
        return page(request, "drive/fault.html", 404, fault=error)
    except (DamagedTable, StorageFailure) as error:
        return page(request, "drive/fault.html", 503, fault=error)
    return page(request, f"drive/{template}", drive_id=live.id, advice=advice, **values)
