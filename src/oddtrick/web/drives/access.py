"""What a drive's route can ask to be given."""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import Response
from pydantic_core import to_json

from oddtrick.halls.hall import Hall
from oddtrick.halls.store import Halls
from oddtrick.halls.tokens import ORGANISER, organiser_token, require_organiser
from oddtrick.rules.errors import OddtrickError
from oddtrick.tables.errors import Conflict, NotAllowed
from oddtrick.web.bodies import fields
from oddtrick.web.dependencies import Token

_REQUEST_ID = re.compile("[0-9A-Za-z_-]{16,64}")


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


def change_in(body: bytes, *names: str, context: object) -> tuple[dict[str, Any], str | None]:
    """The fields of a request that writes, and its fingerprint if it has a `request_id`.

    Only the very same request has the same fingerprint, so one that is known proves that its
    sender made the first. `context` is the rest of it: the route and the token.
    """
    given = fields(body, *names, "request_id")
    if "request_id" not in given:
        return given, None
    request_id = given.pop("request_id")
    if not isinstance(request_id, str) or not _REQUEST_ID.fullmatch(request_id):
        raise OddtrickError("request_id must be 16 to 64 random letters, digits, - or _.")
    whole = json.dumps([context, request_id, given], sort_keys=True)
    return given, hashlib.sha256(whole.encode()).hexdigest()[:32]


def answer(view: dict[str, Any]) -> Response:
    """`to_json` takes a third of the time of `json.dumps`, and a full room is 100 KB."""
    return Response(to_json(view), media_type="application/json")


def key_to(hall: Hall) -> Response:
    return answer({"id": hall.id, "token": organiser_token(hall)})


def key_to_new(hall: Hall) -> Response:
    """The request that made a drive can be sent again, but is no way round a change of key."""
    if ORGANISER in hall.new_keys:
        raise Conflict("That drive has been set up already, and its key has been replaced.")
    return key_to(hall)


def if_changed(hall: Hall, since: int | None, view: Callable[[], dict[str, Any]]) -> Response:
    """Pages poll, so the usual answer must cost next to nothing."""
    return answer({"version": hall.version} if since == hall.version else view())
