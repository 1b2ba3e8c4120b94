"""Paper mode: the cards' half totals, and their check against the room's total."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from oddtrick.drive.evening import Drive
from oddtrick.drive.score_cards import Half, ScoreCard, in_figures, score_cards
from oddtrick.drive.settings import HALF_THE_TRICKS, TRICKS
from oddtrick.rules.errors import OddtrickError, quoted

HALF_NAMES = ("first half", "second half")


class Check(NamedTuple):
    expected: Fraction  # 26 for each table and hand, and the byes
    entered: Fraction
    missing: list[int]  # players
    doubtful: list[int]  # those with a half too many or too few for their count of byes


def check(cards: Mapping[int, ScoreCard], half: int) -> Check:
    halves = {player: card.halves[half] for player, card in cards.items()}
    return Check(
        Fraction(HALF_THE_TRICKS) * sum(h.seated + h.byes for h in halves.values()),
        sum((h.total for h in halves.values()), Fraction(0)),
        [player for player, h in halves.items() if h.is_missing],
        [player for player, h in halves.items() if not h.is_missing and (h.total - _least(h)) % 1],
    )


def is_open(drive: Drive, half: int) -> bool:
    """Whether the room has reached the half's last hand, so that its cards can be added up."""
    return drive.finished or drive.number >= (drive.settings.interval, drive.settings.hands)[half]


def with_half_total(drive: Drive, player: int, half: int, total: object) -> Drive:
    """`total` includes the byes. None empties it. A fixed pair has one card."""
    if not drive.settings.paper:
        raise OddtrickError("This drive's totals come from its tables' scores.")
    if not is_open(drive, half):
        raise OddtrickError(f"The {HALF_NAMES[half]} is not over: this is hand {drive.number}.")
    card, name = score_cards(drive).get(player), drive.names([player])
    if card is None or not card.halves[half].seated:
        raise OddtrickError(f"{name} played no hand in the {HALF_NAMES[half]}.")
    least = _least(card.halves[half])
    most = least + TRICKS * card.halves[half].seated
    halves = list(drive.players[player].paper_halves)
    if total is None:
        halves[half] = None
    elif isinstance(total, bool) or not isinstance(total, int | float) or total * 2 % 1:
        raise OddtrickError(f"A total is a whole number, or ends in a half: not {quoted(total)}.")
    elif least <= total <= most:
        halves[half] = total
    else:
        raise OddtrickError(
            f"The {HALF_NAMES[half]} of {name}'s card must come to between {in_figures(least)} "
            f"and {in_figures(most)}, not {quoted(total)}."
        )
    return drive.with_players(drive.settings.party_of(player), paper_halves=tuple(halves))


def _least(half: Half) -> Fraction:
    return Fraction(HALF_THE_TRICKS) * half.byes
