"""One event as one viewer may see it: frames, which the page shows at its own pace."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import UNSET

from oddtrick.app.levels import label
from oddtrick.app.scenes.scene import Frame, FrameKind, FrameRemark, MoveFigure
from oddtrick.app.tables.coaching import card_to_check, signal_in, word_on_move
from oddtrick.app.tables.players import OPEN, PERSON, Player, stored_player
from oddtrick.app.tables.table import TIMER, TableStep, appraisal_in
from oddtrick.app.tables.viewer import Viewer
from oddtrick.bots.claims import result_is_certain
from oddtrick.coach.coaches import coach_for, hint_in_both_wordings
from oddtrick.coach.commentary import Coach, Remark
from oddtrick.coach.estimates import verdict
from oddtrick.coach.speaker import Speaker, Voice, seat_name
from oddtrick.coach.wording import sentences
from oddtrick.rules.deal import PLAY
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import moves_of
from oddtrick.rules.view import SeatView

MOMENTS = {"deal": "The deal", "result": "The score"}
ABANDONED = "That deal was abandoned, and does not score."
DEALT_AGAIN = "The seats changed, so the cards are dealt again: nobody has seen another's hand."


class UndrawnFrame(NamedTuple):
    """Its scene is left to be drawn, as a page that is catching up needs only the last."""

    frame: Frame
    coach: Coach
    held: bool


def frames_of(viewer: Viewer, step: TableStep) -> Iterator[UndrawnFrame]:
    table, event, coach = viewer.table, step.event, viewer.coach(step.after)
    earlier = viewer.coach(step.before) if event["kind"] == "move" else coach
    before, access = earlier.view, viewer.access
    mine = access is not None and access.did(step)
    checkable = bool(access and mine and card_to_check(access, step, earlier))

    def frame(
        kind: FrameKind, *remarks: Remark, held: bool = False, when: str = "", **more: Any
    ) -> UndrawnFrame:
        when = when or MOMENTS.get(kind) or coach.moment(before if kind == "move" else coach.view)
        said = [FrameRemark(*remark) for remark in remarks]
        return UndrawnFrame(Frame(step.version, kind, mine, when, said, None, **more), coach, held)

    match event["kind"]:
        case "game" if moves_of(step.after):
            yield frame("deal", Remark("deal", _resumed_deal_note(coach)))
        case "game" | "deal":
            # The goal is put to someone who plays.
            remarks = [r for r in coach.opening_remarks() if viewer.access or r.kind != "goal"]
            yield frame("deal", *remarks)
        case "abandon":
            why = ABANDONED if table.is_practice else DEALT_AGAIN
            yield frame("deal", Remark("note", why), Remark("deal", coach.dealt()))
        case "move":
            said, remarks = _move_told(viewer, step, earlier, coach)
            ends_trick = len(coach.view.past_tricks) > len(before.past_tricks)
            won = sentences(coach.trick_won(coach.view.past_tricks[-1])) if ends_trick else None
            faulted = any(remark.kind == "mistake" for remark in remarks)
            undoable = mine and table.allows.take_backs and not step.after.deal_over
            certain = _certainty_notes(viewer, step, coach.view)
            yield frame(
                "move",
                *remarks,
                *(() if ends_trick else certain),
                held=ends_trick,
                announcement=said,
                winner=won,
                # A bid or a discard is easily mis-tapped, and decides the whole deal.
                regrettable=undoable and (faulted or before.phase != PLAY),
                checkable=checkable or UNSET,
                brisk="brisk" in event or bool(viewer.seat and coach.is_out(viewer.seat)),
            )
            if outcome := coach.view.outcome:
                text = sentences(coach.headline(outcome), coach.reckoning(outcome))
                yield frame("result", Remark("score", text))
            elif ends_trick:
                yield frame("gather", *certain)
        case "take_back" | "ask_back" | "consent" | "withdraw" as kind:
            note = _take_back_note(coach, step, shared=not table.is_practice)
            yield frame("take_back" if kind == "take_back" else "seat", Remark("note", note))
        case "hint" if mine and "appraisal" in event:
            summary, listing, figures = verdict(coach, appraisal_in(event))
            remarks = [Remark("expert", summary), Remark("figures", listing)]
            yield frame("expert", *remarks, figures=[MoveFigure(*figure) for figure in figures])
        case "hint" if mine:
            hint = hint_in_both_wordings(coach.view, event.get("level", "steady"), viewer.people)
            yield frame(
                "hint", Remark("hint", hint.text), hint=hint.move, checkable=checkable or UNSET
            )
        case "seat" if not _is_before_play(step):
            person = table.players[viewer.seat] if viewer.seat else None
            yield frame("seat", Remark("note", _seat_change_note(step, person)), when="The table")
        case "seat" | "levels":
            yield frame("seat")


def _is_before_play(step: TableStep) -> bool:
    """Word of who came before play began would take the place of the remarks on the deal."""
    return not step.after.deal_over and any(p.kind == OPEN for p in step.players.values())


def _resumed_deal_note(coach: Coach) -> str:
    """How a deal stands that the table did not see begin."""
    view = coach.view
    if view.outcome:
        return sentences("this deal is already over", coach.headline(view.outcome))
    if view.phase != PLAY:
        return sentences(f"the deal goes on from before the first {coach.TRICK}")
    return sentences(
        f"the deal goes on from {coach.TRICK} {len(view.past_tricks) + 1}", coach.trumps_are()
    )


def _move_told(
    viewer: Viewer, step: TableStep, earlier: Coach, coach: Coach
) -> tuple[str, list[Remark]]:
    """The move's announcement, and the remarks on it."""
    table, access, before = viewer.table, viewer.access, earlier.view
    seat, by = step.event["seat"], step.event.get("by")
    # A move that was made for the viewer is their seat's, and is not put down to "you".
    for_viewer = by and coach.is_listener(seat)
    teller = coach_for(coach.view, Voice.BY_NAME, viewer.people) if for_viewer else coach
    said = teller.announcement(before)
    remarks = [
        remark
        for remark in (coach if before.phase == PLAY else teller).remarks(before)
        if remark.kind != "cheer" or not _cheered_before(viewer, step.version)
    ]
    if by == TIMER:
        remarks.insert(
            0, Remark("note", f"Time ran out, so the computer moved for {coach.name(seat)}.")
        )
    elif teller is not coach:
        said = sentences("the computer moves for you", said)
    if access and table.allows.hints and (signal := signal_in(table, coach, earlier)):
        remarks.insert(0, signal)
    if access and (table.allows.hints or table.game.deal_over) and access.did(step):
        remarks[:0] = word_on_move(viewer, access, step, earlier)
    return said, remarks


