"""What the organiser chooses for a drive."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias, get_args

from oddtrick.drive.movements import FIXED_PAIRS, MovementName
from oddtrick.rules.cards import parse_trumps
from oddtrick.rules.errors import OddtrickError, quoted

TrumpSchedule: TypeAlias = tuple[str, ...] | Literal["drawn"]
ByeScore: TypeAlias = float | Literal["own_average"]
TieBreak: TypeAlias = Literal["cut", "share"]
PrizeSetting: TypeAlias = Literal["top", "second", "third", "halves", "booby"]  # in order of giving

TRICKS = 13
HALF_THE_TRICKS = TRICKS / 2
MOST_HANDS = 60
DRAWN: Final = "drawn"
OWN_AVERAGE: Final = "own_average"


class Settings(NamedTuple):
    title: str = "Whist drive"
    hands: int = 24
    interval: int = 12  # the last hand of the first half
    movement: MovementName = "winners_up"
    hands_per_round: int = 1
    trump_schedule: TrumpSchedule = ("H", "D", "S", "C")
    bye_score: ByeScore = HALF_THE_TRICKS
    prizes: tuple[PrizeSetting, ...] = ("top", "halves", "booby")
    tie_break: TieBreak = "cut"
    paper: bool = False
    timer: int = 0  # minutes for a hand

    @property
    def in_pairs(self) -> bool:
        return self.movement == FIXED_PAIRS

    def party_of(self, player: int) -> tuple[int, ...]:
        """Those who move, sit out and win as one. Fixed pairs are numbered 0 and 1, 2 and 3…"""
        return (player - player % 2, player - player % 2 + 1) if self.in_pairs else (player,)

    def holds_card(self, player: int) -> bool:
        """A fixed pair has one card, which is its first player's."""
        return player == self.party_of(player)[0]

    def scheduled_trumps(self, hand: int) -> str | None:
        """None if they are drawn."""
        schedule = self.trump_schedule
        return None if isinstance(schedule, str) else schedule[(hand - 1) % len(schedule)]

    def half_of(self, hand: int) -> int:
        """0 or 1."""
        return int(hand > self.interval)

    def round_of(self, hand: int) -> range:
        first = hand - (hand - 1) % self.hands_per_round
        return range(first, first + self.hands_per_round)


def changed_settings(settings: Settings, chosen: Mapping[str, Any], hand: int = 1) -> Settings:
    """The interval follows the length, until the room reaches it."""
    new = settings._replace(**chosen)
    new = new._replace(
        trump_schedule=_schedule(new.trump_schedule),
        prizes=tuple(prize for prize in get_args(PrizeSetting) if prize in new.prizes),
    )
    if new.bye_score not in (HALF_THE_TRICKS, OWN_AVERAGE):
        raise OddtrickError(f"bye_score must be 6.5 or 'own_average', not {quoted(new.bye_score)}.")
    if "interval" not in chosen and _halfway(new) != _halfway(settings):
        ahead = hand <= min(settings.interval, _halfway(new))
        new = new._replace(interval=_halfway(new) if ahead else min(new.interval, new.hands))
    if new.interval > new.hands:
        raise OddtrickError(f"The interval cannot come after hand {new.hands}, which is the last.")
    if new.paper and new.bye_score == OWN_AVERAGE:
        raise OddtrickError(
            "On paper a hand sat out must score 6½, or the cards could not be checked."
        )
    return new


def _halfway(settings: Settings) -> int:
    """The end of the round that takes in the middle hand."""
    return min(settings.round_of(math.ceil(settings.hands / 2))[-1], settings.hands)


def _schedule(chosen: Sequence[str]) -> TrumpSchedule:
    if chosen == DRAWN:
        return DRAWN
    if not 1 <= len(chosen) <= MOST_HANDS:
        raise OddtrickError(
            f'trump_schedule must be "{DRAWN}", or a list of 1 to {MOST_HANDS} of '
            f"S, H, D, C and NT, not {quoted(chosen)}."
        )
    return tuple(map(parse_trumps, chosen))
