"""Everything else that the organiser can do, each with its line in the log.

A change to who is here is from the next hand, or with `now` from the current one. On paper,
`after` names an earlier hand instead.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from oddtrick.app.drives import demonstration
from oddtrick.app.drives.live_drive import TRIAL, Change, LiveDrive
from oddtrick.app.drives.new_drive import (
    ChosenDriveSettings,
    DriveWrite,
    NewPlayers,
    parse_category,
    parse_players,
    parse_text,
)
from oddtrick.app.drives.store import event_for
from oddtrick.app.drives.wording import change_in_words, format_score, trumps_in_words
from oddtrick.app.errors import Conflict
from oddtrick.app.protocols import Event
from oddtrick.drive import corrections, paper, people, prizes, progress, result, scoring
from oddtrick.drive.score_cards import in_figures
from oddtrick.drive.seating import Side
from oddtrick.drive.state import Drive, HandTimer
from oddtrick.rules.cards import parse_trumps
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError, quoted

# Required of a change that a double click would take twice as far.
VersionSeen: TypeAlias = Annotated[int, Meta(description="the drive's, as you last read it")]


class OrganiserRequest(DriveWrite, kw_only=True):
    """`version` and `hand` say what the organiser saw, and must still be so."""

    version: int | UnsetType = UNSET
    hand: int | UnsetType = UNSET

    def event(self, live: LiveDrive, now: float) -> Event | None:
        self.require_allowed(live)
        return event_for(live, self.apply(live, now))

    def require_allowed(self, live: LiveDrive) -> None:
        if self.version not in (UNSET, live.version) or self.hand not in (UNSET, live.drive.number):
            raise Conflict("The drive has changed since you last looked, so that was not done.")
        # In a deleted drive, the last change was the deletion: so undoing it is allowed.
        is_reversal = isinstance(self, UndoDriveChange) and live.purpose != TRIAL
        if not (is_reversal or isinstance(self, DiscardDrive | RestoreDrive)):
            live.require_changeable()

    def apply(self, live: LiveDrive, now: float) -> Change:
        raise NotImplementedError


class MoveRoomOn(OrganiserRequest):
    def apply(self, live: LiveDrive, now: float) -> Change:
        """A second press finds the new hand's scores missing. On paper, only `hand` can tell."""
        if live.drive.settings.paper and self.hand is UNSET and self.version is UNSET:
            raise OddtrickError("On paper, send hand: the one that has just been played.")
        return move_on_change(live, live.drive, now)


def move_on_change(live: LiveDrive, drive: Drive, now: float) -> Change:
    drive = progress.moved_on(drive, live.chance(f"trumps {drive.number + 1}"))
    if drive.finished:
        return Change(drive, f"Finished, after hand {drive.number}.")
    text = f"Moved on to hand {drive.number}: {trumps_in_words(drive.current.trumps)}."
    return Change(drive if drive.at_interval else replace(drive, clock=HandTimer(now)), text)


class ChangeRequest(OrganiserRequest, tag_field="kind"):
    pass


class UndoDriveChange(ChangeRequest, tag="undo"):
    version: VersionSeen

    def event(self, live: LiveDrive, now: float) -> Event:
        self.require_allowed(live)
        kind = self.__struct_config__.tag
        step, words = (live.done, "Undone") if kind == "undo" else (live.undone, "Done again")
        if step is None:
            raise OddtrickError(f"There is nothing to {kind}.")
        return {"kind": kind, "text": f"{words}: {step.text}"}


class RedoDriveChange(UndoDriveChange, tag="redo"):
    pass


class TakeBackMoveOn(ChangeRequest, tag="take_back"):
    version: VersionSeen

    def apply(self, live: LiveDrive, now: float) -> Change:
        old, drive = live.drive, progress.taken_back(live.drive)
        if old.finished:
            return Change(drive, f"Went back to hand {drive.number}, from the finish.")
        count = len(old.current.scores)
        scores = "score" if count == 1 else f"{count} scores"
        lost = f", and set aside its {scores}" if count else ""
        return Change(drive, f"Took back the move on to hand {old.number}{lost}.")


class FinishDrive(ChangeRequest, tag="finish"):
    after: int | UnsetType = UNSET

    def apply(self, live: LiveDrive, now: float) -> Change:
        last = live.drive.number if self.after is UNSET else live.drive.checked_hand(self.after)
        return Change(progress.finished_early(live.drive, last), f"Finished, after hand {last}.")


class SkipHands(ChangeRequest, tag="skip"):
    to: int

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive = live.drive
        if not drive.settings.paper:
            raise OddtrickError("Hands can be skipped only when the drive is scored on paper.")
        if not drive.number < self.to <= drive.settings.hands:
            raise OddtrickError(f"to must be a hand that is still to come, not {quoted(self.to)}.")
        while drive.number < self.to:
            drive, text = move_on_change(live, drive, now)
        return Change(drive, text)


class ClearScore(ChangeRequest, tag="clear"):
    table: int

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, table = live.drive, live.drive.checked_table(live.drive.number, self.table)
        old = format_score(drive.current.scores.get(table, 0))
        text = f"Hand {drive.number}, table {table}: {old} rubbed out."
        return Change(scoring.scored(drive, drive.number, table, None), text)


