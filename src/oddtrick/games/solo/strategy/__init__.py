"""Solo: value the hand and bid, then play for whatever the contract asks."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.counting import Count
from oddtrick.bots.ducking import duck
from oddtrick.bots.tips import Tip
from oddtrick.games.solo.rules import CONTRACTS, MISERES, Auction, is_exact
from oddtrick.games.solo.strategy import club_auction
from oddtrick.games.solo.strategy.auction import call, name_trumps
from oddtrick.games.solo.strategy.club import with_exceptions
from oddtrick.games.solo.strategy.losing import (
    avoid_the_last_trick,
    force_a_trick,
    stop_at_the_target,
    sure_trumps,
)
from oddtrick.games.solo.strategy.winning import Win, play_to_win
from oddtrick.rules.deal import BIDDING, NAMING
from oddtrick.rules.view import SeatView


def steady(view: SeatView) -> Advice:
    if view.phase == BIDDING:
        return call(view)
    if view.phase == NAMING:
        return name_trumps(view)
    auction: Auction = view.details
    if auction.bid is None:
        return avoid_the_last_trick(Count(view))
    count, bidder = Count(view), auction.declarers[0]
    if view.seat != bidder:
        return force_a_trick(count, bidder) if one_more_would_fail(view) else play_to_win(count)
    if auction.bid in MISERES:
        return duck(view)
    return stop_at_the_target(count) if has_just_enough(count) else play_to_win(count)


def club(view: SeatView) -> Advice:
    usual = steady(view)
    if view.phase == BIDDING:
        return club_auction.call(view, usual)
    plays_to_win = isinstance(usual.reason.rule, Win | Tip)
    return with_exceptions(view, usual) if plays_to_win else usual


def has_just_enough(count: Count) -> bool:
    """Whether the bidder's tricks and sure trumps come to an exact target, and no more."""
    view, bid = count.view, count.view.details.bid
    banked = view.tricks[view.seat] + len(sure_trumps(count))
    return is_exact(bid, view.options) and banked == CONTRACTS[bid].tricks


def one_more_would_fail(view: SeatView) -> bool:
    """Whether the bidder is playing a misère, or has just reached an exact target."""
    auction: Auction = view.details
    if auction.bid is None or not is_exact(auction.bid, view.options):
        return False
    return view.tricks_of(auction.declarers) == CONTRACTS[auction.bid].tricks
