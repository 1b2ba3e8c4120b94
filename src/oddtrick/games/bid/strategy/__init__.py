"""Bid whist: the auction, the discards and then the cards."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.games.bid.strategy import club_auction
from oddtrick.games.bid.strategy.auction import call, name
from oddtrick.games.bid.strategy.club import with_exceptions
from oddtrick.games.bid.strategy.club_discards import put_away
from oddtrick.games.bid.strategy.play import least_useful, play_card
from oddtrick.rules.deal import BIDDING, NAMING, PLAY
from oddtrick.rules.view import SeatView


class DiscardRule(Enum):
    JOKER = auto()
    LEAST_USEFUL = auto()


def steady(view: SeatView) -> Advice:
    return {BIDDING: call, NAMING: name, PLAY: play_card}.get(view.phase, _discard)(view)


def club(view: SeatView) -> Advice:
    choose = {BIDDING: club_auction.call, NAMING: club_auction.name, PLAY: with_exceptions}
    return choose.get(view.phase, put_away)(view, steady(view))


def _discard(view: SeatView) -> Advice:
    if jokers := view.order.of_suit(view.hand, None):
        return Advice(jokers[-1], Reason(DiscardRule.JOKER))
    return Advice(least_useful(Count(view)), Reason(DiscardRule.LEAST_USEFUL))
