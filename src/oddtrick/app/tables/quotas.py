"""How much can be added to a table's log, so that nobody can make it slow to read."""

from oddtrick.app.errors import TooMany
from oddtrick.app.tables.table import Table
from oddtrick.rules.seats import Seat

# In one deal
HINTS_PER_SEAT = 200
TAKE_BACKS_PER_SEAT = 10  # asked for or made, at a shared table
PRACTICE_TAKE_BACKS = 200
CHANGES_PER_SEAT = 30
CHANGES_OF_LEVEL = 100
# A deal is about 55 events. Loading a table reads the whole of its current match.
EVENTS_PER_MATCH = 20_000
EVENTS_PER_TABLE = 200_000


def check_hint(table: Table, seat: Seat) -> None:
    _check(len(table.steps_by(seat, "hint")), HINTS_PER_SEAT, "have {} hints")


def check_levels(table: Table) -> None:
    _check(len(table.steps_of("levels")), CHANGES_OF_LEVEL, "change the levels {} times")


def check_shuffle(table: Table) -> None:
    """A deal that has begun can always be finished."""
    long_match = table.version - table.match_began >= EVENTS_PER_MATCH and not table.game.winners
    if long_match or table.version >= EVENTS_PER_TABLE:
        raise TooMany("This table has had as many deals as it can hold. Start a new one.", None)


def take_back_refusal(table: Table, seat: Seat) -> TooMany | None:
    most = PRACTICE_TAKE_BACKS if table.is_practice else TAKE_BACKS_PER_SEAT
    # One that was agreed to has both kinds of event, and follows the last consent.
    consents = {step.version for step in table.steps_of("consent")}
    unasked = [
        step for step in table.steps_by(seat, "take_back") if step.version - 1 not in consents
    ]
    asked = len(table.steps_by(seat, "ask_back")) + len(unasked)
    return _refusal(asked, most, "ask for {} take-backs")


def seat_change_refusal(table: Table, seat: Seat) -> TooMany | None:
    return _refusal(len(table.steps_by(seat, "seat")), CHANGES_PER_SEAT, "change a seat {} times")


def return_refusal(table: Table, seat: Seat) -> TooMany | None:
    """Returns are counted apart, or a host could keep someone out by changing their stand-in."""
    returns = sum(
        bool(step.players[seat].stand_in and not step.event["player"]["stand_in"])
        for step in table.steps_by(seat, "seat")
    )
    return _refusal(returns, CHANGES_PER_SEAT, "take your seat back {} times")


def removal_refusal(table: Table, seat: Seat) -> TooMany | None:
    """So are removals, or a guest could use the seat's changes up and stay."""
    removals = sum("invitation" in step.event for step in table.steps_by(seat, "seat"))
    return _refusal(removals, CHANGES_PER_SEAT, "remove a guest from a seat {} times")


def _check(done: int, most: int, act: str) -> None:
    if refusal := _refusal(done, most, act):
        raise refusal


def _refusal(done: int, most: int, act: str) -> TooMany | None:
    if done < most:
        return None
    return TooMany(f"You can {act.format(most)} in one deal, and no more.", None)
