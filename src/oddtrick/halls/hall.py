"""A drive, derived from its events.

Events are stored as they are, so each kind must stay readable for good:

    start    patch, secret, purpose   the drive as it was set up; see `drive/patches.py`
             level                    if present: a trial drive's bots'
    change   patch
    undo                              puts back the state before the last change
    redo                              and reverses that

Each also has `text`, its line in the log; `at`, in seconds since 1970; and, if a table's phone
made it, `table`.
"""

import hmac
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from oddtrick.drive.evening import Drive
from oddtrick.drive.patches import BLANK, patched
from oddtrick.drive.prizes import is_final
from oddtrick.drive.score_cards import ScoreCard, byes_by_hand, score_cards, standings
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError
from oddtrick.storage.table_log import Event

EVENING, DEMONSTRATION, TRIAL = "evening", "demonstration", "trial"


class Change(NamedTuple):
    drive: Drive  # as it leaves it
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    """A change that can be undone or redone, on a stack of them."""

    drive: Drive  # on its far side
    text: str
    below: "Step | None"


@dataclass(frozen=True, eq=False)
class Hall:
    id: str
    secret: str  # every token comes from it
    purpose: str
    began: float
    drive: Drive
    level: str = ""  # of a trial drive's bots
    version: int = 1
    done: Step | None = None
    undone: Step | None = None

    @classmethod
    def start(cls, drive_id: str, event: Event) -> "Hall":
        drive = patched(BLANK, event["patch"])
        level = event.get("level", "")
        return cls(drive_id, event["secret"], event["purpose"], event["at"], drive, level)

    def after(self, event: Event) -> "Hall":
        done, undone = self.done, self.undone
        match event["kind"]:
            case "change":
                drive = patched(self.drive, event["patch"])
                done, undone = Step(self.drive, event["text"], done), None
            case "undo" if done:
                drive, undone, done = done.drive, Step(self.drive, done.text, undone), done.below
            case "redo" if undone:
                drive, done, undone = (
                    undone.drive,
                    Step(self.drive, undone.text, done),
                    undone.below,
                )
            case kind:
                raise OddtrickError(f"An event of kind {kind!r} makes no sense here.")
        return replace(self, drive=drive, version=self.version + 1, done=done, undone=undone)

    @cached_property
    def cards(self) -> dict[int, ScoreCard]:
        return score_cards(self.drive)

    @cached_property
    def ranks(self) -> dict[int, int]:
        """By player, from the top."""
        return {card.player: rank for rank, card in standings(self.drive, self.cards)}

    @cached_property
    def byes(self) -> list[frozenset[int]]:
        return byes_by_hand(self.drive)

    @property
    def is_final(self) -> bool:
        return is_final(self.drive, self.cards)

    @property
    def is_lasting(self) -> bool:
        return self.purpose == EVENING and not self.drive.discarded

    def require_changeable(self) -> None:
        if self.drive.discarded:
            raise OddtrickError("This drive has been deleted. Bring it back to change it.")
        if self.purpose == TRIAL:
            raise OddtrickError("A trial drive is scored as it is played, and cannot be changed.")

    def summary(self) -> dict[str, Any]:
        drive = self.drive
        return {
            "title": drive.settings.title,
            "purpose": self.purpose,
            "began": self.began,
            "player_count": len(drive.active),
            "hand": drive.number,
            "hands": drive.settings.hands,
            "finished": drive.finished,
            "discarded": drive.discarded,
        }

    def signature(self, purpose: str) -> str:
        return hmac.new(self.secret.encode(), purpose.encode(), "sha256").hexdigest()

    def chance(self, purpose: str) -> Chance:
        """The same draws each time, so that taking a move back does not draw other trumps."""
        return Chance(int(self.signature("chance"), 16), purpose)
