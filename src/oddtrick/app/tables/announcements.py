"""Words for what people do at a table besides play. They name seats, and never people."""

from oddtrick.app.levels import label
from oddtrick.app.tables.players import OPEN, PERSON, Player, stored_player
from oddtrick.app.tables.table import TIMER, Step
from oddtrick.coach.speaker import Speaker, seat_name
from oddtrick.coach.wording import sentences
from oddtrick.rules.seats import Seat

ABANDONED = "That deal was abandoned, and does not score."
DEALT_AGAIN = "The seats changed, so the cards are dealt again: nobody has seen another's hand."


def of_take_back(speaker: Speaker, step: Step, *, shared: bool) -> str:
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


def of_seat_change(step: Step, reader: Player | None) -> str:
    seat, new = step.event["seat"], stored_player(step.event["player"])
    name, old = seat_name(seat), step.players[seat]
    mine = reader is not None and new.token_hash == reader.token_hash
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


def of_timer(speaker: Speaker, seat: Seat) -> str:
    return f"Time ran out, so the computer moved for {speaker.name(seat)}."
