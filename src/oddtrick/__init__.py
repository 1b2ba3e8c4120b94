"""Oddtrick: the rules of whist, computer players and a Coach.

The names below are the public API. The subpackages are not part of it.
"""

from typing import TYPE_CHECKING, Any

from oddtrick.bots.levels import bot
from oddtrick.coach.coaches import hint, mistake
from oddtrick.engine.solver.solving import solve
from oddtrick.rules.errors import IllegalMove, OddtrickError, TooHard
from oddtrick.rules.game import Game
from oddtrick.rules.starting import from_deal, from_record, new_game, sample
from oddtrick.rules.view import SeatView

from . import games  # noqa: F401 (it registers them)

if TYPE_CHECKING:
    from oddtrick.notation.reading import read_deals
    from oddtrick.notation.writing import as_pbn
    from oddtrick.rl.environment import Environment
else:
    # Most programs and commands touch no deal file, and should not wait for its readers.
    def __getattr__(name):
        if name == "read_deals":
            from oddtrick.notation.reading import read_deals

            return read_deals
        if name == "as_pbn":
            from oddtrick.notation.writing import as_pbn

            return as_pbn
        raise AttributeError(f"module 'oddtrick' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


def env(game: str = "classic", **options: Any) -> "Environment":
    """A PettingZoo AEC environment, whose agents are seats. See docs/environment.md."""
    try:
        from oddtrick.rl.environment import Environment
    except ImportError as error:
        raise OddtrickError(
            f"This needs PettingZoo, which failed to load: {error}. Install Oddtrick with its `rl` "
            "extra: in a checkout, `pip install '.[rl]'`."
        ) from error
    return Environment(game, **options)


__all__ = [
    "Game",
    "IllegalMove",
    "OddtrickError",
    "SeatView",
    "TooHard",
    "as_pbn",
    "bot",
    "env",
    "from_deal",
    "from_record",
    "hint",
    "mistake",
    "new_game",
    "read_deals",
    "sample",
    "solve",
]
