"""QR codes of this home's own links."""

import io

from oddtrick.app.routing import Caller, Document
from oddtrick.rules.errors import OddtrickError


def qr_code(caller: Caller, origin: str, path: str) -> Document:
    require_own_address(caller, origin)
    return Document(qr_svg(origin + path).encode(), "image/svg+xml")


def require_own_address(caller: Caller, origin: str) -> None:
    """A code is drawn only for this server's own addresses, or it would vouch for anyone's."""
    if origin not in caller.origins():
        raise OddtrickError("at must be one of the addresses that /api/network gives.")


def qr_svg(link: str) -> str:
    """It takes whatever size it is given."""
    import segno  # slow to load, and seldom needed

    drawing = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(drawing, kind="svg", light="white", omitsize=True, xmldecl=False)
    return drawing.getvalue().decode()
