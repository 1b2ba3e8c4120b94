"""The routes for study."""

from oddtrick.app.routing import Route

ROUTES: tuple[Route, ...] = ()
