"""What the organiser is told besides."""

from oddtrick.app.drives.live_drive import LiveDrive
from oddtrick.app.drives.views import View, prizes_view, room_view
from oddtrick.drive import paper
from oddtrick.drive.arranging import carried
from oddtrick.drive.corrections import questions, really_went
from oddtrick.drive.progress import obstacle
from oddtrick.drive.score_cards import HALVES, as_number, in_figures
from oddtrick.drive.seating import SIDES
from oddtrick.drive.state import Drive
from oddtrick.rules.seats import COMPASS


def organiser_view(live: LiveDrive, now: float) -> View:
    drive = live.drive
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
        "undo": live.done and live.done.text,
        "redo": live.undone and live.undone.text,
        "paper": [_paper_check(live, half) for half in HALVES] if drive.settings.paper else None,
        "doubts": [
            {"kind": kind, "text": text, "can_stand": key is not None}
            for kind, text, key in live.result.doubts
        ],
    }
    return room_view(live, now) | {"prizes": prizes_view(drive, live.result.awards), "desk": desk}


def _redirected(drive: Drive) -> list[int]:
    """Those who must be told their seats, because the movement alone does not take them there."""
    if drive.number == 1 or drive.settings.paper:
        return []
    before = drive.hand(drive.number - 1)
    expected = carried(drive.settings, before.seating, before.went).places
    return [p for p, place in drive.current.seating.places.items() if expected.get(p) != place]


def _paper_check(live: LiveDrive, half: int) -> View:
    """The texts are of the cards on the desk, of which a fixed pair has one."""
    expected, entered, missing, doubtful = check = paper.check(live.drive, live.cards, half)
    party = len(live.drive.settings.party_of(0))
    return {
        "open": paper.is_open(live.drive, half),
        "expected": as_number(expected),
        "entered": as_number(entered),
        "missing": missing,
        "doubtful": doubtful,
        "balances": check.balances,
        "verdict": paper.verdict(live.drive, check, half),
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
