"""Who may come to a shared table, and who may put whom in a seat."""

import secrets
from collections.abc import Collection

from oddtrick.app.errors import Conflict, NotAllowed
from oddtrick.app.protocols import Event
from oddtrick.app.tables.players import ME, OPEN, PERSON, Player, hash_token, parse_player
from oddtrick.app.tables.quotas import removal_refusal, return_refusal, seat_change_refusal
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.table import SHOWING_SECONDS, TIMER, Table
from oddtrick.bots.levels import BOTS
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import Seat, Seats, parse_seat

FAIR_WAIT_SECONDS = 60
INVITING_SECONDS = 5 * 60  # before play starts, the host is probably sending the link
TIMED_OUT_MOVES = 2
DIGITS = 8  # a code is read aloud: letters are misheard, and can spell things


def join_event(table: Table, seat: str, person: Player) -> Event:
    wanted = parse_seat(seat, table.game.seats)
    if table.players[wanted].kind != OPEN:
        raise Conflict(f"Seat {wanted} is taken.")
    return seat_event(wanted, person)


def seat_event(seat: Seat, player: Player) -> Event:
    return {"kind": "seat", "seat": seat, "player": player._asdict()}


def starts_with_cards_seen(table: Table) -> bool:
    """Whether the table is full, and someone who saw a hand of the coming deal has left it.

    It is dealt again only then, or a player could leave and return until they liked their cards.
    """
    someone_left = any(
        step.players[step.event["seat"]].kind == PERSON and step.event["player"]["kind"] == OPEN
        for step in table.steps_of("seat")
    )
    return someone_left and not (table.waiting or table.game.deal_over)


def choices(
    access: SeatAccess, seat: Seat, present: Collection[str], idle: Seats = ()
) -> list[str]:
    """What the person may put in a seat just now."""
    alike = ((ME,), (OPEN,), tuple(BOTS))  # where one bot may sit, any may
    allowed = (kinds for kinds in alike if not _objection(access, seat, kinds[0], present, idle))
    return [kind for kinds in allowed for kind in kinds]


def change_events(
    access: SeatAccess, seat: Seat, kind: str, present: Collection[str], idle: Seats
) -> list[Event]:
    """A bot only stands in for a person, who keeps their token. So does one who moves."""
    wanted = parse_player(kind)
    if objection := _objection(access, seat, wanted, present, idle):
        raise objection
    table, mine = access
    old = table.players[seat]
    if wanted == ME and seat != mine:
        moved = table.players[mine]._replace(stand_in="")
        return [seat_event(mine, Player(OPEN)), seat_event(seat, moved)]
    if _is_removal(access, seat, wanted):
        return [seat_event(seat, Player(OPEN)) | new_invitation()]
    if wanted == OPEN or old.kind != PERSON:
        new = Player(wanted)
    else:
        new = old._replace(stand_in="" if wanted == ME else wanted)
    return [] if new == old else [seat_event(seat, new)]


def is_done(table: Table, seat: Seat, kind: str, version: int) -> bool:
    """Whether a change chosen at `version` has been made since. It is refused if another was.

    So a request that comes late, or twice, cannot unseat someone who has sat down.
    """
    if all(step.version <= version for step in (table.steps[0], *table.steps_by(seat, "seat"))):
        return False
    if kind == PERSON or table.players[seat].mover != kind:
        raise Conflict("The table has changed since then. Look at that seat again.")
    return True


def _is_removal(access: SeatAccess, seat: Seat, kind: str) -> bool:
    return kind == OPEN and seat != access.seat and access.table.players[seat].kind == PERSON


def _objection(
    access: SeatAccess, seat: Seat, kind: str, present: Collection[str], idle: Seats
) -> OddtrickError | None:
    table, mine = access
    if table.is_practice:
        return OddtrickError("The seats of a practice table are set by its levels.")
    if kind == ME and seat != mine:
        if table.players[seat].kind != OPEN:
            return NotAllowed("That is not your seat, and it is not open.")
        return _objection(access, mine, OPEN, present, idle)
    if kind in BOTS and seat in idle:
        return None
    if not _may_change(access, seat, kind, present):
        return NotAllowed("Only the host can change that seat just now.")
    if reason := _why_not_now(access, seat, kind, present):
        return OddtrickError(reason)
    if kind == ME:
        return return_refusal(table, seat)
    if _is_removal(access, seat, kind):
        return removal_refusal(table, seat)
    # What lets play go on is never refused, or one player could use the changes up and leave.
    unblocks = kind in BOTS and table.players[seat].mover in (OPEN, PERSON)
    return None if unblocks else seat_change_refusal(table, seat)


def _may_change(access: SeatAccess, seat: Seat, kind: str, present: Collection[str]) -> bool:
    table, mine = access
    if seat == mine or table.players[mine].host:
        return True
    # Or a host who went home would hold everyone else up. Before play starts,
    # a host who is away is probably sending the link, so the open seats are kept.
    host_is_away = not any(p.host and p.token_hash in present for p in table.players.values())
    sitting = table.players[seat].kind
    holds_up = sitting == PERSON or (sitting == OPEN and table.game.deal_over)
    return host_is_away and holds_up and kind in BOTS


def _why_not_now(access: SeatAccess, seat: Seat, kind: str, present: Collection[str]) -> str | None:
    table, mine = access
    player = table.players[seat]
    if kind != OPEN:
        here = seat != mine and player.token_hash in present
        return "That player is here, and has not kept the table waiting." if here else None
    if player.host:
        return "The host's seat cannot be opened. Give it to a computer player."
    if not (table.waiting or table.game.deal_over):
        # Whoever took it, perhaps the host in another browser, would see its cards.
        return "A seat can be opened only before play starts, or between deals."
    return None


def idle_seats(table: Table, now: float) -> Seats:
    """Those that hold play up, and have done for a fair wait: open seats, or a person's."""
    if table.is_practice:
        return ()
    waited = now - table.changed_at
    if table.waiting:
        fair = FAIR_WAIT_SECONDS if table.game.deal_over else INVITING_SECONDS
        return tuple(s for s, p in table.players.items() if p.kind == OPEN and waited >= fair)
    if table.turn is None or table.kind_to_move != PERSON:
        return ()
    if table.allows.timer:  # they may use all the time that was agreed
        made_by = [move.event.get("by") for move in table.steps_by(table.turn, "move")]
        idle = made_by[-TIMED_OUT_MOVES:] == [TIMER] * TIMED_OUT_MOVES
    else:
        idle = waited >= SHOWING_SECONDS + FAIR_WAIT_SECONDS
    return (table.turn,) if idle else ()


def new_invitation() -> Event:
    """The fields of an event that replaces the link and the code."""
    return {"invitation": secrets.token_hex(8), "code": new_short_code()}


def require_invitation(table: Table, key: str | None) -> None:
    """The table's id is enough until a guest, who knows it, is removed."""
    if table.invitation is None:
        return
    if key is None or hash_token(key) != hash_token(table.invitation):
        raise NotAllowed("This invitation has been replaced. Ask the host for the new one.")


def new_short_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def parse_short_code(typed: str) -> str:
    """Spaces and dashes are ignored, and any script's digits will do."""
    kept = [c for c in typed if not c.isspace() and c not in "-–"]
    if len(kept) != DIGITS or not all(c.isdecimal() for c in kept):
        raise OddtrickError(f"A table's code is {DIGITS} digits, such as 1234 5678.")
    return "".join(str(int(c)) for c in kept)
