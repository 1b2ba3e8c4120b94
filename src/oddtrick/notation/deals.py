"""What a file holds, whichever format it is in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from oddtrick.notation.play import Played
from oddtrick.notation.tags import PLAYER_TAGS
from oddtrick.rules.cards import Card, Cards, parse_trumps
from oddtrick.rules.deal import Hands
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.seats import COMPASS, Seat, clockwise_from, parse_seat
from oddtrick.rules.starting import from_deal


class FileReplay(NamedTuple):
    game: Game
    notes: tuple[str, ...] = ()  # where the game differs from the file


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class FileDeal(ABC):
    number: int  # of its game in the file, counting games that have no deal
    title: str  # from the file: never treat it as markup
    variant: str  # the game that it becomes, as `new_game` names it
    hands: Hands  # as dealt; an unknown hand is empty
    trumps: str | None  # a suit or NO_TRUMPS; None if they are unknown, or not yet named
    leader: Seat | None  # to the first trick; None if the auction has not settled that
    problems: tuple[str, ...] = ()  # those of the file's that are about this deal
    _plays: Cards = ()

    @property
    def plays(self) -> list[Card]:
        """The cards played to tricks, in order."""
        return list(self._plays)

    @property
    def needs_trumps(self) -> bool:
        """Whether `game` has to be told them."""
        return False

    def game(self, trumps: str | None = None, leader: Seat | None = None) -> Game:
        """The deal, played as far as the file and the rules allow.

        Other trumps or another leader than the file's give the same cards, unplayed.
        """
        return self.replay(trumps, leader).game

    def replay(self, trumps: str | None = None, leader: Seat | None = None) -> FileReplay:
        """`game`, with notes on whatever it could not take from the file."""
        trumps = self.trumps if trumps is None else parse_trumps(trumps)
        leader = self.leader if leader is None else parse_seat(leader, tuple(self.hands))
        if leader == self.leader and (trumps == self.trumps or self.needs_trumps):
            return self._as_recorded(trumps)
        if self.variant != "classic":
            raise OddtrickError("Trumps and the leader can be chosen only in classic whist.")
        note = "The file's play is left out, since it had other trumps or another leader."
        return FileReplay(self._classic(trumps, leader), (note,) if self._plays else ())

    @abstractmethod
    def _as_recorded(self, trumps: str | None) -> FileReplay:
        """`trumps` are the file's, unless it needs them."""

    def _classic(
        self, trumps: str | None, leader: Seat | None, turn_up: Card | None = None
    ) -> Game:
        self._require_hands()
        if trumps is None or leader is None:
            raise OddtrickError("The file does not say what trumps are. Choose S, H, D, C or NT.")
        trumps = None if turn_up else trumps
        return from_deal(
            "classic", self.hands, dealer=right_of(leader), turn_up=turn_up, trumps=trumps
        )

    def _require_hands(self) -> None:
        if unknown := [PLAYER_TAGS[seat] for seat, hand in self.hands.items() if not hand]:
            names = " or ".join(filter(None, (", ".join(unknown[:-1]), unknown[-1])))
            raise OddtrickError(f"All four hands are needed, and the file gives none for {names}.")

    def __repr__(self) -> str:
        return f"<FileDeal {self.number}: {self.title}>"


class Deals(list[FileDeal]):
    """The games of a file that have a deal."""

    def __init__(
        self,
        deals: Iterable[FileDeal],
        problems: list[str],
        saved_game: Game | None = None,
        saved: Mapping[str, object] = {},
    ) -> None:
        super().__init__(deals)
        self.problems = problems
        self.saved_game = saved_game  # the whole match, if the file is an undamaged record
        # A saved game may have these beside its record. Neither has been checked.
        self.saved_seat, self.saved_levels = saved.get("seat"), saved.get("levels")


def right_of(seat: Seat) -> Seat:
    return clockwise_from(seat, COMPASS)[-1]


def played_on(game: Game, played: Played, notes: Iterable[str] = ()) -> FileReplay:
    """A game takes no irregular card, so it stops before the first."""
    for count, (seat, card) in enumerate(played.plays):
        if seat != game.turn or card not in game.legal_moves:
            fault = "does not follow suit" if seat == game.turn else "is out of turn"
            stop = f"{PLAYER_TAGS[seat]}'s {card} {fault}"
            return FileReplay(game, (*notes, f"The play stops before card {count + 1}: {stop}."))
        game = game.play(card)
    if played.gap:
        missing = len(played.plays) + 1
        notes = (*notes, f"The play stops before card {missing}, which the file does not give.")
    return FileReplay(game, tuple(notes))
