"""All the parts of the site, in the order in which they depend on each other."""

from pathlib import Path

from oddtrick.site.prerender import prerender
from tests.support.memory_home import memory_services


def build(folder: Path) -> None:
    """Write the site into an empty folder."""
    prerender(folder, memory_services())  # type: ignore[no-untyped-call]
