"""The site as plain files, which any static host can serve under any sub-path.

Each page is a folder's `index.html`, and its addresses are relative. `static/js/lib/addresses.js`
finds the same folders for the links that scripts make.
"""

import re
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from oddtrick.app.routing import Caller, Document, Handler, Request, Route, call
from oddtrick.app.services import Services
from oddtrick.rules.registry import GAMES
from oddtrick.site.guide import CHAPTERS
from oddtrick.site.pages.drives import PRINTABLES, TABLES, drive_renderer
from oddtrick.site.rendering import renderer
from oddtrick.site.routes import PAGES
from oddtrick.study.famous.deals import famous_deals
from oddtrick.study.lessons.catalogue import NAMES
from oddtrick.study.puzzles.collection import all_puzzles

ANY_DRIVE = "DRIVE"  # in place of an id, which the page's script finds in its query
NEED_A_SERVER = ("/t/{table_id}", "/t/{table_id}/qr.svg", "/d/{drive_id}/qr.svg")
_ROOT_RELATIVE = re.compile(r'\b(href|src)="(/(?!/)[^"?#]*)(\?[^"#]*)?')


def prerender(folder: Path, services: Services) -> None:
    """Write every page that depends only on its address, and the static files.

    The pages say what `services` has: whether there is an expert, and how long tables are kept.
    """
    pages = {address: _render(route, services, values) for address, route, values in _pages()}
    # A static host takes no notice of a query, so `/invite?game=bid` is `invite/bid/`.
    folders = {address: re.sub(r"\?\w+=", "/", address).rstrip("/") + "/" for address in pages}
    for address, html in pages.items():
        file = folder / folders[address].lstrip("/") / "index.html"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_with_relative_addresses(html, folders[address], folders).encode())
    static, types = Path(__file__).parent / "static", shutil.ignore_patterns("*.d.ts")
    shutil.copytree(static, folder / "static", ignore=types, dirs_exist_ok=True)


def _pages() -> Iterator[tuple[str, Route, dict[str, str]]]:
    """Each address, with its route and its parameters."""
    parameters = {
        "/games/{game}": [{"game": game} for game in GAMES],
        "/guide/{name}": [{"name": name} for name in CHAPTERS],
        "/lessons/{name}": [{"name": name} for name in NAMES],
        "/puzzles/{number}": [{"number": str(puzzle.number)} for puzzle in all_puzzles()],
        "/famous/{name}": [{"name": name} for name in famous_deals()],
        "/d/{drive_id}/table/{table}": [{"table": table} for table in TABLES],
        "/d/{drive_id}/print/{name}": [{"name": name} for name in PRINTABLES],
    }
    for route in PAGES:
        if route.path not in NEED_A_SERVER:
            for values in parameters.get(route.path, [{}]):
                yield route.path.format(drive_id=ANY_DRIVE, **values), route, values
        if route.path == "/invite":
            yield from ((f"/invite?game={game}", route, {"game": game}) for game in GAMES)


def _render(route: Route, services: Services, parameters: dict[str, str]) -> str:
    """It opens no drive, and writes nothing that is for the machine's owner alone."""
    render = partial(renderer(), prerendered=True)
    found: dict[Handler, object] = {
        renderer: render,
        drive_renderer: partial(render, drive_id=ANY_DRIVE),
    }
    request = Request(Caller(is_owner=lambda: False), parameters, found=found)
    page: Document = call(route.handler, services, request)
    return page.content.decode()


def _with_relative_addresses(html: str, own_folder: str, folders: dict[str, str]) -> str:
    root = "../" * (own_folder.count("/") - 1) or "./"

    def relative(found: re.Match[str]) -> str:
        attribute, path, query = found.groups("")
        target = folders.get(path + query) or folders.get(path, path) + query
        return f'{attribute}="{root}{target[1:]}'

    return _ROOT_RELATIVE.sub(relative, html)
