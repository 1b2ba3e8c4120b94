"""Drives as plain values. Players are named 1, 2, 3…, so each is its own id plus one."""

from oddtrick.drive import people
from oddtrick.drive.progress import moved_on, start
from oddtrick.drive.score_cards import score_cards
from oddtrick.drive.scoring import is_level, with_cut
from oddtrick.drive.settings import Settings, changed_settings
from oddtrick.drive.state import Entrant
from oddtrick.rules.chance import Chance


def room_of(count, **settings):
    players = [Entrant(str(number)) for number in range(1, count + 1)]
    return start(changed_settings(Settings(), settings), players, Chance(0, "test"))


def with_scores(drive, *scores):
    return drive.with_hand(drive.number, scores=dict(enumerate(scores, 1)))


def played(drive, *scores):
    """North and South win any cut."""
    drive = with_scores(drive, *scores)
    for table in drive.current.scores:
        if is_level(drive, table):
            drive = with_cut(drive, table, "NS")
    return moved_on(drive, Chance(drive.number, "test"))


def any_scores(drive, random):
    return [random.randint(0, 13) for _ in drive.current.seating.tables]


def joined_by(drive, count=1):
    first = len(drive.players) + 1
    return people.with_newcomers(drive, [Entrant(str(n)) for n in range(first, first + count)])


def seats(drive):
    return [tuple(p + 1 for p in table.players) for table in drive.current.seating.tables]


def sitting_out(drive):
    return [player + 1 for player in drive.current.seating.sitting_out]


def totals(drive):
    return {player + 1: card.total for player, card in score_cards(drive).items()}
