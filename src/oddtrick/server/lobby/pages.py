"""/invite, /join, and a shared table's link with its QR code."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from oddtrick.app.errors import DamagedTable, NoSuchTable, NotAllowed, StorageFailure
from oddtrick.app.levels import EXPERT, SUMMARIES, Levels, label
from oddtrick.app.qr import qr_code
from oddtrick.app.tables.players import LONGEST_NAME
from oddtrick.app.tables.settings import Settings
from oddtrick.coach.coaches import coach_of
from oddtrick.engine.availability import has_numba
from oddtrick.rules.catalogue import GAMES
from oddtrick.server.adapter import request_of, response_of
from oddtrick.server.dependencies import TheTables
from oddtrick.server.lobby.plans import chairs, invitation_form
from oddtrick.server.network import advice
from oddtrick.server.site import page

router = APIRouter()


def _common() -> dict[str, Any]:
    return {
        "bots": {level: label(level) for level in SUMMARIES if level != EXPERT or has_numba()},
        "usual_bot": Levels().opponents,
        "longest_name": LONGEST_NAME,
        "advice": advice,
    }


@router.get("/invite")
def invite(request: Request, game: str = "classic") -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    return page(
        request,
        "lobby/invite.html",
        titles={name: coach_of(name).LISTING.title for name in GAMES},
        settings=Settings(),
        summaries=SUMMARIES,
        **invitation_form(game),
        **_common(),
    )


@router.get("/join")
def join(request: Request) -> HTMLResponse:
    return page(request, "lobby/join.html")


@router.get("/t/{table_id}")
def invitation_page(request: Request, table_id: str, room: TheTables) -> HTMLResponse:
    """Names are not in it: they come with the stream, and the page adds them as text."""
    try:
        table = room.shared_table(table_id)
    except (NoSuchTable, NotAllowed, DamagedTable):
        return page(request, "lobby/gone.html", 404)
    except StorageFailure:
        return page(request, "lobby/unavailable.html", 503)
    game = table.game.view(table.game.dealer).game
    listing = coach_of(game).LISTING
    return page(
        request,
        "lobby/invitation.html",
        table_id=table.id,
        game=game,
        listing=listing,
        rules=listing.in_force(table.game.options),
        settings=table.allows,
        chairs=chairs(table.game),
        **_common(),
    )


@router.get("/t/{table_id}/qr.svg")
def invitation_code(
    request: Request, table_id: str, at: str, room: TheTables, invitation: str | None = None
) -> Response:
    table = room.invited_to(table_id, invitation)
    query = f"?invitation={table.invitation}" if table.invitation else ""
    return response_of(qr_code(request_of(request).caller, at, f"/t/{table.id}{query}"))
