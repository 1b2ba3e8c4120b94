"""Bid whist: the auction, the discards and then the cards."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.games.bid.strategy.auction import call, name
from oddtrick.games.bid.strategy.club import mind_the_score, play_as_partner
from oddtrick.games.bid.strategy.play import least_useful, play_card
from oddtrick.rules.deal import BIDDING, NAMING, PLAY
from oddtrick.rules.view import SeatView


class DiscardRule(Enum):
    JOKER = auto()
    LEAST_USEFUL = auto()


def steady(view: SeatView) -> Advice:
    return {BIDDING: call, NAMING: name, PLAY: play_card}.get(view.phase, _discard)(view)


def club(view: SeatView) -> Advice:
    usual = steady(view)
    if view.phase == BIDDING:
        return mind_the_score(view, usual)
    return play_as_partner(view, usual) if view.phase == PLAY else usual


def _discard(view: SeatView) -> Advice:
    if jokers := view.order.of_suit(view.hand, None):
        return Advice(jokers[-1], Reason(DiscardRule.JOKER))
    return Advice(least_useful(Count(view)), Reason(DiscardRule.LEAST_USEFUL))