class CutLevelRound(ChangeRequest, tag="cut"):
    table: int
    winners: Side

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, table = live.drive, live.drive.checked_table(live.drive.number, self.table)
        names = drive.names(drive.current.seating.table(table).pair(self.winners))
        text = f"Hand {drive.number}, table {table}: {names} won the cut."
        return Change(scoring.with_cut(drive, table, self.winners), text)


class SayWhoMoved(ChangeRequest, tag="went"):
    after: int
    table: int
    winners: Side

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, number = live.drive, live.drive.checked_hand(self.after)
        table = drive.checked_table(number, self.table)
        corrected = corrections.with_movers_corrected(drive, number, table, self.winners)
        names = drive.names(drive.hand(number).seating.table(table).pair(self.winners))
        same = self.winners == drive.hand(number).went[table]
        outcome = "The seats stand" if same else "Later seats and scores were changed to match"
        text = f"After hand {number}, {names} were taken as table {table}'s winners. {outcome}."
        return Change(corrected, text)


class SwapPlayers(ChangeRequest, tag="swap"):
    player: int
    other: int
    in_hand: int | UnsetType = UNSET

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive = live.drive
        number = drive.number if self.in_hand is UNSET else drive.checked_hand(self.in_hand)
        one, other = drive.checked_player(self.player), drive.checked_player(self.other)
        partners = drive.settings.in_pairs and other not in drive.settings.party_of(one)
        words = f"{drive.names([one, other])} changed places{', with their partners' * partners}"
        return Change(corrections.swapped(drive, number, one, other), f"Hand {number}: {words}.")


class RenamePlayer(ChangeRequest, tag="rename"):
    player: int
    name: str

    def apply(self, live: LiveDrive, now: float) -> Change:
        player = live.drive.checked_player(self.player)
        drive = people.renamed(live.drive, player, parse_text("A name", self.name))
        old, new = live.drive.names([player]), drive.names([player])
        return Change(drive, f"The card of {old} now has the name {new}.")


class SetPrizeCategory(ChangeRequest, tag="category"):
    player: int
    category: str | None = None

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, category = live.drive, parse_category(self.category)
        party = drive.settings.party_of(drive.checked_player(self.player))
        text = f"The prize category of {drive.names(party)} is now {category or 'none'}."
        return Change(drive.with_players(party, category=category), text)


class EnterHalfTotal(ChangeRequest, tag="total"):
    player: int
    half: Literal[1, 2]
    total: Annotated[int | float | None, Meta(description="a number, or null to empty it")]

    def apply(self, live: LiveDrive, now: float) -> Change:
        player, half = live.drive.checked_player(self.player), self.half - 1
        drive = paper.with_half_total(live.drive, player, half, self.total)
        old, new = (d.players[player].paper_halves[half] for d in (live.drive, drive))
        words = "rubbed out" if new is None else in_figures(new)
        if old is not None:
            words = f"{in_figures(old)} {'' if new is None else 'changed to '}{words}"
        names = drive.names(drive.settings.party_of(player))
        return Change(drive, f"{names}, {paper.HALF_NAMES[half]}: {words}.")


class CutForPrize(ChangeRequest, tag="prize_cut"):
    prize: str
    category: str = ""
    winner: int | UnsetType = UNSET

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive = live.drive
        if live.result.doubts:
            raise OddtrickError(f"No prize can be cut for yet. {live.result.doubts[0].text}")
        tie = prizes.tie_for(drive, live.result.awards, self.prize, self.category)
        if self.winner is UNSET:
            winner, how = Chance(None, "cut").choice(tie.tied), "the computer's cut"
        else:
            winner, how = drive.checked_player(self.winner), "the cut"
        title = prizes.PRIZES[tie.prize].title + (tie.category and f" ({tie.category})")
        text = f"{title}: {drive.names(drive.settings.party_of(winner))} won {how}."
        return Change(prizes.with_prize_cut(drive, tie, winner), text)


class AcceptDoubts(ChangeRequest, tag="accept"):
    def apply(self, live: LiveDrive, now: float) -> Change:
        doubts = live.result.doubts
        text = f"The result was accepted as it stands. {' '.join(doubt.text for doubt in doubts)}"
        return Change(result.with_doubts_accepted(live.drive, doubts), text)


class SetHandTrumps(ChangeRequest, tag="trumps"):
    trumps: Annotated[str, Meta(description="S, H, D, C or NT")]

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, trumps = live.drive, parse_trumps(self.trumps)
        text = f"Hand {drive.number} changed to {trumps_in_words(trumps)}."
        return Change(drive.with_hand(drive.number, trumps=trumps), text)


class ChangeDriveSettings(ChangeRequest, tag="settings"):
    settings: ChosenDriveSettings

    def apply(self, live: LiveDrive, now: float) -> Change:
        chance = live.chance(f"trumps {live.drive.number}")
        drive = progress.with_settings(live.drive, self.settings.chosen(), chance)
        return Change(drive, change_in_words(live.drive.settings, drive.settings))


