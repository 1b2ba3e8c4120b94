"""The bridge programs' method, as a bot for the classic game: `benchmarks.dds_sampling:Sampler`.

For each card it deals the hidden cards 20 times, to fit the voids shown and the turn-up. DDS solves
each deal on one thread, and the card with most tricks in all is played.
"""

from collections import Counter
from typing import NamedTuple

from endplay import _dds  # its own structures, so that no time goes on converting cards

from oddtrick import OddtrickError, SeatView
from oddtrick.bots.expert.choices import has_real_choice
from oddtrick.rules.cards import RANKS, SUITS, Card
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import Hands
from oddtrick.rules.registry import rules_of

DEALS = 20
SEATS = "NESW"
NO_TRUMPS, LOWEST_RANK = 4, 2  # as DDS counts them
NO_TARGET, EVERY_CARD, ALWAYS_SEARCH, THREAD = -1, 3, 1, 0

_dds.SetMaxThreads(1)


class Choice(NamedTuple):
    move: Card


class Sampler(NamedTuple):
    seed: int

    def advise(self, view: SeatView) -> Choice:
        if view.game != "classic":
            raise OddtrickError("DDS sampling plays only the classic game.")
        tricks = self.total_tricks(view) if has_real_choice(view) else Counter()

        def merit(card: Card) -> tuple[int, bool, int]:  # between equals, the cheapest card
            return tricks[card], card[0] != view.trumps, -view.order.rank(card)

        return Choice(max(view.legal_moves, key=merit))

    def total_tricks(self, view: SeatView) -> Counter[Card]:
        rules, chance = rules_of(view), Chance(self.seed, f"dds {len(view.history)}")
        deals = Counter(rules.imagine(view, chance)[0].hands for _ in range(DEALS))
        totals: Counter[Card] = Counter()
        for hands, times in deals.items():  # near the end the same deal comes up again
            totals.update({card: times * tricks for card, tricks in solved(view, hands).items()})
        return totals


def solved(view: SeatView, dealt: Hands) -> dict[Card, int]:
    """Each legal card's tricks from here on, if these were the hands as dealt."""
    deal, answer = _dds.deal(), _dds.futureTricks()
    deal.trump = SUITS.index(view.trumps) if view.trumps else NO_TRUMPS
    deal.first = SEATS.index(view.plays[0].seat if view.plays else view.seat)
    for place, card in enumerate(view.trick):
        deal.currentTrickSuit[place], deal.currentTrickRank[place] = _NUMBERS[card]
    for seat, hand in dealt.items():
        holding = deal.remainCards[SEATS.index(seat)]
        for suit, rank in (_NUMBERS[card] for card in hand if card not in view.gone):
            holding[suit] |= 1 << rank
    _dds.SolveBoard(deal, NO_TARGET, EVERY_CARD, ALWAYS_SEARCH, answer, THREAD)
    return {
        card: answer.score[n]
        for n in range(answer.cards)
        for card, (suit, rank) in ((card, _NUMBERS[card]) for card in view.legal_moves)
        if suit == answer.suit[n] and (rank == answer.rank[n] or answer.equals[n] >> rank & 1)
    }


_NUMBERS = {
    suit + rank: (suit_number, rank_number)
    for suit_number, suit in enumerate(SUITS)
    for rank_number, rank in enumerate(RANKS, LOWEST_RANK)
}
