"""What a command makes of one deal, and how that is put on a terminal."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from textwrap import wrap
from typing import Any, ClassVar, Protocol

from oddtrick.app.study.deals.diagram import describe_calls, ranks_by_suit
from oddtrick.cli.console import out, show
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import face, worded
from oddtrick.notation.deals import FileDeal
from oddtrick.rules.cards import JOKERS, Card, in_pack_order
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import positions_of

WORDING = "club"
NARROWEST, WIDEST = 40, 100

OnProgress = Callable[[int, int], object]  # told the pieces done, and how many there are


@dataclass
class Report:
    """One result, both as JSON and as text."""

    data: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # where the game differs from the file
    _lines: list[tuple[str, str]] = field(default_factory=list)  # each with its style

    def heading(self, text: str) -> None:
        self.gap()
        self.say(text, style="bold")

    def gap(self) -> None:
        self._lines.append(("", ""))

    def say(self, text: str, prefix: str = "", style: str = "") -> None:
        """One of our own texts, wrapped to line up after the prefix."""
        width = min(max(out.width, NARROWEST), WIDEST)
        indent = " " * len(prefix)
        lines = wrap(worded(text, WORDING), width, initial_indent=prefix, subsequent_indent=indent)
        self._lines += [(line, style) for line in lines]

    def hands(self, hands: Mapping[Seat, Iterable[Card]]) -> None:
        rows = [[seat_name(seat), *_suits(hand)] for seat, hand in hands.items() if hand]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        self._lines += [
            ("  " + "  ".join(map(str.ljust, row, widths)).rstrip(), "") for row in rows
        ]

    def calls(self, game: Game) -> None:
        """Whatever came before the first lead: the auction, trumps and discards."""
        if calls := describe_calls(positions_of(game)):
            self.gap()
            self.say(" ".join(calls))

    def print(self) -> None:
        for line, style in self._lines:
            show(out, line, style)


class Job(Protocol):
    DOING: ClassVar[str]
    DONE: ClassVar[str]

    def report(self, deal: FileDeal, alone: bool, on_progress: OnProgress) -> Report:
        """`alone` if no other deal is waiting. An `OddtrickError` says why there is no result."""


def tally(coach: Coach) -> str:
    """The tricks that count, as in "tricks won: 7 by North and South; 6 by East and West"."""
    won = (f"{coach.tricks_counted(side)} by {coach.names(side)}" for side in coach.view.sides)
    return f"{coach.counted_trick}s won: {'; '.join(won)}"


def _suits(hand: Iterable[Card]) -> list[str]:
    cards = in_pack_order(hand)
    suits = [f"{symbol} {ranks or '-'}" for symbol, ranks in ranks_by_suit(cards).items()]
    return [*suits, ", ".join(face(card) for card in cards if card in JOKERS)]
