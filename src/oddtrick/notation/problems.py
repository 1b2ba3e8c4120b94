"""What is wrong with a file, kept short however much is."""

import re
from collections import Counter
from functools import lru_cache

MOST_ALIKE = 3  # beyond this, the first stands for them all
MOST_LOST_GAMES = 1000
AND_MORE = " There are "
_PARTICULARS = re.compile(
    r"""(North|East|South|West)('s)?|['"].*['"…]|\b[A-Z\d]{2}\b|[♠♥♦♣]\w+|\d+"""
    r"|spades|hearts|diamonds|clubs"
)


def located(game: int, line: int, cause: str) -> str:
    return f"Game {game}, line {line}: {cause}"


@lru_cache(256)
def kind_of(cause: str) -> str:
    """The same for problems that differ only in seats, cards, numbers and what they quote."""
    return _PARTICULARS.sub("", cause)


class Problems:
    """Every kind is listed before any is repeated at length, so that a flood hides nothing."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._earliest: list[tuple[str, str]] = []  # each with its kind
        self._lost_games: list[tuple[str, str]] = []  # no deal keeps these among its own problems

    def add(self, message: str, warning: bool = False) -> None:
        kind = kind_of(message.partition(": ")[2] or message)
        self._counts[kind] += 1
        if self._counts[kind] <= MOST_ALIKE:
            self._earliest.append((kind, message))
        if not warning and self._counts[kind] > 1 and len(self._lost_games) < MOST_LOST_GAMES:
            self._lost_games.append((kind, message))

    def as_list(self) -> list[str]:
        floods = {kind: count for kind, count in self._counts.items() if count > MOST_ALIKE}
        repeats = [message for kind, message in self._lost_games if kind in floods]
        listed = []
        for kind, message in self._earliest:
            if self._counts[kind] <= MOST_ALIKE:
                listed.append(message)
            elif count := floods.pop(kind, 0):
                listed.append(f"{message}{AND_MORE}{count - 1:,} more like this.")
        return listed + repeats
