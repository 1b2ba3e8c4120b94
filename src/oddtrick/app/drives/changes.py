"""Everything else that the organiser can do, each with its line in the log."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from oddtrick.app.drives import attendance, demonstration
from oddtrick.app.drives.live_drive import TRIAL, Change, LiveDrive
from oddtrick.app.drives.new_drive import parse_category, parse_text, with_title_checked
from oddtrick.app.drives.scores import in_tricks
from oddtrick.app.drives.setting_words import change_in_words, trumps_in_words
from oddtrick.app.drives.store import event_for
from oddtrick.app.errors import Conflict
from oddtrick.app.protocols import Event
from oddtrick.drive import corrections, paper, people, prizes, progress, result, scoring
from oddtrick.drive.score_cards import in_figures
from oddtrick.drive.state import Clock, Drive, parse_side
from oddtrick.rules.cards import parse_trumps
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError, one_of, quoted

Given: TypeAlias = Mapping[str, Any]


def next_event(live: LiveDrive, given: Given, now: float) -> Event | None:
    """A second press finds the new hand's scores missing. On paper, only `hand` can tell."""
    drive = live.drive
    _require_as_seen(live, given)
    live.require_changeable()
    if drive.settings.paper and not {"hand", "version"} & set(given):
        raise OddtrickError("On paper, send hand: the one that has just been played.")
    return event_for(live, moving_on(live, drive, now))


def moving_on(live: LiveDrive, drive: Drive, now: float) -> Change:
    drive = progress.moved_on(drive, live.chance(f"trumps {drive.number + 1}"))
    if drive.finished:
        return Change(drive, f"Finished, after hand {drive.number}.")
    text = f"Moved on to hand {drive.number}: {trumps_in_words(drive.current.trumps)}."
    return Change(drive if drive.at_interval else replace(drive, clock=Clock(now)), text)


def change_event(live: LiveDrive, given: Given, now: float) -> Event | None:
    _require_as_seen(live, given)
    kind = one_of("kind of change", given.get("kind"), (*CHANGES, *REVERSALS))
    # In a deleted drive, the last change was the deletion: so undoing it is allowed.
    always_allowed = ("discard", "restore", *(() if live.purpose == TRIAL else REVERSALS))
    if kind not in always_allowed:
        live.require_changeable()
    fields = CHANGES[kind].fields if kind in CHANGES else ()
    for name in given:
        one_of(f"field of {kind}", name, ("kind", "version", "hand", *fields))
    # Done twice by a double click, these would go back twice as far.
    if kind in (*REVERSALS, "take_back") and "version" not in given:
        raise OddtrickError(f"{kind} needs version, from the drive as you last read it.")
    if kind in CHANGES:
        return event_for(live, CHANGES[kind].make(live, given, now))
    step = live.done if kind == "undo" else live.undone
    if step is None:
        raise OddtrickError(f"There is nothing to {kind}.")
    return {"kind": kind, "text": f"{REVERSALS[kind]}: {step.text}"}


def _require_as_seen(live: LiveDrive, given: Given) -> None:
    for name, value in (("version", live.version), ("hand", live.drive.number)):
        if type(seen := given.get(name, value)) is not int:
            raise OddtrickError(f"{name} must be a whole number, not {quoted(seen)}.")
        if seen != value:
            raise Conflict("The drive has changed since you last looked, so that was not done.")


def _take_back(live: LiveDrive, _: Given, __: float) -> Change:
    old, drive = live.drive, progress.taken_back(live.drive)
    if old.finished:
        return Change(drive, f"Went back to hand {drive.number}, from the finish.")
    count = len(old.current.scores)
    lost = f", and set aside its {'score' if count == 1 else f'{count} scores'}" if count else ""
    return Change(drive, f"Took back the move on to hand {old.number}{lost}.")


def _finish(live: LiveDrive, given: Given, _: float) -> Change:
    last = live.drive.parse_hand(given.get("after", live.drive.number))
    return Change(progress.finished_early(live.drive, last), f"Finished, after hand {last}.")


