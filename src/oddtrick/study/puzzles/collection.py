"""The puzzles, and the text file that holds them, one to a line."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from oddtrick.rules.cards import SUITS, Cards, in_pack_order
from oddtrick.rules.game import Game
from oddtrick.rules.seats import COMPASS, Seat, clockwise_from
from oddtrick.rules.starting import from_deal

HEADING = """\
# Written by `python -m oddtrick.study.puzzles`. People link to these numbers: only ever add lines.
# number, grade, goal, trumps, the hands of N E S W, the leader, cards already played, themes
"""


class PuzzlePosition(NamedTuple):
    """Four classic hands, and the cards that have since been played from them."""

    trumps: str
    hands: Mapping[Seat, Cards]
    leader: Seat
    played: Cards = ()

    @property
    def size(self) -> int:
        return len(self.hands[self.leader])

    def game(self) -> Game:
        dealer = clockwise_from(self.leader, COMPASS)[-1]
        game = from_deal("classic", self.hands, dealer=dealer, trumps=self.trumps)
        for card in self.played:
            game = game.play(card)
        return game

    def pattern(self) -> object:
        """The same for any two that differ only in the names of suits, or in small cards."""
        holder = {card: seat for seat, hand in self.hands.items() for card in hand}
        cards = in_pack_order(holder)
        suits = []
        for suit in SUITS:
            holders = [holder[card] for card in cards if card[0] == suit]
            suits.append((suit == self.trumps, *holders[:2], *sorted(holders[2:])))
        return tuple(sorted(suits))


class Puzzle(NamedTuple):
    number: int
    grade: int
    goal: int  # the most tricks that North and South can take
    position: PuzzlePosition
    themes: tuple[str, ...]


def read_hands(dotted: Iterable[str]) -> dict[Seat, Cards]:
    """From North clockwise. `AK.2.-.-` is ♠A ♠K ♥2."""
    return {
        seat: tuple(
            suit + rank
            for suit, ranks in zip(SUITS, hand.split("."), strict=True)
            for rank in ranks.strip("-")
        )
        for seat, hand in zip(COMPASS, dotted, strict=True)
    }


def _dotted(hand: Cards) -> str:
    cards = in_pack_order(hand)
    return ".".join("".join(c[1] for c in cards if c[0] == suit) or "-" for suit in SUITS)


def read_puzzles(text: str) -> list[Puzzle]:
    puzzles = []
    for row in text.splitlines():
        if not row.startswith("#"):
            number, grade, goal, trumps, *hands, leader, played, themes = row.split()
            table = () if played == "-" else tuple(played.split(","))
            position = PuzzlePosition(trumps, read_hands(hands), leader, table)
            puzzles.append(
                Puzzle(int(number), int(grade), int(goal), position, tuple(themes.split(",")))
            )
    return puzzles


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    rows = []
    for number, grade, goal, (trumps, hands, leader, played), themes in puzzles:
        dotted = " ".join(_dotted(hands[seat]) for seat in COMPASS)
        table, tags = ",".join(played) or "-", ",".join(themes)
        rows.append(f"{number} {grade} {goal} {trumps:2} {dotted} {leader} {table} {tags}\n")
    return HEADING + "".join(rows)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    return tuple(read_puzzles((files(__package__) / "endings.txt").read_text("utf-8")))
