"""The routes for drives."""

from oddtrick.app.routing import Route

ROUTES: tuple[Route, ...] = ()
