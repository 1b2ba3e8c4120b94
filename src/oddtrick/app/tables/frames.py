"""One event as one reader may see it: frames, which the page shows at its own pace."""

from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables import announcements
from oddtrick.app.tables.players import OPEN
from oddtrick.app.tables.table import TIMER, Step, appraisal_in
from oddtrick.app.tables.tally import mistake_in
from oddtrick.app.tables.viewer import Viewer
from oddtrick.bots.claims import result_is_certain
from oddtrick.coach.coaches import coach_for, hint_in_both_wordings
from oddtrick.coach.commentary import Coach, Remark
from oddtrick.coach.estimates import verdict
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import sentences
from oddtrick.rules.deal import PLAY
from oddtrick.rules.starting import moves_of
from oddtrick.rules.view import SeatView

MOMENTS = {"deal": "The deal", "result": "The score"}


class Frame(NamedTuple):
    """Its scene is left to be drawn, as a page that is catching up needs only the last."""

    fields: Json
    coach: Coach
    held: bool


def frames_of(viewer: Viewer, step: Step) -> Iterator[Frame]:
    table, event, coach = viewer.table, step.event, viewer.coach(step.after)
    before = viewer.view(step.before) if event["kind"] == "move" else coach.view
    mine = viewer.place is not None and viewer.place.did(step)

    def frame(kind: str, *remarks: Remark, held: bool = False, **more: object) -> Frame:
        fields = {
            "version": step.version,
            "kind": kind,
            "mine": mine,
            "when": MOMENTS.get(kind) or coach.moment(before if kind == "move" else coach.view),
            "remarks": [remark._asdict() for remark in remarks],
        }
        return Frame(fields | more, coach, held)

    match event["kind"]:
        case "game" if moves_of(step.after):
            yield frame("deal", Remark("deal", _taken_up(coach)))
        case "game" | "deal":
            # The goal is put to someone who plays.
            remarks = [r for r in coach.opening_remarks() if viewer.place or r.kind != "goal"]
            yield frame("deal", *remarks)
        case "abandon":
            why = announcements.ABANDONED if table.is_practice else announcements.DEALT_AGAIN
            yield frame("deal", Remark("note", why), Remark("deal", coach.dealt()))
        case "move":
            said, remarks = _move_told(viewer, step, before, coach)
            ends_trick = len(coach.view.past_tricks) > len(before.past_tricks)
            won = sentences(coach.trick_won(coach.view.past_tricks[-1])) if ends_trick else None
            faulted = any(remark.kind == "mistake" for remark in remarks)
            undoable = mine and table.allows.take_backs and not step.after.deal_over
            certain = _certainty(viewer, step, coach.view)
            yield frame(
                "move",
                *remarks,
                *(() if ends_trick else certain),
                held=ends_trick,
                announcement=said,
                winner=won,
                # A bid or a discard is easily mis-tapped, and decides the whole deal.
                regrettable=undoable and (faulted or before.phase != PLAY),
                brisk="brisk" in event or bool(viewer.seat and coach.is_out(viewer.seat)),
            )
            if outcome := coach.view.outcome:
                text = sentences(coach.headline(outcome), coach.reckoning(outcome))
                yield frame("result", Remark("score", text))
            elif ends_trick:
                yield frame("gather", *certain)
        case "take_back" | "ask_back" | "consent" | "withdraw" as kind:
            note = announcements.of_take_back(coach, step, shared=not table.is_practice)
            yield frame(kind if kind == "take_back" else "seat", Remark("note", note))
        case "hint" if mine and "appraisal" in event:
            summary, listing, figures = verdict(coach, appraisal_in(event))
            remarks = [Remark("expert", summary), Remark("figures", listing)]
            yield frame("expert", *remarks, figures=[figure._asdict() for figure in figures])
        case "hint" if mine:
            hint = hint_in_both_wordings(coach.view)
            yield frame("hint", Remark("hint", hint.text), hint=hint.move)
        case "seat" if not _gathering(step):
            person = table.players[viewer.seat] if viewer.seat else None
            yield frame(
                "seat", Remark("note", announcements.of_seat_change(step, person)), when="The table"
            )
        case "seat" | "levels":
            yield frame("seat")


def _gathering(step: Step) -> bool:
    """Word of who came before play began would take the place of the remarks on the deal."""
    return not step.after.deal_over and any(p.kind == OPEN for p in step.players.values())


def _taken_up(coach: Coach) -> str:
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
    viewer: Viewer, step: Step, before: SeatView, coach: Coach
) -> tuple[str, list[Remark]]:
    """The move's announcement, and the remarks on it."""
    table, place = viewer.table, viewer.place
    seat, by = step.event["seat"], step.event.get("by")
    # A move that was made for the reader is their seat's, and is not put down to "you".
    teller = coach_for(coach.view, Voice.BY_NAME) if by and coach.is_listener(seat) else coach
    said = teller.announcement(before)
    remarks = [
        remark
        for remark in (coach if before.phase == PLAY else teller).remarks(before)
        if remark.kind != "cheer" or not _cheered_before(viewer, step.version)
    ]
    if by == TIMER:
        remarks.insert(0, Remark("note", announcements.of_timer(coach, seat)))
    elif teller is not coach:
        said = sentences("the computer moves for you", said)
    may_coach = table.allows.hints or table.game.deal_over
    if place and may_coach and place.did(step) and (mistake := mistake_in(place, step)):
        remarks.insert(0, Remark("mistake", mistake.text))
    return said, remarks


def _cheered_before(viewer: Viewer, version: int) -> bool:
    return any(
        viewer.coach(step.after).cheer()
        for step in viewer.table.steps
        if step.version < version and step.after.tricks != step.before.tricks
    )


def _certainty(viewer: Viewer, step: Step, view: SeatView) -> list[Remark]:
    """Says why the rest can be played out, the first time that it can."""
    if not viewer.table.is_practice or "brisk" in step.event or not result_is_certain(view):
        return []
    earlier = (viewer.view(s.after) for s in viewer.table.steps if s.version < step.version)
    if any(map(result_is_certain, earlier)):
        return []
    return [Remark("note", "The result is certain now, so the computer can play out the rest.")]