class RunHandTimer(ChangeRequest, tag="timer"):
    action: Literal["start", "pause", "resume"]

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, action = live.drive, self.action
        drive.require_unfinished()
        spent = drive.clock.seconds_at(now) if drive.clock and action != "start" else 0
        clock = HandTimer(None if action == "pause" else now, spent)
        what = "interval ended" if drive.at_interval else f"timer was {action.rstrip('e')}ed"
        return Change(replace(drive, clock=clock), f"The {what}.")


class MakeUpScores(ChangeRequest, tag="make_up"):
    def apply(self, live: LiveDrive, now: float) -> Change:
        return demonstration.make_up(live)


class DiscardDrive(ChangeRequest, tag="discard"):
    def apply(self, live: LiveDrive, now: float) -> Change:
        return Change(replace(live.drive, discarded=True), "The drive was deleted.")


class RestoreDrive(ChangeRequest, tag="restore"):
    def apply(self, live: LiveDrive, now: float) -> Change:
        return Change(replace(live.drive, discarded=False), "The drive was restored.")


class AttendanceChange(ChangeRequest, kw_only=True):
    now: bool = False
    after: int | UnsetType = UNSET

    def taking_effect(self, drive: Drive, players: Sequence[int], words: str) -> Change:
        if self.after is UNSET:
            return _from_this_hand_or_next(drive, players, words, self.now)
        people.require_room(drive)
        if self.now or not 0 <= self.after < drive.number:
            raise OddtrickError(f"Send either now, or after: a hand from 0 to {drive.number - 1}.")
        text = f"From hand {self.after + 1}: {words}."
        return Change(people.backdated(drive, players, self.after), text)

    def presence(self, drive: Drive, player: int, active: bool) -> Change:
        party = drive.settings.party_of(drive.checked_player(player))
        if self.after is UNSET:
            drive = people.with_presence(drive, party[0], active)
        else:  # it may have been recorded already, but too late
            drive = drive.with_players(party, active=active)
        words = f"{drive.names(party)} {'came back' if active else 'left'}"
        return self.taking_effect(drive, party, words)


class PlayersArrive(AttendanceChange, tag="arrive"):
    players: NewPlayers

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive = people.with_newcomers(live.drive, parse_players(self.players))
        newcomers = range(len(live.drive.players), len(drive.players))
        return self.taking_effect(drive, newcomers, f"{drive.names(newcomers)} joined")


class PlayerLeaves(AttendanceChange, tag="leave"):
    player: int

    def apply(self, live: LiveDrive, now: float) -> Change:
        return self.presence(live.drive, self.player, False)


class PlayerComesBack(AttendanceChange, tag="come_back"):
    player: int

    def apply(self, live: LiveDrive, now: float) -> Change:
        return self.presence(live.drive, self.player, True)


class ReplacePlayer(AttendanceChange, tag="replace"):
    player: int
    name: str

    def apply(self, live: LiveDrive, now: float) -> Change:
        old, new = live.drive.checked_player(self.player), len(live.drive.players)
        drive = people.replaced(live.drive, old, parse_text("A name", self.name))
        words = f"{drive.names([new])} replaced {drive.names([old])}"
        return self.taking_effect(drive, (old, new), words)


class PinPlayer(ChangeRequest, tag="pin"):
    player: int
    table: Annotated[int | None, Meta(description="a number, or null to let the player move again")]
    now: bool = False

    def apply(self, live: LiveDrive, now: float) -> Change:
        drive, table = live.drive, self.table
        party = drive.settings.party_of(drive.checked_player(self.player))
        if not drive.players[party[0]].active:
            raise OddtrickError(f"{drive.names(party)} left, and must come back first.")
        will = "move as usual"
        if table is not None:
            will = f"stay at table {drive.checked_table(drive.number, table)}"
        drive = people.pinned(drive, party[0], table)
        return _from_this_hand_or_next(drive, party, f"{drive.names(party)} will {will}", self.now)


def _from_this_hand_or_next(drive: Drive, players: Sequence[int], words: str, now: bool) -> Change:
    people.require_room(drive)
    drive.require_unfinished()
    if now:
        return Change(people.seated_now(drive, players), f"From hand {drive.number}: {words}.")
    if drive.number == drive.settings.hands:
        raise OddtrickError("This is the last hand, so there is no next one to change.")
    return Change(drive, f"From hand {drive.number + 1}: {words}.")


DriveChange: TypeAlias = (
    (UndoDriveChange | RedoDriveChange | TakeBackMoveOn | FinishDrive | SkipHands)
    | (ClearScore | CutLevelRound | SayWhoMoved | SwapPlayers | EnterHalfTotal | MakeUpScores)
    | (PlayersArrive | PlayerLeaves | PlayerComesBack | ReplacePlayer | PinPlayer | RenamePlayer)
    | (SetPrizeCategory | CutForPrize | AcceptDoubts)
    | (SetHandTrumps | ChangeDriveSettings | RunHandTimer | DiscardDrive | RestoreDrive)
)
