"""The guide's Markdown pages, each with a title and a one-line summary, and the games' pictures."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from oddtrick.rules.registry import GAMES
from oddtrick.site.markup import markdown

TOPICS = {  # each with its icon
    "real-pack": "cards",
    "scoring": "star",
    "strategy": "hint",
    "drives": "cup",
    "relatives": "games",
    "history": "clock",
    "questions": "question",
    "glossary": "book",
}
CHAPTERS = (*GAMES, *TOPICS)


class Chapter(NamedTuple):
    name: str
    title: str
    summary: str
    body: Markup


def _source(package: str, path: str) -> str:
    return files(package).joinpath(path).read_text(encoding="utf-8")


def _anchored(html: Markup) -> Markup:
    """So that a link can lead to a section. One with two wordings has no single name."""

    def with_id(heading: re.Match[str]) -> str:
        return f'<h2 id="{heading[1].lower().replace(" ", "-")}">{heading[1]}</h2>'

    return Markup(re.sub(r"<h2>([A-Za-z ]+)</h2>", with_id, str(html)))


@cache
def chapter(name: str) -> Chapter:
    if name in GAMES:
        source = _source(GAMES[name].package, "guide.md")
    else:
        source = _source("oddtrick.site", f"guide_pages/{name}.md")
    title, summary, body = source.split("\n\n", 2)
    return Chapter(name, title.removeprefix("# "), summary, _anchored(markdown(body)))


@cache
def rules_tab(game: str) -> Markup:
    return markdown(_source(GAMES[game].package, "rules-tab.md"))


@cache
def picture(game: str) -> Markup:
    return Markup(_source(GAMES[game].package, "picture.svg"))
