"""The manifest and the icons with which a browser installs the site."""

import json
from pathlib import Path

from resvg_py import svg_to_bytes

GREEN, PAPER = "#14573f", "#f4eddd"  # the icon's background, and the page's


def write_manifest_and_icons(folder: Path) -> None:
    icon = (folder / "static" / "icon.svg").read_text("utf-8")
    drawings = {
        "192.png": (icon, 192),
        "512.png": (icon, 512),
        "maskable.png": (_on_a_square(icon, 0.72), 512),  # Android may keep only a circle of 0.8
        "apple.png": (_on_a_square(icon, 0.92), 180),
    }
    (folder / "icons").mkdir()
    for name, (svg, size) in drawings.items():
        png = svg_to_bytes(svg, width=size, height=size, skip_system_fonts=True)
        (folder / "icons" / name).write_bytes(png)

    # With no `id`, it is `start_url`, so each site on an origin is an app of its own.
    manifest = {
        "name": "Oddtrick",
        "description": "Learn and play whist.",
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": GREEN,
        "background_color": PAPER,
        "icons": [
            {"src": "icons/192.png", "sizes": "192x192"},
            {"src": "icons/512.png", "sizes": "512x512"},
            {"src": "icons/maskable.png", "sizes": "512x512", "purpose": "maskable"},
        ],
    }
    (folder / "oddtrick.webmanifest").write_bytes(json.dumps(manifest, indent=2).encode())


def _on_a_square(icon: str, scale: float) -> str:
    """The system cuts the corners itself."""
    margin = 16 * (1 - scale)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" fill="{GREEN}"/>'
        f'<g transform="translate({margin} {margin}) scale({scale})">{icon}</g></svg>'
    )
