"""Bid whist positions, for the tests of its rules, its player and its Coach."""

import oddtrick
from oddtrick.rules.cards import JOKERS, PACK
from tests.support.positions import SEATS, cards, hands, play


def ending(text, contract="4up trumps:S", moves="", bidder="N", kitty=None, **options):
    """Hands for N, E, S and W. The bidder speaks first, and the others pass."""
    dealer = SEATS[SEATS.index(bidder) - 1]
    stock = kitty and cards(kitty)
    game = oddtrick.from_deal("bid", hands(text), dealer=dealer, stock=stock, **options)
    bid, named = contract.split()
    return play(game, f"{bid} pass pass pass {named} {moves}")


def auction(hand, calls="", **options):
    """South holds `hand`, and is to speak after `calls`."""
    south = cards(hand)
    rest = [card for card in JOKERS + PACK if card not in south]
    dealt = {"S": south} | {seat: rest[n:36:3] for n, seat in enumerate("NEW")}
    dealer = SEATS[1 - len(calls.split())]
    return play(oddtrick.from_deal("bid", dealt, dealer=dealer, **options), calls)


def finished(bid, won, score=0, **options):
    """North bids uptown or no-trump, and wins `won` of the 12 books that are played.

    North cashes that many clubs, which are trumps if any suit is, and then gives East a heart.
    """
    ranks = "AKQJT9876543"
    north = f"...{ranks}" if won == 12 else f".2.{ranks[: 11 - won]}.{ranks[:won]}"
    dealt = {"N": cards(north), "E": cards(f".{ranks}.."), "S": cards(f"{ranks}...")}
    held = [card for hand in dealt.values() for card in hand]
    dealt["W"] = [card for card in PACK if card not in held and card[0] in "DC"][:12]
    scores = {"N": score, "S": score, "E": 0, "W": 0}
    game = oddtrick.from_deal("bid", dealt, dealer="W", scores=scores, **options)
    game = play(game, f"{bid} pass pass pass {'uptown' if bid.endswith('nt') else 'trumps:C'}")
    game = play(game, " ".join(game.view("N").details.kitty))
    leads = [f"C{rank}" for rank in ranks[:won]] + ["H2"]
    while game.turn:
        on_lead = game.turn == "N" and not game.view("N").plays
        game = game.play(leads.pop(0) if on_lead else game.legal_moves[-1])
    return game
