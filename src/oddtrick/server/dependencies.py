"""What a route can ask to be given."""

from collections.abc import AsyncIterator
from contextlib import nullcontext
from typing import Annotated

from fastapi import Depends, Request

from oddtrick.app.tables.service import TableService
from oddtrick.server.bodies import Body
from oddtrick.server.limits import ServerLimits


async def _room(request: Request) -> TableService:
    room: TableService = request.app.state.room
    return room


async def _limits(request: Request) -> ServerLimits:
    limits: ServerLimits = request.app.state.limits
    return limits


TheTables = Annotated[TableService, Depends(_room)]
TheLimits = Annotated[ServerLimits, Depends(_limits)]


async def _studying(request: Request, limits: TheLimits, _: Body) -> AsyncIterator[None]:
    """The body comes first, so that a slow sender holds no place."""
    with limits.studies.holding() if request.method == "POST" else nullcontext():
        yield


# For a route that replays, searches or narrates a deal.
STUDYING = (Depends(_studying, scope="function"),)


async def _token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


Token = Annotated[str | None, Depends(_token)]
