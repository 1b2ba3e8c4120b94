"""Paper mode: the cards' half totals, and their check against the room's total."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from oddtrick.drive.score_cards import HalfScore, ScoreCard, in_figures, score_cards
from oddtrick.drive.settings import HALF_THE_TRICKS, TRICKS
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError, quoted

HALF_NAMES = ("first half", "second half")


class BalanceCheck(NamedTuple):
    expected: Fraction  # 26 for each table and hand, and the byes
    entered: Fraction
    missing: list[int]  # players
    doubtful: list[int]  # those with a half too many or too few for their count of byes

    @property
    def balances(self) -> bool:
        return self.expected == self.entered and not self.missing and not self.doubtful


def check(drive: Drive, cards: Mapping[int, ScoreCard], half: int) -> BalanceCheck:
    halves = {player: card.halves[half] for player, card in cards.items()}
    entered = {p: h for p, h in halves.items() if not h.is_missing}
    odd = [player for player, h in entered.items() if (h.total - _byes_score(h)) % 1]
    return BalanceCheck(
        Fraction(HALF_THE_TRICKS) * sum(h.seated + h.byes for h in halves.values()),
        sum((h.total for h in halves.values()), Fraction(0)),
        [player for player in halves if player not in entered],
        odd if _byes_are_known(drive, half) else [],
    )


def verdict(drive: Drive, checked: BalanceCheck, half: int) -> str:
    """In cards: a fixed pair has one, which the check counts for each of the two."""
    name, party = f"The {HALF_NAMES[half]}", len(drive.settings.party_of(0))
    if missing := len(checked.missing) // party:
        return f"{name} has {missing} card{'s' * (missing > 1)} still to come."
    if over := (checked.entered - checked.expected) / party:
        way = "many" if over > 0 else "few"
        return f"{name} does not balance: {in_figures(abs(over))} too {way}."
    if checked.doubtful:
        return f"{name} adds up, but some cards must be wrong."
    return f"{name} balances."


def is_open(drive: Drive, half: int) -> bool:
    """Whether the room has reached the half's last hand, so that its cards can be added up."""
    return drive.finished or drive.number >= (drive.settings.interval, drive.settings.hands)[half]


def with_half_total(drive: Drive, player: int, half: int, total: float | None) -> Drive:
    """`total` includes the byes. None empties it. A fixed pair has one card."""
    if not drive.settings.paper:
        raise OddtrickError("This drive's totals come from its tables' scores.")
    if not is_open(drive, half):
        raise OddtrickError(f"The {HALF_NAMES[half]} is not over: this is hand {drive.number}.")
    card, name = score_cards(drive).get(player), drive.names([player])
    if card is None or not card.halves[half].seated:
        raise OddtrickError(f"{name} played no hand in the {HALF_NAMES[half]}.")
    seated, byes, *_ = card.halves[half]
    least = _byes_score(card.halves[half])
    most = least + TRICKS * seated
    if not _byes_are_known(drive, half):
        least, most = Fraction(0), Fraction(TRICKS * (seated + byes))
    halves = list(drive.players[player].paper_halves)
    if total is None:
        halves[half] = None
    elif total * 2 % 1:
        raise OddtrickError(f"A total is a whole number, or ends in a half: not {quoted(total)}.")
    elif least <= total <= most:
        halves[half] = total
    else:
        raise OddtrickError(
            f"The {HALF_NAMES[half]} of {name}'s card must come to between {in_figures(least)} "
            f"and {in_figures(most)}, not {quoted(total)}."
        )
    return drive.with_players(drive.settings.party_of(player), paper_halves=tuple(halves))


def _byes_are_known(drive: Drive, half: int) -> bool:
    numbered = enumerate(drive.hands, 1)
    return not any(hand.guessed for n, hand in numbered if drive.settings.half_of(n) == half)


def _byes_score(half: HalfScore) -> Fraction:
    return Fraction(HALF_THE_TRICKS) * half.byes