def _cheered_before(viewer: Viewer, version: int) -> bool:
    return any(
        viewer.coach(step.after).cheer()
        for step in viewer.table.steps
        if step.version < version and step.after.tricks != step.before.tricks
    )


def _certainty_notes(viewer: Viewer, step: TableStep, view: SeatView) -> list[Remark]:
    """Says why the rest can be played out, the first time that it can."""
    if not viewer.table.is_practice or "brisk" in step.event or not result_is_certain(view):
        return []
    earlier = (viewer.view(s.after) for s in viewer.table.steps if s.version < step.version)
    if any(map(result_is_certain, earlier)):
        return []
    return [Remark("note", "The result is certain now, so the computer can play out the rest.")]


def _take_back_note(speaker: Speaker, step: TableStep, *, shared: bool) -> str:
    """A take-back, a request for one, or what became of that."""
    seat = step.event["seat"]
    match step.event:
        case {"kind": "ask_back"}:
            return sentences(f"{speaker.does(seat, 'ask')} to take back {_own(speaker, seat)} move")
        case {"kind": "withdraw"}:
            return sentences(f"{speaker.does(seat, 'withdraw')} the request for a take-back")
        case {"kind": "consent"} if step.event.get("by") == TIMER:
            return sentences(f"{speaker.name(seat)} did not answer, which counts as a yes")
        case {"kind": "consent", "agrees": True}:
            return sentences(f"{speaker.does(seat, 'agree')} to the take-back")
        case {"kind": "consent", "refused": asker}:
            no = f"{speaker.does(seat, 'say')} no, so {speaker.whose(asker)} move stands"
            return sentences(no)
    took = f"{speaker.name(seat)} took back {_own(speaker, seat)} move"
    return sentences(took, "play goes on from there" if shared else "")


def _own(speaker: Speaker, seat: Seat) -> str:
    return "your last" if speaker.is_listener(seat) else "their last"


def _seat_change_note(step: TableStep, person: Player | None) -> str:
    """It names seats, and never people."""
    seat, new = step.event["seat"], stored_player(step.event["player"])
    name, old = seat_name(seat), step.players[seat]
    mine = person is not None and new.token_hash == person.token_hash
    if new.kind == OPEN:
        return f"{name}'s seat is open."
    if new.kind != PERSON:
        return f"The computer takes {name}'s seat, at the {label(new.kind)} level."
    if new.stand_in:
        whom = "you" if mine else name
        return f"The computer is playing for {whom}, at the {label(new.stand_in)} level."
    if old.kind == PERSON:
        return "You are playing again." if mine else f"{name} is playing again."
    return f"{'You take' if mine else 'Someone takes'} {name}'s seat."
