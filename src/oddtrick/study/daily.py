"""The deal of the day. It follows from the date alone, so everyone has the same, for good."""

import re
from contextlib import suppress
from datetime import date

from oddtrick.rules.errors import OddtrickError, quoted
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_for
from oddtrick.rules.starting import dealt_by

SEAT = "S"
# Neither level leaves anything to chance, so the bots' seed makes no difference.
LEVELS = {"partner": "club", "opponents": "steady"}

_FIRST_SEED = 1742 << 64  # far from any seed that a person would choose


def parse_date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise OddtrickError(f"A date must be a real one, written like 2027-01-31, not {quoted(text)}.")


def deal_of(day: date) -> Game:
    """Classic whist. The deal passes clockwise from one day to the next."""
    rules, number = rules_for("classic", {}), day.toordinal()
    return dealt_by(rules, rules.seats[number % len(rules.seats)], _FIRST_SEED + number, 0)
