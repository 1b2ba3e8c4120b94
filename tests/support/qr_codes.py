"""Whether a drawing is the QR code of a text."""

import re

import segno


def is_qr_code_of(svg, text):
    """Follows the pen along the dark squares' path, and compares them with the text's."""
    (path,) = re.findall(r'stroke="#000" d="([^"]+)"', svg)
    drawn, x, y = set(), 0, 0.0
    for command, across, down in re.findall(r"([Mmh])(-?\d+) ?([\d.]*)", path):
        if command == "h":
            drawn |= {(x + step, int(y)) for step in range(int(across))}
        x, y = x + int(across), y + float(down or 0)
    rows = enumerate(segno.make_qr(text, error="m").matrix_iter(border=4))
    return drawn == {(x, y) for y, row in rows for x, dark in enumerate(row) if dark}
