"""Every route of the JSON API that any home offers."""

from oddtrick.app.drives.routes import ROUTES as DRIVES
from oddtrick.app.routing import Route
from oddtrick.app.study.routes import ROUTES as STUDY
from oddtrick.app.tables.routes import ROUTES as TABLES

ROUTES: tuple[Route, ...] = (*TABLES, *STUDY, *DRIVES)
