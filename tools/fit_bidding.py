"""Fit the strength that the expert expects of a bid, and print it beside the shipped numbers.

A logistic regression of `steady`'s calls on the expert's own count of the hand gives the strength
at which a call is as likely as not, and how widely calls scatter about that.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from oddtrick import SeatView
from oddtrick.engine.playouts.coding import Ints, as_bits
from oddtrick.games.bid.expert import auction as bid
from oddtrick.games.bid.rules import KINDS, BidWhist
from oddtrick.games.minnesota.expert import POINTS_FOR_HIGH
from oddtrick.games.minnesota.rules import BLACK
from oddtrick.games.solo.expert import auction as solo
from oddtrick.games.solo.rules import MISERES
from oddtrick.rules.cards import PASS, Move
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.tricks import CardOrder
from tools.fitting import deals_wanted, logistic_fit, moves_made

Case = tuple[float, bool]  # a hand's strength, and whether it made the call


def calls(name: str, deals: int) -> Iterator[tuple[SeatView, Move]]:
    for game, move, _ in moves_made(name, ("steady",), deals):
        if game.turn and (view := game.view(game.turn)).phase == BIDDING:
            yield view, move


def hand_of(view: SeatView) -> Ints:
    return np.array([as_bits(view.hand, CardOrder(None))])


def report(label: str, cases: Sequence[Case], shipped: float, scatter: float | None = None) -> None:
    made = sum(called for _, called in cases)
    if not 0 < made < len(cases):
        print(f"{label}: too few deals")
        return
    strengths, outcomes = np.array(cases, float).T
    middle = strengths[outcomes > 0].min()  # so that the ridge does not pull the answer to zero
    intercept, slope = logistic_fit([(1, each - middle) for each in strengths], outcomes)
    print(f"{label}: fitted {middle - intercept / slope:.1f}, shipped {shipped}", end="; ")
    if scatter:
        print(f"MISJUDGMENT fitted {2 / slope:.1f}, shipped {scatter}", end="; ")
    print(f"{made:,} calls in {len(cases):,} turns")


def fit_solo(deals: int) -> None:
    turns = [(view, move) for view, move in calls("solo", deals) if move not in MISERES]
    for call, shipped in solo.HALF_TRICKS_FOR.items():
        cases, weaker = [], solo.WISHES[: solo.WISHES.index(call)]
        for view, move in turns:
            if call in view.legal_moves:
                hand = solo.Valuation(hand_of(view), view.details.turned)
                strength = hand.in_best if call == "abundance" else hand.in_turned
                cases.append((strength[0], move not in weaker))
        report(f"solo HALF_TRICKS_FOR[{call}]", cases, shipped, solo.MISJUDGMENT)


def fit_bid_whist(deals: int) -> None:
    cases = []
    for view, move in calls("bid", deals):
        bids = [call for call in view.legal_moves if call != PASS]
        if bids and PASS in view.legal_moves and view.details.bidder not in view.side_of(view.seat):
            strength = bid.plans_of(hand_of(view), bid.ranks_of(BidWhist(view.options))).strength
            spare = max(
                strength[KINDS.index(call[1:]), 0] - bid.FOR_A_LEVEL * int(call[0]) for call in bids
            )
            cases.append((spare, move != PASS))
    report(
        "bid NEEDS, less FOR_A_LEVEL a level",
        cases,
        bid.NEEDS[1] - bid.FOR_A_LEVEL,
        bid.MISJUDGMENT,
    )


def fit_minnesota(deals: int) -> None:
    cases = [
        (sum("JQKA".find(card[1]) + 1 for card in view.hand), move[0] in BLACK)
        for view, move in calls("minnesota", deals)
    ]
    report("minnesota POINTS_FOR_HIGH, for 13 cards", cases, 13 * POINTS_FOR_HIGH)


if __name__ == "__main__":
    deals = deals_wanted(__doc__, 500)
    for fit in (fit_solo, fit_bid_whist, fit_minnesota):
        fit(deals)
