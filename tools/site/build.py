"""All the parts of the site, in the order in which they depend on each other."""

import re
from pathlib import Path
from string import Template

from oddtrick.browser.services import BrowserServices
from oddtrick.site.prerender import prerender
from tools.site.home_screen import write_manifest_and_icons
from tools.site.preload import add_module_preloads
from tools.site.release import integrity, make_release
from tools.site.runtime import write_runtime

HERE = Path(__file__).parent


def build(folder: Path) -> None:
    """Write the site into an empty folder. The same project always gives the same bytes."""
    prerender(folder, BrowserServices())
    write_runtime(folder)
    _gather_licences(folder)
    add_module_preloads(folder)
    write_manifest_and_icons(folder)
    _write_missing_page(folder)
    make_release(folder)


def _gather_licences(folder: Path) -> None:
    of_runtime = folder / "runtime" / "licences.txt"
    files = {"Oddtrick": HERE.parents[1] / "LICENSE", "What it runs on": of_runtime}
    files |= {file.stem: file for file in sorted((HERE / "licences").iterdir())}
    texts = (f"===== {name} =====\n\n{file.read_text('utf-8')}" for name, file in files.items())
    # The mark tells a browser the encoding, which a host may not.
    (folder / "licences.txt").write_bytes("\n\n".join(texts).encode("utf-8-sig"))
    of_runtime.unlink()


def _write_missing_page(folder: Path) -> None:
    """It can name no other file, so its policy allows its own style and script by their hashes."""
    html = (HERE / "404.html").read_text("utf-8")
    inline = re.findall(r"<(script|style)[^>]*>(.*?)</\1>", html, re.DOTALL)
    hashes = {tag: integrity(text.encode()) for tag, text in inline}
    (folder / "404.html").write_bytes(Template(html).substitute(hashes).encode())
