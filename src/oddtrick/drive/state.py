"""A drive as an immutable value: its settings, its players and its hands so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from oddtrick.drive.seating import EW, NS, Seating, Side
from oddtrick.drive.settings import TRICKS, Settings
from oddtrick.rules.errors import OddtrickError, quoted


class Entrant(NamedTuple):
    name: str
    category: str = ""  # for prizes
    active: bool = True  # whether they are here for the next hand
    pin: int | None = None  # a table
    replaces: int | None = None  # whose place they take, on arriving
    paper_halves: tuple[float | None, ...] = (None, None)


@dataclass(frozen=True)
class Hand:
    """Each mapping but `pins` is by table."""

    trumps: str  # a suit, or NT
    seating: Seating
    pins: Mapping[int, int] = field(default_factory=dict)  # as they were when it was seated
    scores: Mapping[int, int] = field(default_factory=dict)  # North and South's tricks
    disputes: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # entries that differ
    cuts: Mapping[int, Side] = field(default_factory=dict)  # who won a level round
    went: Mapping[int, Side] = field(default_factory=dict)  # who moved on as its winners
    confirmed: Mapping[int, bool] = field(default_factory=dict)  # … though the score disagrees
    ruled: Mapping[int, bool] = field(default_factory=dict)  # the organiser settled the score
    guessed: bool = False  # on paper: seated after the event, so who sat out is not known

    def tricks_of(self, player: int) -> int | None:
        place = self.seating.places.get(player)
        if place is None or (score := self.scores.get(place.table)) is None:
            return None
        return score if place.side == NS else TRICKS - score


class PrizeCut(NamedTuple):
    """It holds for as long as the same players are tied."""

    prize: str
    tied: tuple[int, ...]
    winner: int


class HandTimer(NamedTuple):
    """The current hand's timer."""

    since: float | None  # None while it is paused
    spent: float = 0  # before that

    def seconds_at(self, now: float) -> float:
        return self.spent + (0 if self.since is None else max(0, now - self.since))


@dataclass(frozen=True)
class Drive:
    settings: Settings
    players: tuple[Entrant, ...] = ()
    hands: tuple[Hand, ...] = ()
    finished: bool = False
    prize_cuts: tuple[PrizeCut, ...] = ()
    clock: HandTimer | None = None  # None until the hand has been called
    discarded: bool = False
    accepted: tuple[str, ...] = ()  # the keys of doubts that the organiser has let stand
    # Its prizes were given out with no check on the cards and no fewest hands.
    has_old_prize_rules: bool = False

    @property
    def number(self) -> int:
        """Of the current hand."""
        return len(self.hands)

    @property
    def current(self) -> Hand:
        return self.hands[-1]

    @property
    def active(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if player.active]

    @property
    def at_interval(self) -> bool:
        after_it = self.number == self.settings.interval + 1
        return after_it and self.clock is None and not (self.current.scores or self.finished)

    def hand(self, number: int) -> Hand:
        return self.hands[number - 1]

    def with_hand(self, number: int, **changes: Any) -> "Drive":
        hand = replace(self.hand(number), **changes)
        return replace(self, hands=(*self.hands[: number - 1], hand, *self.hands[number:]))

    def with_players(self, numbers: Iterable[int], **changes: Any) -> "Drive":
        players = list(self.players)
        for number in numbers:
            players[number] = players[number]._replace(**changes)
        return replace(self, players=tuple(players))

    def names(self, players: Iterable[int]) -> str:
        return listed([self.players[player].name for player in players])

    def round_tricks(self, number: int, table: int) -> tuple[int, int]:
        """Each side's, in the round that holds hand `number`."""
        numbers = self.settings.round_of(number)
        hands = self.hands[numbers[0] - 1 : numbers[-1]]
        scores = [hand.scores[table] for hand in hands if table in hand.scores]
        return sum(scores), TRICKS * len(scores) - sum(scores)

    def winners(self, number: int, table: int) -> Side | None:
        """Of the round that ends with hand `number`. None if it is level, and not yet cut for."""
        ns, ew = self.round_tricks(number, table)
        return self.hand(number).cuts.get(table) if ns == ew else NS if ns > ew else EW

    def movement_follows(self, number: int) -> bool:
        return number == self.settings.round_of(number)[-1] and number < self.settings.hands

    def checked_hand(self, number: int) -> int:
        if not 1 <= number <= self.number:
            raise OddtrickError(
                f"There is no hand {quoted(number)}. The room is at hand {self.number}."
            )
        return number

    def checked_table(self, number: int, table: int) -> int:
        count = len(self.hand(number).seating.tables)
        if not 1 <= table <= count:
            tables = "only one table" if count == 1 else f"tables 1 to {count}"
            raise OddtrickError(f"There is no table {quoted(table)}. Hand {number} has {tables}.")
        return table

    def checked_player(self, player: int) -> int:
        if not 0 <= player < len(self.players):
            raise OddtrickError(f"There is no player {quoted(player)}. Give a player's id.")
        return player

    def require_unfinished(self) -> None:
        if self.finished:
            raise OddtrickError("The drive has finished. Take that back to go on with it.")


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last
