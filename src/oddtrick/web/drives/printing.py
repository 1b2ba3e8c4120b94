"""What goes on paper and into spreadsheets."""

from fastapi import APIRouter, Response

from oddtrick.halls.exports import as_csv, as_xlsx, file_name
from oddtrick.web.drives.access import TheHall

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = APIRouter()


def _download(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


@router.get("/api/drives/{drive_id}/results.csv")
def export_csv(hall: TheHall) -> Response:
    return _download(as_csv(hall), "text/csv", file_name(hall, "csv"))


@router.get("/api/drives/{drive_id}/results.xlsx")
def export_xlsx(hall: TheHall) -> Response:
    return _download(as_xlsx(hall), XLSX, file_name(hall, "xlsx"))
