"""When a shared table has waited long enough for a seat that anyone may give it to a bot."""

from oddtrick.app.tables.players import OPEN, PERSON
from oddtrick.app.tables.table import SHOWING_SECONDS, TIMER, Table
from oddtrick.rules.seats import Seats

FAIR_WAIT_SECONDS = 60
GATHERING_SECONDS = 5 * 60  # before play starts, the host is probably sending the link
TIMED_OUT_MOVES = 2


def idle_seats(table: Table, now: float) -> Seats:
    """Those that hold play up, and have done for a fair wait: open seats, or a person's."""
    if table.is_practice:
        return ()
    waited = now - table.changed_at
    if table.waiting:
        fair = FAIR_WAIT_SECONDS if table.game.deal_over else GATHERING_SECONDS
        return tuple(s for s, p in table.players.items() if p.kind == OPEN and waited >= fair)
    if table.turn is None or table.kind_to_move != PERSON:
        return ()
    if table.allows.timer:  # they may use all the time that was agreed
        made_by = [move.event.get("by") for move in table.steps_by(table.turn, "move")]
        idle = made_by[-TIMED_OUT_MOVES:] == [TIMER] * TIMED_OUT_MOVES
    else:
        idle = waited >= SHOWING_SECONDS + FAIR_WAIT_SECONDS
    return (table.turn,) if idle else ()
