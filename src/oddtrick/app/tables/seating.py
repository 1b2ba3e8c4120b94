"""Who may put whom in a seat at a shared table."""

from collections.abc import Collection

from oddtrick.app.errors import Conflict, NotAllowed
from oddtrick.app.levels import require_playable
from oddtrick.app.protocols import Event
from oddtrick.app.tables.invitations import new_invitation
from oddtrick.app.tables.players import ME, OPEN, PERSON, Player
from oddtrick.app.tables.quotas import removal_refusal, return_refusal, seat_change_refusal
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.app.tables.table import Table
from oddtrick.bots.levels import BOTS
from oddtrick.rules.errors import OddtrickError, one_of
from oddtrick.rules.seats import Seat, Seats, parse_seat


def joining(table: Table, seat: object, person: Player) -> Event:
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
    changes = (step for step in table.steps if step.event["kind"] == "seat")
    someone_left = any(
        step.players[step.event["seat"]].kind == PERSON and step.event["player"]["kind"] == OPEN
        for step in changes
    )
    return someone_left and not (table.waiting or table.game.deal_over)


def choices(place: SeatAccess, seat: Seat, present: Collection[str], idle: Seats = ()) -> list[str]:
    """What the place's person may put in a seat just now."""
    alike = ((ME,), (OPEN,), tuple(BOTS))  # where one bot may sit, any may
    allowed = (kinds for kinds in alike if not _objection(place, seat, kinds[0], present, idle))
    return [kind for kinds in allowed for kind in kinds]


def changing(
    place: SeatAccess, seat: Seat, kind: object, present: Collection[str], idle: Seats
) -> list[Event]:
    """A bot only stands in for a person, who keeps their token. So does one who moves."""
    wanted = require_playable(one_of("player", kind, (ME, OPEN, *BOTS)))
    if objection := _objection(place, seat, wanted, present, idle):
        raise objection
    table, mine = place
    old = table.players[seat]
    if wanted == ME and seat != mine:
        moved = table.players[mine]._replace(stand_in="")
        return [seat_event(mine, Player(OPEN)), seat_event(seat, moved)]
    if _is_removal(place, seat, wanted):
        return [seat_event(seat, Player(OPEN)) | new_invitation()]
    if wanted == OPEN or old.kind != PERSON:
        new = Player(wanted)
    else:
        new = old._replace(stand_in="" if wanted == ME else wanted)
    return [] if new == old else [seat_event(seat, new)]


def is_done(table: Table, seat: Seat, kind: object, version: object) -> bool:
    """Whether a change chosen at `version` has been made since. It is refused if another was.

    So a request that comes late, or twice, cannot unseat someone who has sat down.
    """
    if type(version) is not int:
        raise OddtrickError("version must be the whole number that the table last gave you.")
    if all(step.version <= version for step in (table.steps[0], *table.steps_by(seat, "seat"))):
        return False
    if kind == PERSON or table.players[seat].mover != kind:
        raise Conflict("The table has changed since then. Look at that seat again.")
    return True


def _is_removal(place: SeatAccess, seat: Seat, kind: str) -> bool:
    return kind == OPEN and seat != place.seat and place.table.players[seat].kind == PERSON


def _objection(
    place: SeatAccess, seat: Seat, kind: str, present: Collection[str], idle: Seats
) -> OddtrickError | None:
    table, mine = place
    if table.is_practice:
        return OddtrickError("The seats of a practice table are set by its levels.")
    if kind == ME and seat != mine:
        if table.players[seat].kind != OPEN:
            return NotAllowed("That is not your seat, and it is not open.")
        return _objection(place, mine, OPEN, present, idle)
    if kind in BOTS and seat in idle:
        return None
    if not _may_change(place, seat, kind, present):
        return NotAllowed("Only the host can change that seat just now.")
    if reason := _why_not_now(place, seat, kind, present):
        return OddtrickError(reason)
    if kind == ME:
        return return_refusal(table, seat)
    if _is_removal(place, seat, kind):
        return removal_refusal(table, seat)
    # What lets play go on is never refused, or one player could use the changes up and leave.
    unblocks = kind in BOTS and table.players[seat].mover in (OPEN, PERSON)
    return None if unblocks else seat_change_refusal(table, seat)


def _may_change(place: SeatAccess, seat: Seat, kind: str, present: Collection[str]) -> bool:
    table, mine = place
    if seat == mine or table.players[mine].host:
        return True
    # Or a host who went home would hold everyone else up. Before play starts,
    # a host who is away is probably sending the link, so the open seats are kept.
    host_is_away = not any(p.host and p.token_hash in present for p in table.players.values())
    sitting = table.players[seat].kind
    holds_up = sitting == PERSON or (sitting == OPEN and table.game.deal_over)
    return host_is_away and holds_up and kind in BOTS


def _why_not_now(place: SeatAccess, seat: Seat, kind: str, present: Collection[str]) -> str | None:
    table, mine = place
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
