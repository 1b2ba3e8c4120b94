"""How well the computer plays: the levels in words, and the seats that a choice of them fills."""

from collections.abc import Mapping
from typing import NamedTuple

from oddtrick.bots.levels import BOTS
from oddtrick.engine.availability import require_numba
from oddtrick.rules.base import Rules
from oddtrick.rules.errors import OddtrickError, one_of, quoted
from oddtrick.rules.seats import Seat

STEADY, CLUB, EXPERT = "steady", "club", "expert"

# Each follows the level's name, to make a sentence.
SUMMARIES = {
    "random": "plays anything that the rules allow. It is the easiest to beat.",
    STEADY: "follows the same simple Tips as Hint. It is good to learn against.",
    CLUB: "has a club player's habits too, mostly ones that help a partner.",
    EXPERT: "imagines how the hidden cards may lie, and tries out each move. It is the strongest.",
}

ON_A_PLATE = {CLUB: "club player"}  # alone, the word would be taken for the suit


class Levels(NamedTuple):
    partner: str = CLUB
    opponents: str = STEADY

    def by_seat(self, rules: Rules, seat: Seat) -> dict[Seat, str]:
        """The level of every seat, `seat` included. An ally for one deal only is no partner."""
        ours = next((side for side in rules.scoring_sides if seat in side and len(side) > 1), ())
        return {other: self.partner if other in ours else self.opponents for other in rules.seats}


def label(level: str) -> str:
    return ON_A_PLATE.get(level, level)


def has_partners(rules: Rules) -> bool:
    return len(rules.scoring_sides) < len(rules.seats)


def require_playable(kind: str) -> str:
    if kind == EXPERT:
        require_numba("The expert")
    return kind


def parse_levels(levels: object) -> Levels:
    """A role that is left out gets its default."""
    if not isinstance(levels, Mapping | None):
        raise OddtrickError(f"levels must give partner and opponents, not {quoted(levels)}.")
    return Levels(
        **{
            one_of("role", role, Levels._fields): require_playable(one_of("level", level, BOTS))
            for role, level in (levels or {}).items()
        }
    )
