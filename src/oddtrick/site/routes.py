"""Every page."""

from oddtrick.app.routing import Route

PAGES: tuple[Route, ...] = ()
