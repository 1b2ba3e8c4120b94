"""What the organiser chooses for an evening."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from oddtrick.drive.movements import FIXED_PAIRS, MOVEMENTS
from oddtrick.rules.cards import parse_trumps
from oddtrick.rules.errors import OddtrickError, one_of, quoted
from oddtrick.rules.options import choice, flag, number

TRICKS = 13
HALF_THE_TRICKS = TRICKS / 2
MOST_HANDS = 60
DRAWN, OWN_AVERAGE = "drawn", "own_average"
CUT, SHARE = "cut", "share"
PRIZES = ("top", "second", "third", "halves", "booby")  # in the order that they are given


class Settings(NamedTuple):
    title: str = "Whist drive"
    hands: int = 24
    interval: int = 12  # the last hand of the first half
    movement: str = "winners_up"
    hands_per_round: int = 1
    trump_schedule: tuple[str, ...] | str = ("H", "D", "S", "C")  # or DRAWN
    bye_score: float | str = HALF_THE_TRICKS  # or OWN_AVERAGE
    prizes: tuple[str, ...] = ("top", "halves", "booby")
    tie_break: str = CUT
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


_OPTIONS = (
    number("hands", None, 1, MOST_HANDS),
    number("interval", None, 1, MOST_HANDS),
    number("hands_per_round", None, 1, 8),
    number("timer", None, 0, 60),
    choice("movement", *MOVEMENTS),
    choice("bye_score", HALF_THE_TRICKS, OWN_AVERAGE),
    choice("tie_break", CUT, SHARE),
    flag("paper"),
)


def changed_settings(settings: Settings, given: Mapping[str, Any], hand: int = 1) -> Settings:
    """The title is taken as it is. The interval follows the length, until the room reaches it."""
    for name in given:
        one_of("setting", name, Settings._fields)
    values = dict(given)
    values |= {o.name: o.parse(given[o.name]) for o in _OPTIONS if o.name in given}
    if "trump_schedule" in given:
        values["trump_schedule"] = _schedule(given["trump_schedule"])
    if "prizes" in given:
        values["prizes"] = _prizes(given["prizes"])
    new = settings._replace(**values)
    if "interval" not in given and _halfway(new) != _halfway(settings):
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


def _schedule(given: object) -> tuple[str, ...] | str:
    if given == DRAWN:
        return DRAWN
    if not isinstance(given, list) or not 1 <= len(given) <= MOST_HANDS:
        raise OddtrickError(
            f'trump_schedule must be "{DRAWN}", or a list of 1 to {MOST_HANDS} of '
            f"S, H, D, C and NT, not {quoted(given)}."
        )
    return tuple(map(parse_trumps, given))


def _prizes(given: object) -> tuple[str, ...]:
    if not isinstance(given, list):
        raise OddtrickError(f"prizes must be a list, not {quoted(given)}.")
    chosen = {one_of("prize", prize, PRIZES) for prize in given}
    return tuple(prize for prize in PRIZES if prize in chosen)
