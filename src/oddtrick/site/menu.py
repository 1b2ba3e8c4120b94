"""The places that every page's menu leads to."""

from typing import NamedTuple


class Place(NamedTuple):
    name: str
    address: str
    icon: str
    about: str
    templates: tuple[str, ...]  # how the names of its pages' templates begin


PLACES = (
    Place("Play", "/", "cards", "Sit down at your table", ("table/",)),
    Place(
        "Games",
        "/games",
        "games",
        "Whist and its relatives",
        ("pages/games", "pages/new-game", "pages/unfinished"),
    ),
    Place("Learn", "/learn", "learn", "Lessons and puzzles", ("study/",)),
    Place("Friends", "/invite", "people", "Play with people you know", ("lobby/",)),
    Place("Drives", "/drives", "cup", "Run an evening in a hall", ("drive/",)),
    Place("Guide", "/guide", "book", "Rules, tactics and history", ("pages/guide",)),
)


def place_of(template: str) -> Place | None:
    return next((place for place in PLACES if template.startswith(place.templates)), None)
