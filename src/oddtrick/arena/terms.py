"""The terms of a match, and the cards, seats and seeds that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from oddtrick.arena.entrants import check_name
from oddtrick.rules.base import Rules
from oddtrick.rules.chance import SEED_BITS, Chance, parse_seed
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.registry import GAMES, ArenaMeasure, rules_for
from oddtrick.rules.seats import Seat, Seats
from oddtrick.rules.starting import dealt_by

A, B, PARTNER = "a", "b", "partner"
BOT_SEED_BITS = 31  # any library takes a seed of this size


@dataclass(frozen=True)
class MatchTerms:
    """All that decides a match's result. Boards are numbered from 0."""

    a: str
    b: str
    boards: int
    seed: int
    game: str = "classic"
    options: Mapping[str, Any] = field(default_factory=dict)
    partner: str | None = None  # of one A; by default A has the whole side
    folder: str = field(default_factory=lambda: str(Path.cwd()))  # of a user's modules

    def __post_init__(self) -> None:
        for name in self.bots.values():
            check_name(name)
        parse_seed(self.seed)
        if self.boards < 1:
            raise OddtrickError(f"A match needs at least one board, not {self.boards}.")
        if len(self.rules.scoring_sides[0]) == 1 and self.partner is not None:
            raise OddtrickError(f"The game {self.game} has no fixed partners, so A can have none.")

    @property
    def bots(self) -> dict[str, str]:
        """Each role's bot."""
        return {A: self.a, B: self.b} | ({} if self.partner is None else {PARTNER: self.partner})

    @cached_property
    def rules(self) -> Rules:
        return rules_for(self.game, self.options)

    @property
    def measure(self) -> ArenaMeasure:
        return GAMES[self.game].arena

    def deal(self, board: int) -> Game:
        seats = self.rules.seats
        seed = Chance(self.seed, f"board {board}").below(2**SEED_BITS)
        return dealt_by(self.rules, seats[board % len(seats)], seed, board % self.measure.cycle)

    def roles(self, board: int, side: Seats) -> dict[Seat, str]:
        """Who sits where when it is A's turn to hold the cards of `side`."""
        seats = self.rules.seats
        roles = {seat: A if seat in side else B for seat in seats}
        if self.partner is not None:  # they change places each time that the deal has gone round
            roles[side[board // len(seats) % len(side)]] = PARTNER
        return roles


def bot_seed(board: int, seat: Seat) -> int:
    """It owes nothing to the match's seed, so it tells a bot nothing about the cards."""
    return Chance(0, f"bot {board} {seat}").below(2**BOT_SEED_BITS)
