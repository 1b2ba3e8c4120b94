"""Deals with known open-hand answers, in the format of the files that come with DDS."""

from typing import NamedTuple

import oddtrick
from oddtrick.rules.cards import RANKS
from tests.support.paths import PUBLIC_DATA, SAMPLES
from tests.support.positions import SEATS, hands

OWN_DEALS = SAMPLES / "solved.txt"
PUBLIC_DEALS = PUBLIC_DATA / "dds" / "list100.txt"
STRAINS = ("S", "H", "D", "C", "NT")


class SolvedDeal(NamedTuple):
    game: oddtrick.Game
    leads: dict[str, int]  # tricks for the leader's side
    cards: list[str]  # as they were played
    trace: list[int]  # the other side's total, before the lead and after each card


def from_pbn(deal, trumps, leader):
    """`deal` is as in `N:QJ6.K652.J85.T98 …`, which names the first hand's seat."""
    first = SEATS.index(deal[0])
    dealt = hands(deal[2:], SEATS[first:] + SEATS[:first])
    dealer = SEATS[SEATS.index(leader) - 1]
    return oddtrick.from_deal("classic", dealt, dealer=dealer, trumps=trumps)


def solved_deals(path):
    for record in path.read_text("utf-8").split("\nPBN ")[1:]:
        head, *rest = record.strip().splitlines()
        lines = {line.split()[0]: line.split()[2:] for line in rest}
        numbers, deal, _ = head.split('"')
        _, _, trumps, leader = map(int, numbers.split())
        played = lines["PLAY"][0].strip('"')
        yield SolvedDeal(
            from_pbn(deal, STRAINS[trumps], SEATS[leader]),
            _leads([int(number) for number in lines["FUT"]]),
            [played[at : at + 2] for at in range(0, len(played), 2)],
            [int(number) for number in lines["TRACE"]],
        )


def _leads(numbers):
    count = len(numbers) // 4
    return {
        STRAINS[suit] + RANKS[other - 2]: tricks
        for suit, rank, equals, tricks in (numbers[at::count] for at in range(count))
        for other in range(2, 15)
        if other == rank or equals >> other & 1
    }


def traced(deal, start=0):
    """Our own figures for `deal.trace[start:]`."""
    game, totals = deal.game, []
    first = SEATS.index(game.turn)
    side = (SEATS[first - 1], SEATS[first - 3])
    for count in range(len(deal.trace)):
        if count >= start:
            best = max(oddtrick.solve(game).values(), default=0) if game.turn else 0
            left = 13 - sum(game.tricks.values())
            to_come = best if game.turn in side else left - best
            totals.append(sum(game.tricks[seat] for seat in side) + to_come)
        if count < len(deal.cards):
            game = game.play(deal.cards[count])
    return totals
