"""What goes on paper and into spreadsheets."""

from fastapi import APIRouter, Request, Response

from oddtrick.app.drives.exports import as_csv, as_xlsx, file_name
from oddtrick.app.drives.printing import (
    results_view,
    score_cards_view,
    table_cards_view,
)
from oddtrick.app.qr import qr_svg, require_own_address
from oddtrick.server.adapter import request_of
from oddtrick.server.drives.access import MyDrive, TheDrive, TheDrives, answer, if_changed

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = APIRouter()


@router.get("/api/drives/{drive_id}/score-cards")
def read_score_cards(live: TheDrive, drives: TheDrives, since: int | None = None) -> Response:
    return if_changed(live, since, lambda: score_cards_view(live, drives.log.clock()))


@router.get("/api/drives/{drive_id}/table-cards")
def read_table_cards(
    request: Request, live: MyDrive, drives: TheDrives, at: str = "", spare: int = 0
) -> Response:
    """The codes come as drawings in the answer, so that no address holds a table's token."""
    if at:
        require_own_address(request_of(request).caller, at)
    code_for = (lambda path: qr_svg(at + path)) if at else None
    return answer(table_cards_view(live, spare, code_for, drives.log.clock()))


@router.get("/api/drives/{drive_id}/results")
def read_results(live: TheDrive, drives: TheDrives, since: int | None = None) -> Response:
    return if_changed(live, since, lambda: results_view(live, drives.log.clock()))


def _download(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


@router.get("/api/drives/{drive_id}/results.csv")
def export_csv(live: TheDrive) -> Response:
    return _download(as_csv(live), "text/csv", file_name(live, "csv"))


@router.get("/api/drives/{drive_id}/results.xlsx")
def export_xlsx(live: TheDrive) -> Response:
    return _download(as_xlsx(live), XLSX, file_name(live, "xlsx"))
