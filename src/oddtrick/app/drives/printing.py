"""What the score cards, the table cards and the results say on paper."""

from collections.abc import Callable, Iterator, Sequence

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.results import award_note, status
from oddtrick.app.drives.tokens import table_token
from oddtrick.app.drives.views import View, award_view, card_totals, figures, heading
from oddtrick.drive.movements import DOWN, MOVEMENTS, UP, Movement
from oddtrick.drive.outlook import as_far_as_scored
from oddtrick.drive.people import MOST_TABLES
from oddtrick.drive.score_cards import ScoreCard, lines_of, score_cards, standings
from oddtrick.drive.settings import Settings
from oddtrick.drive.state import Drive
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.seats import COMPASS

MOST_SPARE_TABLES = 10


def results_view(live: LiveDrive, now: float) -> View:
    """Until the end, only whole hands count, so that nobody leads by having scored first."""
    drive = live.drive
    counted = drive if drive.finished else as_far_as_scored(drive)
    rows = [
        _totals(drive, card) | {"rank": rank}
        for rank, card in standings(counted, score_cards(counted))
        if drive.settings.holds_card(card.player)
    ]
    prizes = [
        award_view(drive, award) | {"note": award_note(award)} for award in live.result.announced
    ]
    return heading(live, now) | {
        "status": status(live),
        "after": counted.number,
        "rows": rows if counted.number else [],
        "prizes": prizes,
    }


def score_cards_view(live: LiveDrive, now: float) -> View:
    drive, byes = live.drive, live.byes
    cards = [
        _totals(drive, card)
        | {
            "start": _start(drive, drive.settings.party_of(player)),
            "lines": [] if drive.settings.paper else list(_lines(drive, card, byes)),
        }
        for player, card in live.cards.items()
        if drive.settings.holds_card(player)
    ]
    return heading(live, now) | {"schedule": _schedule(drive), "cards": cards}


def _totals(drive: Drive, card: ScoreCard) -> View:
    player = drive.players[card.player]
    return card_totals(card) | {
        "id": card.player,
        "names": [drive.players[member].name for member in drive.settings.party_of(card.player)],
        "category": player.category,
        "has_left": not player.active and card.player not in drive.current.seating.present,
    }


def _lines(drive: Drive, card: ScoreCard, byes: Sequence[frozenset[int]]) -> Iterator[View]:
    """The running total starts again after the interval, so that each half ends on its own."""
    for line in lines_of(drive, card, byes):
        place = drive.hand(line.hand).seating.places.get(card.player)
        before = card.halves[0].total * drive.settings.half_of(line.hand)
        written: View = {"table": place and place.table, "bye": line.is_bye}
        if line.score is not None:
            written |= figures(score=line.score, total=line.running_total - before)
        yield written


def _start(drive: Drive, party: tuple[int, ...]) -> View:
    """Their first hand, and their place in it if that is known."""
    first = party[0]
    here = (n for n, hand in enumerate(drive.hands, 1) if first in hand.seating.present)
    number = next(here, drive.number + 1)
    start: View = {"hand": number, "sits_out": False, "table": None, "seats": []}
    if number > drive.number:
        return start
    seating = drive.hand(number).seating
    if first not in seating.places:
        return start | {"sits_out": True}
    if drive.settings.paper and number > 1:
        return start
    places = [seating.places[player] for player in party]
    seats = [(COMPASS[seat], seating.table(table).roles[seat]) for table, seat in places]
    return start | {"table": places[0].table, "seats": seats}


def _schedule(drive: Drive) -> list[str | None]:
    """Each hand's trumps. None where they are yet to be drawn."""
    to_come = range(drive.number + 1, drive.settings.hands + 1)
    return [*(hand.trumps for hand in drive.hands), *map(drive.settings.scheduled_trumps, to_come)]


def table_cards_view(
    live: LiveDrive, spare: int, code_for: Callable[[str], str] | None, now: float
) -> View:
    """`code_for` draws the QR code of a path. It is None if phones cannot reach the server."""
    if not 0 <= spare <= MOST_SPARE_TABLES:
        raise OddtrickError(f"spare must be from 0 to {MOST_SPARE_TABLES}, not {spare}.")
    settings, in_use = live.drive.settings, len(live.drive.current.seating.tables)

    def code(table: int) -> str | None:
        path = f"/d/{live.id}/table/{table}#{table_token(live, table)}"
        return code_for(path) if code_for and not settings.paper else None

    cards = [
        {
            "table": table,
            "moves": list(_moves(MOVEMENTS[settings.movement], table, max(table, in_use))),
            "code": code(table),
        }
        for table in range(1, min(in_use + spare, MOST_TABLES) + 1)
    ]
    return heading(live, now) | {
        "first_roles": dict(zip(COMPASS, live.drive.hand(1).seating.table(1).roles, strict=True)),
        "customs": list(_customs(settings)),
        "cards": cards,
    }


def _moves(movement: Movement, table: int, last: int) -> Iterator[View]:
    """Tables open and close at the top of the room, so a spare one opens as the `last`."""
    side = "Winning" if movement.winners_move else "Losing"
    if movement.b_goes == UP:
        movers = {UP: "Winners" if movement.winners_move else "Losers"}
    else:
        movers = {UP: f"{side} A", DOWN: f"{side} B"}
    for step, who in movers.items():
        to = (table - 1 + step) % last + 1
        yield {"who": who, "to": to, "unless": _unless(step, table, last)}


def _unless(step: int, table: int, last: int) -> str:
    """A card stays true when the room grows or shrinks."""
    if step == DOWN:
        return "or to the last table, if that has changed" if table == 1 else ""
    if table < last:
        return f"or table 1, if table {table + 1} has closed"
    return f"or table {table + 1}, if that has opened" if table < MOST_TABLES else ""


def _customs(settings: Settings) -> Iterator[str]:
    movement, length = MOVEMENTS[settings.movement], settings.hands_per_round
    stayers = "Losers" if movement.winners_move else "Winners"
    if movement.stayers_split:
        yield f"{stayers} stay. Their B shifts one seat to the left, and deals."
        yield "Arriving? Sit opposite the other letter: A with B."
    else:
        yield f"{stayers} stay as partners, and their B deals."
        yield "The two who arrive play them."
    if length > 1:
        yield f"Move after every {length} hands." + " If level, cut." * (length % 2 == 0)
