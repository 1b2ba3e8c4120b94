"""Each player's card, and the standings. Totals are exact fractions, so that ties are true ties."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from oddtrick.drive.settings import HALF_THE_TRICKS, OWN_AVERAGE, TRICKS
from oddtrick.drive.state import Drive

HALVES = (0, 1)


class HalfScore(NamedTuple):
    seated: int  # hands at a table
    byes: int  # hands sat out, or missed before arriving
    total: Fraction
    is_missing: bool = False  # a paper card's total, yet to be entered


class ScoreCard(NamedTuple):
    player: int
    halves: tuple[HalfScore, ...]
    total: Fraction
    bye: Fraction  # what each of theirs scores

    @property
    def seated(self) -> int:
        return sum(half.seated for half in self.halves)

    @property
    def byes(self) -> int:
        return sum(half.byes for half in self.halves)


class CardLine(NamedTuple):
    hand: int
    score: Fraction | None  # None until it is entered, and after leaving
    is_bye: bool
    running_total: Fraction


def byes_by_hand(drive: Drive) -> list[frozenset[int]]:
    """A hand missed is a bye only for someone who is here later. After leaving, hands score 0."""
    here_later, byes = frozenset(drive.active), []
    for hand in reversed(drive.hands):
        byes.append(here_later.difference(hand.seating.present).union(hand.seating.sitting_out))
        here_later |= hand.seating.present
    return byes[::-1]


def score_cards(drive: Drive) -> dict[int, ScoreCard]:
    """Of everyone but those who left without ever being in a hand."""
    seated, byes = ([Counter[int]() for _ in HALVES] for _ in range(2))
    tricks, scored = [[0] * len(drive.players) for _ in HALVES], [0] * len(drive.players)
    for number, (hand, out) in enumerate(zip(drive.hands, byes_by_hand(drive), strict=True), 1):
        half = drive.settings.half_of(number)
        seated[half].update(hand.seating.places.keys())
        byes[half].update(out)
        for table, ns in hand.scores.items():
            sides = (ns, TRICKS - ns) * 2
            for player, taken in zip(hand.seating.table(table).players, sides, strict=True):
                tricks[half][player] += taken
                scored[player] += 1

    def card(player: int) -> ScoreCard:
        bye = Fraction(HALF_THE_TRICKS)
        if drive.settings.bye_score == OWN_AVERAGE and scored[player]:
            bye = Fraction(sum(half[player] for half in tricks), scored[player])
        halves = []
        for half in HALVES:
            played, missed = seated[half][player], byes[half][player]
            if drive.settings.paper and played:
                entered = drive.players[player].paper_halves[half]
                halves.append(HalfScore(played, missed, Fraction(entered or 0), entered is None))
            else:
                halves.append(HalfScore(played, missed, bye * missed + tricks[half][player]))
        return ScoreCard(player, tuple(halves), halves[0].total + halves[1].total, bye)

    return {player: card(player) for player in sorted(set[int]().union(*seated, *byes))}


def lines_of(drive: Drive, card: ScoreCard, byes: Sequence[frozenset[int]]) -> Iterator[CardLine]:
    """`byes` is from `byes_by_hand`. On paper, only the byes are known."""
    total = Fraction(0)
    for number, (hand, out) in enumerate(zip(drive.hands, byes, strict=True), 1):
        tricks = hand.tricks_of(card.player)
        score = card.bye if card.player in out else None if tricks is None else Fraction(tricks)
        total += score or 0
        yield CardLine(number, score, card.player in out, total)


def standings(drive: Drive, cards: Mapping[int, ScoreCard]) -> list[tuple[int | None, ScoreCard]]:
    """Ranks and cards, from the top. Equal totals share a rank, and a fixed pair counts once.

    Last, with no rank, come those who have played no hand, and at the end all whose cards are
    mostly byes.
    """
    # Fractions this small are equal as floats only if they are equal, and floats sort quicker.
    order = sorted(cards.values(), key=lambda card: -float(card.total))
    has_begun = drive.number > 1 or any(card.seated and card.total for card in order)

    def has_rank(card: ScoreCard) -> bool:
        if drive.finished:
            return drive.has_old_prize_rules or card.seated >= card.byes
        return card.seated > 0 or not has_begun

    party = len(drive.settings.party_of(0))
    ranks: dict[Fraction, int] = {}
    ranked = [
        (ranks.setdefault(card.total, above // party + 1), card)
        for above, card in enumerate(filter(has_rank, order))
    ]
    return [*ranked, *((None, card) for card in order if not has_rank(card))]


def as_number(total: Fraction) -> int | float:
    return int(total) if total.denominator == 1 else float(total)


@lru_cache(4096)  # a full room has 1,200 totals in each view, and few different ones
def in_figures(total: Fraction | float) -> str:
    """156, 6½ or 6.13. A half of a hundredth goes up, as it does in a spreadsheet."""
    whole, part = divmod(Fraction(total), 1)
    if part == Fraction(1, 2):
        return f"{whole or ''}½"
    return f"{math.floor(Fraction(total) * 100 + Fraction(1, 2)) / 100:g}"
