"""Minnesota whist positions, for the tests of its player and its Coach."""

import oddtrick
from oddtrick.rules.cards import PACK
from tests.support.positions import SEATS, cards, hands, play


def bidding(hand, **options):
    """South's view, first to bid, holding a full `hand`."""
    rest = [card for card in PACK if card not in cards(hand)]
    dealt = {"S": cards(hand)} | {seat: rest[n::3] for n, seat in enumerate("WNE")}
    return oddtrick.from_deal("minnesota", dealt, dealer="E", **options).view("S")


def ending(aim, deal, moves="", leader="N"):
    """The view of the seat to move, in an ending that is "high" or "low"."""
    dealer = SEATS[SEATS.index(leader) - 1]
    grander = SEATS[SEATS.index(leader) - 3] if aim == "high" else None
    game = oddtrick.from_deal("minnesota", hands(deal), dealer=dealer)
    for _ in SEATS:
        colour = "SC" if game.turn == grander else "HD"
        game = game.play(max(game.legal_moves, key=lambda card: card[0] in colour))
    assert (game.turn, game.view(leader).details.grander) == (leader, grander)
    game = play(game, moves)
    return game.view(game.turn)
