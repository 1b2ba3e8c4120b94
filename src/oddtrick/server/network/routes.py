"""The routes that say where friends can find this server, and that let them in."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from oddtrick.app.errors import NotAllowed
from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.server.bodies import Body, fields
from oddtrick.server.network.access import NetworkAccess

router = APIRouter(prefix="/api")


@router.get("/network")
def read_network(request: Request) -> JSONResponse:
    network: NetworkAccess = request.app.state.network
    return JSONResponse(
        {
            "open": network.lan or network.url is not None,
            "may_switch": network.let_in is not None and network.is_owner(request),
            "addresses": [offer._asdict() for offer in network.offers_to(request)],
        }
    )


@router.post("/network")
async def switch_network(request: Request, body: Body) -> JSONResponse:
    network: NetworkAccess = request.app.state.network
    if network.let_in is None or not network.is_owner(request):
        raise NotAllowed("Phones can be let in only from the computer that runs Oddtrick.")
    wanted = fields(body, "open").get("open")
    if type(wanted) is not bool:
        raise OddtrickError(f"open must be true or false, not {quoted(wanted)}.")
    await network.let_in(wanted)
    return await run_in_threadpool(read_network, request)
