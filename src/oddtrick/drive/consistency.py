"""What holds of every drive that the rules can lead to, for checking one from elsewhere."""

from collections import Counter

from oddtrick.drive.people import require_room
from oddtrick.drive.seating import SEATS
from oddtrick.drive.state import Drive, Hand
from oddtrick.rules.errors import OddtrickError


def require_consistent(drive: Drive, before: Drive) -> None:
    """`before` is blank, or has passed. What they share is not checked again."""
    settings = drive.settings
    _require(drive.number >= 1, "There is no first hand.")
    _require(drive.number <= settings.hands, "More hands have been played than the drive has.")
    _require(settings.interval <= settings.hands, "The interval comes after the last hand.")
    _require(
        all(cut.winner in cut.tied for cut in drive.prize_cuts), "A cut has an outside winner."
    )
    if before.hands:
        old = before.settings
        _require(settings.in_pairs == old.in_pairs, "It changes to or from fixed pairs.")
        _require(settings.paper == old.paper or drive.number == 1, "The way of scoring changes.")
    if drive.players is not before.players:
        _require_players(drive)
    for number, hand in enumerate(drive.hands, 1):
        earlier = before.hand(number) if number <= before.number else None
        if earlier is None or hand.seating is not earlier.seating:
            _require_seats(drive, hand, number)
        if hand is not earlier or number >= min(before.number, drive.number):
            _require_entries(drive, hand, number)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise OddtrickError(fault)


def _require_players(drive: Drive) -> None:
    require_room(drive)
    if drive.settings.in_pairs:
        movements = [(player.active, player.pin, player.replaces) for player in drive.players]
        _require(movements[0::2] == movements[1::2], "A fixed pair has been parted.")
        _require(all(old is None for *_, old in movements), "One of a fixed pair is replaced.")


def _require_seats(drive: Drive, hand: Hand, number: int) -> None:
    tables, out = [table.players for table in hand.seating.tables], hand.seating.sitting_out
    everyone = [*out, *(player for table in tables for player in table)]
    _require(bool(tables and hand.trumps), f"Hand {number} has no tables, or no trumps.")
    _require(len(set(everyone)) == len(everyone), f"Hand {number} has someone in two places.")
    _require(max(everyone) < len(drive.players), f"Hand {number} has an unknown player.")
    if drive.settings.in_pairs:
        pairs = [*(table[side::2] for table in tables for side in (0, 1)), *([out] if out else [])]
        together = all(tuple(sorted(pair)) == drive.settings.party_of(pair[0]) for pair in pairs)
        _require(together, f"Hand {number} parts a fixed pair.")


def _require_entries(drive: Drive, hand: Hand, number: int) -> None:
    tables, is_past = set(hand.seating.numbers), number < drive.number
    to_score = set() if drive.settings.paper else tables
    _require(
        hand.disputes.keys() <= hand.scores.keys() <= to_score,
        f"Hand {number} has a score where there can be none.",
    )
    if is_past:
        _require(hand.scores.keys() == to_score, f"Hand {number} is over, but lacks a score.")
    _require(
        not hand.went or (is_past and hand.went.keys() == to_score),
        f"The move after hand {number} does not fit its tables.",
    )
    _require(
        all(count <= SEATS for count in Counter(hand.pins.values()).values()),
        f"Hand {number} has more than four players pinned to a table.",
    )
