"""The routes that answer with a page."""

from typing import Any

import jinja2
from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from oddtrick.app.levels import SUMMARIES, Levels, has_partners
from oddtrick.app.protocols import KEPT_DAYS
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.listing import Listing
from oddtrick.coach.wording import WORDINGS, worded
from oddtrick.engine.availability import has_numba
from oddtrick.rules.catalogue import GAMES, rules_of
from oddtrick.rules.starting import new_game
from oddtrick.site.guide import CHAPTERS, chapter, rules_tab
from oddtrick.site.markup import enrich, wording_attributes

router = APIRouter()

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("oddtrick.site"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(enrich=enrich, worded=worded, wording_attributes=wording_attributes)


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    # Without JavaScript, the address is the only place to keep the choice of wording.
    asked = request.query_params.get("wording")
    wording = asked if asked in WORDINGS else WORDINGS[0]
    return HTMLResponse(_templates.get_template(template).render(values, wording=wording), status)


def _listings() -> dict[str, Listing]:
    return {game: coach_of(game).LISTING for game in GAMES}


def _levels() -> dict[str, Any]:
    return {"levels": SUMMARIES, "usual_levels": Levels(), "has_expert": has_numba()}


@router.get("/")
def table(request: Request) -> HTMLResponse:
    return page(request, "table.html", listings=_listings(), rules_tab=rules_tab, **_levels())


@router.get("/guide")
def contents(request: Request) -> HTMLResponse:
    return page(request, "contents.html", chapters=[chapter(name) for name in CHAPTERS])


@router.get("/guide/{name}")
def guide_chapter(request: Request, name: str) -> HTMLResponse:
    if name not in CHAPTERS:
        raise HTTPException(404)
    chapters = [chapter(other) for other in CHAPTERS]
    return page(
        request, "chapter.html", chapter=chapter(name), chapters=chapters, playable=name in GAMES
    )


@router.get("/games")
def games(request: Request) -> HTMLResponse:
    return page(request, "games.html", listings=_listings())


@router.get("/unfinished")
def unfinished_games(request: Request) -> HTMLResponse:
    return page(request, "unfinished.html")


@router.get("/games/{game}")
def set_up_game(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    listing = coach_of(game).LISTING
    match = new_game(game)
    partners = has_partners(rules_of(match.view(match.dealer)))
    return page(
        request,
        "new-game.html",
        game=game,
        listing=listing,
        options=GAMES[game].OPTIONS,
        has_partners=partners,
        **_levels(),
    )


@router.get("/privacy")
def privacy(request: Request) -> HTMLResponse:
    return page(
        request,
        "privacy.html",
        kept_days=KEPT_DAYS,
        played_days=request.app.state.services.log.kept_days,
        unplayed_days=request.app.state.services.log.unplayed_days,
        # A path can hold the owner's name, so it is for them alone.
        file=request.app.state.network.is_owner(request) and request.app.state.services.log.db.file,
    )
