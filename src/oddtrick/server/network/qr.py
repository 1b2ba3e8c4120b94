"""QR codes of this server's own links."""

import io

import segno
from fastapi import Request, Response

from oddtrick.rules.errors import OddtrickError
from oddtrick.server.network.access import NetworkAccess


def qr_code(request: Request, origin: str, path: str) -> Response:
    require_own_address(request, origin)
    return Response(qr_drawing(origin + path), media_type="image/svg+xml")


def require_own_address(request: Request, origin: str) -> None:
    """A code is drawn only for this server's own addresses, or it would vouch for anyone's."""
    network: NetworkAccess = request.app.state.network
    if origin not in (offer.origin for offer in network.offers_to(request)):
        raise OddtrickError("at must be one of the addresses that /api/network gives.")


def qr_drawing(link: str) -> bytes:
    """An SVG that takes whatever size it is given."""
    drawing = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(drawing, kind="svg", light="white", omitsize=True, xmldecl=False)
    return drawing.getvalue()
