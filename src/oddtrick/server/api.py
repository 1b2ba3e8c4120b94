"""The JSON routes. Each checks the token, then the version, then the turn and the values."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from oddtrick.app.levels import parse_levels
from oddtrick.app.scenes.narration import narrate_a_played_deal
from oddtrick.app.tables.new_table import game_and_options
from oddtrick.rules.starting import shuffled_game
from oddtrick.server.bodies import Body, fields
from oddtrick.server.dependencies import STUDYING, TheTables

router = APIRouter(prefix="/api")


@router.post("/narrations", dependencies=STUDYING)
def narrate_a_deal(room: TheTables, body: Body) -> JSONResponse:
    given = fields(body, "game", "options", "levels")
    game, options = game_and_options(given.get("game"), given.get("options"))
    levels = parse_levels(given.get("levels"))
    pages = narrate_a_played_deal(
        lambda: shuffled_game(game, options, room.seeds()), levels, room.bot_seed(), room.expert
    )
    return JSONResponse({"pages": pages})