def _skip(live: LiveDrive, given: Given, now: float) -> Change:
    drive, to = live.drive, given.get("to")
    if not drive.settings.paper:
        raise OddtrickError("Hands can be skipped only when the drive is scored on paper.")
    if type(to) is not int or not drive.number < to <= drive.settings.hands:
        raise OddtrickError(f"to must be a hand that is still to come, not {quoted(to)}.")
    while drive.number < to:
        drive, text = moving_on(live, drive, now)
    return Change(drive, text)


def _clear(live: LiveDrive, given: Given, _: float) -> Change:
    drive = live.drive
    table = drive.parse_table(drive.number, given.get("table"))
    old = in_tricks(drive.current.scores.get(table, 0))
    text = f"Hand {drive.number}, table {table}: {old} rubbed out."
    return Change(scoring.scored(drive, drive.number, table, None), text)


def _cut(live: LiveDrive, given: Given, _: float) -> Change:
    drive, side = live.drive, parse_side(given.get("winners"))
    table = drive.parse_table(drive.number, given.get("table"))
    names = drive.names(drive.current.seating.table(table).pair(side))
    text = f"Hand {drive.number}, table {table}: {names} won the cut."
    return Change(scoring.with_cut(drive, table, side), text)


def _went(live: LiveDrive, given: Given, _: float) -> Change:
    drive, side = live.drive, parse_side(given.get("winners"))
    number = drive.parse_hand(given.get("after"))
    table = drive.parse_table(number, given.get("table"))
    corrected = corrections.really_went(drive, number, table, side)
    names = drive.names(drive.hand(number).seating.table(table).pair(side))
    same = side == drive.hand(number).went[table]
    outcome = "The seats stand" if same else "Later seats and scores were changed to match"
    text = f"After hand {number}, {names} were taken as table {table}'s winners. {outcome}."
    return Change(corrected, text)


def _swap(live: LiveDrive, given: Given, _: float) -> Change:
    drive = live.drive
    number = drive.parse_hand(given.get("in_hand", drive.number))
    both = [drive.parse_player(given.get(name)) for name in ("player", "other")]
    swapped = corrections.swapped(drive, number, *both)
    partners = drive.settings.in_pairs and both[1] not in drive.settings.party_of(both[0])
    text = f"Hand {number}: {drive.names(both)} changed places{', with their partners' * partners}."
    return Change(swapped, text)


def _rename(live: LiveDrive, given: Given, _: float) -> Change:
    player = live.drive.parse_player(given.get("player"))
    drive = people.renamed(live.drive, player, parse_text("A name", given.get("name")))
    old, new = live.drive.names([player]), drive.names([player])
    return Change(drive, f"The card of {old} now has the name {new}.")


def _category(live: LiveDrive, given: Given, _: float) -> Change:
    drive, category = live.drive, parse_category(given.get("category"))
    party = drive.settings.party_of(drive.parse_player(given.get("player")))
    text = f"The prize category of {drive.names(party)} is now {category or 'none'}."
    return Change(drive.with_players(party, category=category), text)


def _total(live: LiveDrive, given: Given, _: float) -> Change:
    player, half = live.drive.parse_player(given.get("player")), given.get("half")
    if type(half) is not int or half not in (1, 2) or "total" not in given:
        raise OddtrickError("Send half, 1 or 2, and total.")
    drive = paper.with_half_total(live.drive, player, half - 1, given["total"])
    old, new = (d.players[player].paper_halves[half - 1] for d in (live.drive, drive))
    words = "rubbed out" if new is None else in_figures(new)
    if old is not None:
        words = f"{in_figures(old)} {'' if new is None else 'changed to '}{words}"
    names = drive.names(drive.settings.party_of(player))
    return Change(drive, f"{names}, {paper.HALF_NAMES[half - 1]}: {words}.")


