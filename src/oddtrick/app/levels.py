"""How well the computer plays: the levels in words, and the seats that a choice of them fills."""

from typing import Annotated, Final, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from oddtrick.rules.base import Rules
from oddtrick.rules.seats import Seat

_Name: TypeAlias = Literal["random", "steady", "club", "expert"]
Level = Annotated[_Name, Meta(description=f"one of {', '.join(get_args(_Name))}")]  # weakest first

STEADY: Final = "steady"
CLUB: Final = "club"
EXPERT: Final = "expert"

# Each follows the level's name, to make a sentence.
SUMMARIES = {
    "random": "plays anything that the rules allow. It is the easiest to beat.",
    STEADY: "follows only the first Tips. It is good to learn against.",
    CLUB: "follows all the Tips, as Hint does, and is a good partner.",
    EXPERT: "imagines how the hidden cards may lie, and tries out each move. It is the strongest.",
}

_LABELS = {CLUB: "club player"}  # alone, the word would be taken for the suit


class Levels(Struct, frozen=True, forbid_unknown_fields=True):
    partner: Level = CLUB
    opponents: Level = STEADY

    def by_seat(self, rules: Rules, seat: Seat) -> dict[Seat, str]:
        """The level of every seat, `seat` included. An ally for one deal only is no partner."""
        ours = next((side for side in rules.scoring_sides if seat in side and len(side) > 1), ())
        return {other: self.partner if other in ours else self.opponents for other in rules.seats}


ChosenLevels = Annotated[Levels | None, Meta(description="an object with partner and opponents")]


def label(level: str) -> str:
    return _LABELS.get(level, level)


def has_partners(rules: Rules) -> bool:
    return len(rules.scoring_sides) < len(rules.seats)
