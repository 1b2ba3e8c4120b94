"""A drive of made-up people and scores, on which an organiser can rehearse."""

from fractions import Fraction

from oddtrick.app.drives.live_drive import DEMONSTRATION, Change, LiveDrive
from oddtrick.app.drives.new_drive import DriveWrite
from oddtrick.drive import paper, progress, scoring
from oddtrick.drive.movements import MovementName
from oddtrick.drive.progress import start
from oddtrick.drive.score_cards import HALVES, as_number, score_cards
from oddtrick.drive.settings import HALF_THE_TRICKS, TRICKS, Settings, changed_settings
from oddtrick.drive.state import Drive, Entrant, listed
from oddtrick.rules.chance import Chance
from oddtrick.rules.errors import OddtrickError

HANDS, ALREADY_PLAYED = 8, 3  # so that the interval comes next, and the end soon after
NAMES = (
    *("Alice Ace", "Bertie Book", "Clara Clubs", "Dennis Deuce", "Edith Eldest", "Fred Finesse"),
    *("Gladys Goodhand", "Harold Hearts", "Ivy Inturn", "Jim Joker", "Kitty Knave", "Len Longsuit"),
    *("Mabel Misdeal", "Norman Notrumps", "Olive Oddtrick", "Percy Pips", "Queenie Quicktrick"),
    *("Reg Revoke", "Sybil Shuffle", "Ted Tenace", "Una Underlead", "Vic Void", "Winnie Whist"),
    *("Xavier Sixspot", "Yvonne Yarborough", "Zack Zeropoints", "Dora Discard"),
)
# The winners' tricks, and how often they came in 3,000 deals played by four `steady` bots.
WINNING_TRICKS = ((7, 1135), (8, 940), (9, 586), (10, 250), (11, 70), (12, 18), (13, 1))


class NewDemonstration(DriveWrite):
    movement: MovementName = "winners_up"
    paper: bool = False


def demonstration(request: NewDemonstration, chance: Chance) -> Change:
    chosen = {"hands": HANDS, "movement": request.movement, "paper": request.paper}
    settings = changed_settings(Settings(title="Rehearsal"), chosen)
    names = NAMES[:-1] if settings.in_pairs else NAMES  # either way, some sit out
    drive = start(settings, [Entrant(name) for name in names], chance, draw=True)
    for _ in range(ALREADY_PLAYED):
        drive = progress.moved_on(drive if settings.paper else _with_scores(drive, chance), chance)
    return Change(drive, f"Set up for {len(names)} made-up players, at hand {drive.number}.")


def make_up(live: LiveDrive) -> Change:
    """Fill in what is missing. Whatever was entered stays."""
    if live.purpose != DEMONSTRATION:
        raise OddtrickError("Scores can be made up only in a demonstration drive.")
    drive, chance = live.drive, live.chance(f"made up at {live.version}")
    if not drive.settings.paper:
        text = f"Hand {drive.number}: the missing scores were made up."
        return Change(_with_scores(drive, chance), text)
    if not paper.is_open(drive, HALVES[0]):
        raise OddtrickError(f"No card is added up until hand {drive.settings.interval}.")
    halves = [
        h for h in HALVES if paper.is_open(drive, h) and paper.check(drive, live.cards, h).missing
    ]
    for half in halves:
        drive = _with_totals(drive, half, chance)
    which = listed([f"the {paper.HALF_NAMES[half]}" for half in halves or HALVES])
    return Change(drive, f"The missing totals for {which} were made up.")


def _tricks(chance: Chance) -> int:
    winners = chance.weighted(WINNING_TRICKS)
    return chance.choice((winners, TRICKS - winners))


def _with_scores(drive: Drive, chance: Chance) -> Drive:
    for table in drive.current.seating.numbers:
        if table not in drive.current.scores:
            drive = scoring.scored(drive, drive.number, table, _tricks(chance))
    return drive


def _with_totals(drive: Drive, half: int, chance: Chance) -> Drive:
    """They balance the room, unless the totals already entered put that out of reach."""
    cards, party_of = score_cards(drive), drive.settings.party_of
    expected, entered, missing, _ = paper.check(drive, cards, half)
    lacking = {p: cards[p].halves[half] for p in missing if drive.settings.holds_card(p)}
    tricks = {p: sum(_tricks(chance) for _ in range(h.seated)) for p, h in lacking.items()}
    byes = {p: HALF_THE_TRICKS * h.byes for p, h in lacking.items()}
    due = (expected - entered) / len(party_of(0)) - sum(byes.values())
    while abs(short := due - sum(tricks.values())) >= 1:
        step = 1 if short > 0 else -1
        with_room = [p for p, h in lacking.items() if 0 <= tricks[p] + step <= TRICKS * h.seated]
        if not with_room:
            break
        tricks[chance.choice(with_room)] += step
    for player in lacking:
        totals = list(drive.players[player].paper_halves)
        totals[half] = as_number(Fraction(byes[player]) + tricks[player])
        drive = drive.with_players(party_of(player), paper_halves=tuple(totals))
    return drive