def _prize_cut(live: LiveDrive, given: Given, _: float) -> Change:
    drive = live.drive
    if live.result.doubts:
        raise OddtrickError(f"No prize can be cut for yet. {live.result.doubts[0].text}")
    tie = prizes.tie_for(drive, live.result.awards, given.get("prize"), given.get("category", ""))
    if "winner" in given:
        winner, how = drive.parse_player(given["winner"]), "the cut"
    else:
        winner, how = Chance(None, "cut").choice(tie.tied), "the computer's cut"
    title = prizes.PRIZES[tie.prize].title + (tie.category and f" ({tie.category})")
    text = f"{title}: {drive.names(drive.settings.party_of(winner))} won {how}."
    return Change(prizes.with_prize_cut(drive, tie, winner), text)


def _accept(live: LiveDrive, _: Given, __: float) -> Change:
    doubts = live.result.doubts
    text = f"The result was accepted as it stands. {' '.join(doubt.text for doubt in doubts)}"
    return Change(result.with_doubts_accepted(live.drive, doubts), text)


def _trumps(live: LiveDrive, given: Given, _: float) -> Change:
    drive, trumps = live.drive, parse_trumps(given.get("trumps"))
    text = f"Hand {drive.number} changed to {trumps_in_words(trumps)}."
    return Change(drive.with_hand(drive.number, trumps=trumps), text)


def _settings(live: LiveDrive, given: Given, _: float) -> Change:
    chosen = given.get("settings")
    if not isinstance(chosen, dict):
        raise OddtrickError(f"settings must map names to values, not {quoted(chosen)}.")
    chance = live.chance(f"trumps {live.drive.number}")
    drive = progress.with_settings(live.drive, with_title_checked(chosen), chance)
    return Change(drive, change_in_words(live.drive.settings, drive.settings))


def _timer(live: LiveDrive, given: Given, now: float) -> Change:
    drive, action = live.drive, one_of("action", given.get("action"), ("start", "pause", "resume"))
    drive.require_unfinished()
    spent = drive.clock.seconds_at(now) if drive.clock and action != "start" else 0
    clock = Clock(None if action == "pause" else now, spent)
    what = "The interval ended" if drive.at_interval else f"The timer was {action.rstrip('e')}ed"
    return Change(replace(drive, clock=clock), f"{what}.")


def _discard(live: LiveDrive, given: Given, _: float) -> Change:
    discarded = given["kind"] == "discard"
    text = "The drive was deleted." if discarded else "The drive was restored."
    return Change(replace(live.drive, discarded=discarded), text)


class Kind(NamedTuple):
    make: Callable[[LiveDrive, Given, float], Change]
    fields: tuple[str, ...] = ()


REVERSALS = {"undo": "Undone", "redo": "Done again"}
CHANGES = {
    "take_back": Kind(_take_back),
    "finish": Kind(_finish, ("after",)),
    "skip": Kind(_skip, ("to",)),
    "clear": Kind(_clear, ("table",)),
    "cut": Kind(_cut, ("table", "winners")),
    "went": Kind(_went, ("after", "table", "winners")),
    "swap": Kind(_swap, ("player", "other", "in_hand")),
    "arrive": Kind(attendance.arrive, ("players", "now", "after")),
    "leave": Kind(attendance.leave, ("player", "now", "after")),
    "come_back": Kind(attendance.come_back, ("player", "now", "after")),
    "replace": Kind(attendance.replace, ("player", "name", "now", "after")),
    "pin": Kind(attendance.pin, ("player", "table", "now")),
    "rename": Kind(_rename, ("player", "name")),
    "category": Kind(_category, ("player", "category")),
    "total": Kind(_total, ("player", "half", "total")),
    "prize_cut": Kind(_prize_cut, ("prize", "category", "winner")),
    "accept": Kind(_accept),
    "trumps": Kind(_trumps, ("trumps",)),
    "settings": Kind(_settings, ("settings",)),
    "timer": Kind(_timer, ("action",)),
    "make_up": Kind(demonstration.make_up),
    "discard": Kind(_discard),
    "restore": Kind(_discard),
}
