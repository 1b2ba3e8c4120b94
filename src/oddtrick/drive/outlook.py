"""What can fairly be said in mid-hand, while only some of the tables have scored."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddtrick.drive.arranging import after_movement
from oddtrick.drive.people import pins_of
from oddtrick.drive.progress import moved_on
from oddtrick.drive.score_cards import ScoreCard, score_cards, standings
from oddtrick.drive.scoring import is_level
from oddtrick.drive.seating import NS
from oddtrick.drive.settings import TRICKS
from oddtrick.drive.state import Drive
from oddtrick.rules.chance import Chance


class NextSeat(NamedTuple):
    table: int | None = None  # None to sit out
    seat: int | None = None  # None too while it depends on the score at that table


class Leader(NamedTuple):
    rank: int | None
    name: str
    total: Fraction


class Outlook(NamedTuple):
    after: int  # the last hand that the leaders take in
    leaders: dict[int, Leader]  # from the top, and a fixed pair by its first player
    next_seats: dict[int, NextSeat]


def outlook_of(drive: Drive, cards: Mapping[int, ScoreCard], *, in_doubt: bool) -> Outlook:
    scored = drive if drive.finished and not in_doubt else with_scored_hands_only(drive)
    cards = cards if scored.number == drive.number else score_cards(scored)
    leaders = {
        card.player: Leader(rank, drive.names(party), card.total)
        for rank, card in standings(scored, cards)
        if card.player == (party := drive.settings.party_of(card.player))[0]
    }
    return Outlook(scored.number, leaders, next_seats(drive))


def with_scored_hands_only(drive: Drive) -> Drive:
    """With only the hands for which every score is in, which may be none."""
    hand, count = drive.current, drive.number
    if drive.settings.paper:
        cards = score_cards(drive).values()
        if any(card.halves[0].is_missing for card in cards):
            count = 0
        elif any(card.halves[1].is_missing for card in cards):
            count = drive.settings.interval
    elif hand.disputes or len(hand.scores) < len(hand.seating.tables):
        count -= 1
    return replace(drive, hands=drive.hands[:count])


def next_seats(drive: Drive) -> dict[int, NextSeat]:
    """For the next hand, of those whose table no awaited score can change."""
    settings, hand = drive.settings, drive.current
    if settings.paper or drive.finished or drive.number == settings.hands:
        return {}
    tables = hand.seating.numbers
    undecided = {table for table in tables if not _is_decided(drive, table)}
    if undecided and frozenset(drive.active) != hand.seating.present:
        return {}  # tables may open or close, and who fills which seat depends on them all
    supposing = drive.with_hand(
        drive.number,
        scores=dict.fromkeys(tables, TRICKS) | dict(hand.scores),
        cuts=dict.fromkeys(tables, NS) | dict(hand.cuts),
        disputes={},
    )
    *_, played, coming = moved_on(supposing, Chance(0, "trumps that nobody is told")).hands
    by_movement = after_movement(settings, hand.seating, played.went).places
    pins = {player: table for player, table in pins_of(drive).items() if table in tables}
    held = set(pins.values())

    def is_certain(player: int) -> bool:
        place = hand.seating.places.get(player)
        if place is None or place.table in undecided:
            return False
        may_give_way = by_movement[player].table in held and player not in pins
        return not may_give_way or player in coming.seating.sitting_out

    def next_seat(player: int) -> NextSeat:
        if (place := coming.seating.places.get(player)) is None:
            return NextSeat()
        may_differ = undecided and (place.table in undecided or place.table in held)
        return NextSeat(place.table, None if may_differ else place.seat)

    return {
        player: next_seat(player)
        for player in coming.seating.present
        if not undecided or is_certain(player)
    }


def _is_decided(drive: Drive, table: int) -> bool:
    hand = drive.current
    needs_a_cut = is_level(drive, table) and table not in hand.cuts
    return table in hand.scores and table not in hand.disputes and not needs_a_cut
