"""The routes for tables."""

from oddtrick.app.routing import Route

ROUTES: tuple[Route, ...] = ()
