"""A drive, derived from its events.

Events are stored as they are, so each kind must stay readable for good:

    start    patch, secret, purpose   the drive as it was set up; see `drive/patches.py`
             level                    if present: a trial drive's bots'
             opened                   if present: when the drive came here in a file
    change   patch
    undo                              puts back the state before the last change
    redo                              and reverses that
    key      name, token              replaces a key. It is no change to the drive, so is not undone

Each also has `text`, its line in the log; `at`, in seconds since 1970; `format`, which is 1 where
it is absent; and if they apply `table`, whose phone made it, and `request`, by which it is known
if it is sent again. A saved drive holds them too: see `drive_file.py` and `event_shapes.py`.
"""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from oddtrick.app.levels import STEADY, Level
from oddtrick.app.protocols import Event
from oddtrick.drive.outlook import Outlook, outlook_of
from oddtrick.drive.patches import BLANK, patched
from oddtrick.drive.result import FinalResult, result_of
from oddtrick.drive.score_cards import ScoreCard, byes_by_hand, score_cards, standings
from oddtrick.drive.state import Drive
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError

Purpose: TypeAlias = Literal["evening", "demonstration", "trial"]

REAL_DRIVE: Final = "evening"
DEMONSTRATION: Final = "demonstration"
TRIAL: Final = "trial"
EVENT_FORMAT = 2
REQUESTS_REMEMBERED = 2000  # twenty hands of the largest room


class DriveOrigin(Struct, kw_only=True):
    opened: float | None = None  # when it came here in a file, if it did


class DriveSummary(DriveOrigin):
    """It is stored beside the events, so that drives can be listed without reading them."""

    title: str
    purpose: Purpose
    began: float  # in seconds since 1970
    player_count: int
    hand: int
    hands: int
    finished: bool
    discarded: bool


class ListedDrive(DriveSummary):
    id: str
    changed_at: int


class Change(NamedTuple):
    drive: Drive  # as it leaves it
    text: str


class NewKey(NamedTuple):
    token: str
    request: str | None
    version: int


@dataclass(frozen=True, eq=False, repr=False)
class UndoStep:
    """A change that can be undone or redone, on a stack of them."""

    drive: Drive  # on its far side
    text: str
    below: "UndoStep | None"


@dataclass(frozen=True, eq=False)
class LiveDrive:
    id: str
    secret: str  # every first token comes from it
    purpose: Purpose
    began: float
    drive: Drive
    level: Level = STEADY  # of a trial drive's bots
    opened: float | None = None
    version: int = 1
    done: UndoStep | None = None
    undone: UndoStep | None = None
    new_keys: Mapping[str, NewKey] = field(default_factory=dict)  # by name, of those replaced
    requests: tuple[str, ...] = ()  # that have been carried out, from the latest

    @classmethod
    def start(cls, drive_id: str, event: Event) -> "LiveDrive":
        drive = patched(BLANK, event["patch"])
        level, opened = event.get("level", STEADY), event.get("opened")
        return cls(drive_id, event["secret"], event["purpose"], event["at"], drive, level, opened)

    def with_event(self, event: Event) -> "LiveDrive":
        drive, done, undone, keys = self.drive, self.done, self.undone, self.new_keys
        match event["kind"]:
            case "change":
                drive = _changed(self.drive, event)
                done, undone = UndoStep(self.drive, event["text"], done), None
            case "undo" if done:
                undone = UndoStep(drive, done.text, undone)
                drive, done = done.drive, done.below
            case "redo" if undone:
                done = UndoStep(drive, undone.text, done)
                drive, undone = undone.drive, undone.below
            case "key":
                new = NewKey(event["token"], event.get("request"), self.version + 1)
                keys = {**keys, event["name"]: new}
            case kind:
                raise OddtrickError(f"An event of kind {kind!r} makes no sense here.")
        requests = self.requests
        if "request" in event:
            requests = (event["request"], *requests[: REQUESTS_REMEMBERED - 1])
        return replace(
            self,
            drive=drive,
            version=self.version + 1,
            done=done,
            undone=undone,
            new_keys=keys,
            requests=requests,
        )

    @cached_property
    def cards(self) -> dict[int, ScoreCard]:
        return score_cards(self.drive)

    @cached_property
    def ranks(self) -> dict[int, int | None]:
        """By player, from the top."""
        return {card.player: rank for rank, card in standings(self.drive, self.cards)}

    @cached_property
    def byes(self) -> list[frozenset[int]]:
        return byes_by_hand(self.drive)

    @cached_property
    def result(self) -> FinalResult:
        return result_of(self.drive, self.cards)

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.drive, self.cards, in_doubt=bool(self.result.doubts))

    @property
    def is_lasting(self) -> bool:
        return self.purpose == REAL_DRIVE and not self.drive.discarded

    def require_changeable(self) -> None:
        if self.drive.discarded:
            raise OddtrickError("This drive has been deleted. Bring it back to change it.")
        if self.purpose == TRIAL:
            raise OddtrickError("A trial drive is scored as it is played, and cannot be changed.")

    def summary(self) -> DriveSummary:
        drive = self.drive
        return DriveSummary(
            title=drive.settings.title,
            purpose=self.purpose,
            began=self.began,
            opened=self.opened,
            player_count=len(drive.active),
            hand=drive.number,
            hands=drive.settings.hands,
            finished=drive.finished,
            discarded=drive.discarded,
        )

    def signature(self, purpose: str) -> str:
        return signed(self.secret, purpose)

    def chance(self, purpose: str) -> Chance:
        """The same draws each time, so that taking a move back does not draw other trumps."""
        return Chance(int(self.signature("chance"), 16), purpose)


def signed(secret: str, purpose: str) -> str:
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()


def _changed(drive: Drive, event: Event) -> Drive:
    """A drive that was finished in format 1 has had its prizes given out by the rules of the time.

    It keeps those rules until a card changes, or the finish is taken back.
    """
    changed = patched(drive, event["patch"])
    has_old_prize_rules = changed.finished and (
        "format" not in event
        or (drive.has_old_prize_rules and score_cards(changed) == score_cards(drive))
    )
    if has_old_prize_rules == changed.has_old_prize_rules:
        return changed
    return replace(changed, has_old_prize_rules=has_old_prize_rules)
