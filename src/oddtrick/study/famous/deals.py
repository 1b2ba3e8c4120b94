"""The famous deals, as `deals.toml` tells them."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from oddtrick.rules.cards import is_card
from oddtrick.rules.seats import Seat
from oddtrick.study.exercise import Line, Note
from oddtrick.study.puzzles.collection import PuzzlePosition, read_hands
from oddtrick.study.puzzles.proof import MOST_CARDS


class FamousDeal(NamedTuple):
    name: str
    title: str
    teaser: str  # it gives nothing away
    setting: str
    position: PuzzlePosition  # at the player's first turn
    face_up: bool  # a swindle works only on a player who cannot see the other hands
    famous_play: Line  # from that position to the end
    story: tuple[str, ...]

    @property
    def seat(self) -> Seat:
        return self.position.game().turn or ""

    @property
    def is_short(self) -> bool:
        """Whether so few cards are left that it can be played without the engine."""
        return len(self.position.game().view(self.seat).hand) <= MOST_CARDS


def _read(name: str, told: dict[str, Any]) -> FamousDeal:
    hands = read_hands(told["hands"])
    position = PuzzlePosition(told["trumps"], hands, told["leader"], tuple(told["played"].split()))
    line: Line = ()
    for part in told["famous_play"]:
        line += tuple(part.split()) if all(map(is_card, part.split())) else (Note(part),)
    title, teaser, setting = told["title"], told["teaser"], told["setting"]
    return FamousDeal(
        name, title, teaser, setting, position, told["face_up"], line, tuple(told["story"])
    )


@cache
def famous_deals() -> dict[str, FamousDeal]:
    text = (files(__package__) / "deals.toml").read_text("utf-8")
    return {name: _read(name, told) for name, told in tomllib.loads(text).items()}
