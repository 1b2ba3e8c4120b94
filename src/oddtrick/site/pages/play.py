"""The table, the choice of game, the guide, and the pages about the site itself."""

from oddtrick.app.errors import NotFound
from oddtrick.app.levels import SUMMARIES, Levels, has_partners
from oddtrick.app.protocols import KEPT_DAYS
from oddtrick.app.routing import Caller, Document
from oddtrick.app.services import Services
from oddtrick.coach.coaches import coach_of
from oddtrick.coach.listing import Listing
from oddtrick.rules.registry import GAMES, rules_of
from oddtrick.rules.starting import new_game
from oddtrick.site.guide import CHAPTERS, TOPICS, chapter, rules_tab
from oddtrick.site.rendering import Render
from oddtrick.site.waiting_quiz import waiting_quiz


def _listings() -> dict[str, Listing]:
    return {game: coach_of(game).LISTING for game in GAMES}


_LEVELS = {"levels": SUMMARIES, "usual_levels": Levels()}


def table(render: Render) -> Document:
    return render(
        "table/page.html",
        listings=_listings(),
        rules_tab=rules_tab,
        quiz=waiting_quiz,
        **_LEVELS,
    )


def games(render: Render) -> Document:
    return render("pages/games.html", listings=_listings())


def game_setup(render: Render, game: str) -> Document:
    if game not in GAMES:
        raise NotFound
    match = new_game(game)
    return render(
        "pages/new-game.html",
        game=game,
        listing=coach_of(game).LISTING,
        options=GAMES[game].rules.OPTIONS,
        has_partners=has_partners(rules_of(match.view(match.dealer))),
        **_LEVELS,
    )


def unfinished_games(render: Render) -> Document:
    return render("pages/unfinished.html", listings=_listings())


def guide_contents(render: Render) -> Document:
    chapters = [chapter(name) for name in CHAPTERS]
    return render("pages/guide-contents.html", chapters=chapters, topics=TOPICS)


def guide_chapter(render: Render, name: str) -> Document:
    if name not in CHAPTERS:
        raise NotFound
    chapters = [chapter(other) for other in CHAPTERS]
    return render(
        "pages/guide-chapter.html", chapter=chapter(name), chapters=chapters, topics=TOPICS
    )


def privacy(render: Render, services: Services, caller: Caller) -> Document:
    played_days = services.tables.log.kept_days
    return render(
        "pages/privacy.html",
        kept_days=KEPT_DAYS,
        played_days=played_days,
        unplayed_days=services.tables.log.unplayed_days,
        # A path can hold the owner's name, so it is for them alone.
        file=caller.is_owner() and services.database_file,
    )


def missing(render: Render) -> Document:
    return render("pages/missing.html", 404)
