"""What a drive's route can ask to be given."""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import Response
from pydantic_core import to_json

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.store import DriveStore
from oddtrick.app.drives.tokens import ORGANISER, organiser_token, require_organiser
from oddtrick.app.errors import Conflict, NotAllowed
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.bodies import fields
from oddtrick.server.dependencies import Token

_REQUEST_ID = re.compile("[0-9A-Za-z_-]{16,64}")


async def _halls(request: Request) -> DriveStore:
    drives: DriveStore = request.app.state.drives
    return drives


TheDrives = Annotated[DriveStore, Depends(_halls)]


def _hall(drive_id: str, drives: TheDrives) -> LiveDrive:
    return drives.load(drive_id)


TheDrive = Annotated[LiveDrive, Depends(_hall)]


async def _organised(live: TheDrive, token: Token) -> LiveDrive:
    require_organiser(live, token)
    return live


MyDrive = Annotated[LiveDrive, Depends(_organised)]


async def _on_own_machine(request: Request) -> None:
    if not request.app.state.network.is_owner(request):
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


def organiser_credentials(live: LiveDrive) -> Response:
    return answer({"id": live.id, "token": organiser_token(live)})


def key_to_new(live: LiveDrive) -> Response:
    """The request that made a drive can be sent again, but is no way round a change of key."""
    if ORGANISER in live.new_keys:
        raise Conflict("That drive has been set up already, and its key has been replaced.")
    return organiser_credentials(live)


def if_changed(live: LiveDrive, since: int | None, view: Callable[[], dict[str, Any]]) -> Response:
    """Pages poll, so the usual answer must cost next to nothing."""
    return answer({"version": live.version} if since == live.version else view())
