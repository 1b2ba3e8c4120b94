"""Whom a text is addressed to, and so what each seat is called."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar

from oddtrick.coach.wording import TRICK, counted, face, listed
from oddtrick.rules.cards import Card
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.view import SeatView

SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
_THIRD_PERSON = {"are": "is", "have": "has", "pass": "passes", "do": "does", "go": "goes"}
# In a text these would be markup, for two wordings or for a card.
_LOOKALIKES = str.maketrans("[]|♠♥♦♣", "()¦♤♡♢♧")
_TURNS_TEXT = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_RESERVED = {"i", "me", "you", "partner", "hint", *map(str.casefold, SEAT_NAMES.values())}


def seat_name(seat: Seat) -> str:
    return SEAT_NAMES.get(seat) or f"Player {seat[1:]}"


def spoken_names(typed: Mapping[Seat, str]) -> dict[Seat, str]:
    """People's names, made safe to put in a sentence. One that could mislead gets its seat too."""
    names = {seat: _as_text(name) for seat, name in typed.items() if name}
    uses = Counter(map(str.casefold, names.values()))

    def is_clear(name: str) -> bool:
        return uses[name] == 1 and name not in _RESERVED and not name.startswith("player ")

    return {
        seat: name if is_clear(name.casefold()) else f"{name} ({seat_name(seat)})"
        for seat, name in names.items()
    }


def _as_text(name: str) -> str:
    kept = "".join(c for c in name if unicodedata.bidirectional(c) not in _TURNS_TEXT)
    text = kept.translate(_LOOKALIKES)
    if {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


class Voice(Enum):
    """How the view's own seat is spoken of."""

    YOU = auto()  # by the Coach, to its player
    ME = auto()  # by a bot, of itself
    BY_NAME = auto()  # by a narrator, to an onlooker


class Speaker:
    TRICK: ClassVar[str] = TRICK

    def __init__(
        self, view: SeatView, voice: Voice = Voice.YOU, people: Mapping[Seat, str] = {}
    ) -> None:
        """`people` are from `spoken_names`. Any other seat goes by its own name."""
        self.view, self.people = view, people
        self.rules = rules_of(view)
        self.voice = voice
        self.you = self.name(view.seat)
        self.your = self.whose(view.seat)
        # Before a verb of advice: the Coach says "play low", and a bot "I play low".
        self.i = "I " if voice is Voice.ME else ""

    @property
    def counted_trick(self) -> str:
        """The noun for a trick that counts."""
        return self.TRICK

    def is_listener(self, seat: Seat | None) -> bool:
        return seat == self.view.seat and self.voice is not Voice.BY_NAME

    def is_ours(self, seat: Seat) -> bool:
        return any(map(self.is_listener, self.view.side_of(seat)))

    def name(self, seat: Seat) -> str:
        if self.is_listener(seat):
            return "I" if self.voice is Voice.ME else "you"
        return self.people.get(seat) or seat_name(seat)

    def whose(self, seat: Seat) -> str:
        if self.is_listener(seat):
            return "my" if self.voice is Voice.ME else "your"
        return f"{self.name(seat)}'s"

    def names(self, seats: Seats) -> str:
        """Several seats, with the listener first: you and North."""
        return listed(map(self.name, sorted(seats, key=self.is_listener, reverse=True)))

    def does(self, who: Seat | Seats, verb: str) -> str:
        """A subject and its verb, in agreement: you win, West wins, East and West win."""
        seats = (who,) if isinstance(who, str) else who
        if len(seats) == 1 and not self.is_listener(seats[0]):
            verb = _THIRD_PERSON.get(verb, verb + "s")
        elif self.names(seats) == "I" and verb == "are":
            verb = "am"
        return f"{self.names(seats)} {verb}"

    def card_of(self, seat: Seat, card: Card) -> str:
        return f"{self.whose(seat)} {face(card)}"

    def side_label(self, side: Seats) -> str:
        """A side in a word, for the scoreboard."""
        if len(side) == 1:
            return "You" if self.is_listener(side[0]) else side[0]
        if self.voice is Voice.BY_NAME:
            return "–".join(side)
        return "Us" if self.view.seat in side else "Them"

    def tricks(self, number: int) -> str:
        return counted(number, self.TRICK)
