"""What the people at a shared table may use, and how long each has for a move."""

from collections.abc import Mapping
from typing import NamedTuple

from oddtrick.rules.errors import OddtrickError, one_of, quoted

SHORTEST_TIMER, LONGEST_TIMER = 10, 600


class Settings(NamedTuple):
    hints: bool = True  # Hint, the expert, and the Coach's word on a mistake
    tracker: bool = True
    take_backs: bool = True
    timer: int = 0  # seconds for a move; 0 is no limit


def parse_settings(given: object) -> Settings:
    """A setting that is left out gets its default."""
    if not isinstance(given, Mapping | None):
        raise OddtrickError(
            f"settings must give {', '.join(Settings._fields)}, not {quoted(given)}."
        )
    settings = Settings(
        **{one_of("setting", k, Settings._fields): v for k, v in (given or {}).items()}
    )
    for name, value in settings._asdict().items():
        if name != "timer" and type(value) is not bool:
            raise OddtrickError(f"{name} must be true or false, not {quoted(value)}.")
    timer = settings.timer
    if type(timer) is not int or not (timer == 0 or SHORTEST_TIMER <= timer <= LONGEST_TIMER):
        raise OddtrickError(
            f"timer must be {SHORTEST_TIMER} to {LONGEST_TIMER} seconds, or 0 for none, "
            f"not {quoted(timer)}."
        )
    return settings
