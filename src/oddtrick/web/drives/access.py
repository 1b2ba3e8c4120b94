"""What a drive's route can ask to be given."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import Response
from pydantic_core import to_json

from oddtrick.halls.hall import Hall
from oddtrick.halls.store import Halls
from oddtrick.halls.tokens import organiser_token, require_organiser
from oddtrick.tables.errors import NotAllowed
from oddtrick.web.dependencies import Token


async def _halls(request: Request) -> Halls:
    halls: Halls = request.app.state.halls
    return halls


TheHalls = Annotated[Halls, Depends(_halls)]


def _hall(drive_id: str, halls: TheHalls) -> Hall:
    return halls.load(drive_id)


TheHall = Annotated[Hall, Depends(_hall)]


async def _organised(hall: TheHall, token: Token) -> Hall:
    require_organiser(hall, token)
    return hall


MyHall = Annotated[Hall, Depends(_organised)]


async def _on_own_machine(request: Request) -> None:
    if not request.app.state.reach.is_owner(request):
        raise NotAllowed("Drives can be listed and recovered only on the computer that runs them.")


OWNER_ONLY = (Depends(_on_own_machine),)


def answer(view: dict[str, Any]) -> Response:
    """`to_json` takes a third of the time of `json.dumps`, and a full room is 100 KB."""
    return Response(to_json(view), media_type="application/json")


def key_to(hall: Hall) -> Response:
    return answer({"id": hall.id, "token": organiser_token(hall)})


def if_changed(hall: Hall, since: int | None, view: Callable[[], dict[str, Any]]) -> Response:
    """Pages poll, so the usual answer must cost next to nothing."""
    return answer({"version": hall.version} if since == hall.version else view())
