"""What the organiser is told besides."""

from oddtrick.drive import paper
from oddtrick.drive.arranging import carried
from oddtrick.drive.corrections import questions, really_went
from oddtrick.drive.evening import Drive
from oddtrick.drive.progress import obstacle
from oddtrick.drive.score_cards import HALVES, as_number, in_figures
from oddtrick.drive.seating import SIDES
from oddtrick.halls.hall import Hall
from oddtrick.halls.views import View, prizes_view, room_view
from oddtrick.rules.seats import COMPASS


def organiser_view(hall: Hall, now: float) -> View:
    drive = hall.drive
    disputes = [
        {"hand": number, "table": table, "entries": (hand.scores[table], *others)}
        for number, hand in enumerate(drive.hands, 1)
        for table, others in sorted(hand.disputes.items())
    ]
    desk = {
        "obstacle": None if drive.finished else obstacle(drive),
        "disputes": disputes,
        "questions": [question._asdict() for question in questions(drive)],
        "tables_before": len(drive.hand(max(drive.number - 1, 1)).seating.tables),
        "redirected": _redirected(drive),
        "undo": hall.done and hall.done.text,
        "redo": hall.undone and hall.undone.text,
        "paper": [_paper_check(hall, half) for half in HALVES] if drive.settings.paper else None,
        "doubts": [
            {"kind": kind, "text": text, "can_stand": key is not None}
            for kind, text, key in hall.result.doubts
        ],
    }
    return room_view(hall, now) | {"prizes": prizes_view(drive, hall.result.awards), "desk": desk}


def _redirected(drive: Drive) -> list[int]:
    """Those who must be told their seats, because the movement alone does not take them there."""
    if drive.number == 1 or drive.settings.paper:
        return []
    before = drive.hand(drive.number - 1)
    expected = carried(drive.settings, before.seating, before.went).places
    return [p for p, place in drive.current.seating.places.items() if expected.get(p) != place]


def _paper_check(hall: Hall, half: int) -> View:
    """The texts are of the cards on the desk, of which a fixed pair has one."""
    expected, entered, missing, doubtful = check = paper.check(hall.drive, hall.cards, half)
    party = len(hall.drive.settings.party_of(0))
    return {
        "open": paper.is_open(hall.drive, half),
        "expected": as_number(expected),
        "entered": as_number(entered),
        "missing": missing,
        "doubtful": doubtful,
        "balances": check.balances,
        "verdict": paper.verdict(hall.drive, check, half),
        "expected_text": in_figures(expected / party),
        "entered_text": in_figures(entered / party),
        "difference_text": in_figures(abs(expected - entered) / party),
    }


def ways_they_went(drive: Drive, hand: object, table: object) -> View:
    """Where people would be sitting now on each answer, so that the organiser can go and look."""
    number = drive.parse_hand(hand)
    table = drive.parse_table(number, table)
    ways = {side: really_went(drive, number, table, side).current.seating for side in SIDES}
    one, other = (seating.places for seating in ways.values())
    then = drive.hand(number).seating.table(table)
    # The table's own four are the likeliest to remember.
    differing = sorted(
        (player for player in one if one[player] != other[player]),
        key=lambda player: (player not in then.players, one[player].table == other[player].table),
    )
    return {
        "hand": number,
        "table": table,
        "went": drive.hand(number).went[table],
        "won": drive.winners(number, table),
        "ways": [
            {
                "winners": side,
                "names": drive.names(then.pair(side)),
                "seats_now": [
                    {
                        "name": drive.players[player].name,
                        "table": seating.places[player].table,
                        "seat": COMPASS[seating.places[player].seat],
                    }
                    for player in differing
                ],
            }
            for side, seating in ways.items()
        ],
    }
