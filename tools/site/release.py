"""Makes a folder of pages into one release, which a browser takes whole or not at all.

Scripts, styles and Python go in a folder named by a hash of the whole site. So no cache, and no
host that publishes in mid-visit, can give a page the parts of another release.
"""

import base64
import hashlib
import json
import re
from pathlib import Path

from tools.site.destination import files_in

SERVICE_WORKER = Path(__file__).with_name("service-worker.js")
PARTS = ("static", "runtime")
# A host may not know these, and `mimetypes` differs from one machine to the next.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ADDRESS_OF_A_PART = re.compile(rf'\b((?:href|src)="[./]+)(?=(?:{"|".join(PARTS)})/)')


def make_release(folder: Path) -> None:
    worker = SERVICE_WORKER.read_text("utf-8")
    hashes = {name: integrity(file.read_bytes()) for name, file in files_in(folder).items()}
    # `static/js/lib/addresses.js` knows this form.
    release = "release-" + hashlib.sha256(_json([hashes, worker]).encode()).hexdigest()[:12]
    (folder / release).mkdir()
    for part in PARTS:
        if (folder / part).exists():
            (folder / part).rename(folder / release / part)

    pages = {}
    for name, file in files_in(folder).items():
        if file.suffix == ".html":
            pages[name] = _ADDRESS_OF_A_PART.sub(rf"\1{release}/", file.read_text("utf-8"))
            file.write_bytes(pages[name].encode())
    archive = f"{release}/pages.json"
    (folder / archive).write_bytes(_archive(pages).encode())

    files = {
        name: {
            "integrity": integrity(file.read_bytes()),
            "type": MEDIA_TYPES.get(file.suffix, "application/octet-stream"),
        }
        for name, file in files_in(folder).items()
        if name not in pages
    }
    listing = _json({"folder": release, "pages": archive, "files": files})
    (folder / SERVICE_WORKER.name).write_bytes(f"const RELEASE = {listing};\n\n{worker}".encode())


def integrity(content: bytes) -> str:
    """The hash in the form that browsers check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _archive(pages: dict[str, str]) -> str:
    """Every page in one file, which no host will edit as it may HTML. Most lines are shared."""
    lines: dict[str, int] = {}
    numbered = {
        name: [lines.setdefault(line, len(lines)) for line in html.split("\n")]
        for name, html in pages.items()
    }
    return _json({"lines": list(lines), "pages": numbered})


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
