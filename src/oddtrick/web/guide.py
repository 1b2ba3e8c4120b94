"""The guide's Markdown pages. Each starts with a title, and then a one-line summary."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from oddtrick.rules.catalogue import GAMES
from oddtrick.web.markup import markdown

TOPICS = (
    "real-pack",
    "scoring",
    "strategy",
    "drives",
    "relatives",
    "history",
    "questions",
    "glossary",
)
CHAPTERS = (*GAMES, *TOPICS)


class Chapter(NamedTuple):
    name: str
    title: str
    summary: str
    body: Markup


def _source(name: str) -> str:
    return (files("oddtrick.web") / "pages" / f"{name}.md").read_text(encoding="utf-8")


@cache
def chapter(name: str) -> Chapter:
    title, summary, body = _source(name).split("\n\n", 2)
    return Chapter(name, title.removeprefix("# "), summary, markdown(body))


@cache
def rules_tab(game: str) -> Markup:
    return markdown(_source(f"_rules-{game}"))
