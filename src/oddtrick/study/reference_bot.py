"""The player who takes your seat in a replay. Players keep figures measured against it, so a
change to its strength would put a step in their charts."""

from oddtrick.bots.levels import bot
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.chance import Chance
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import GAMES
from oddtrick.rules.view import SeatView


def reference_move(view: SeatView, seed: int) -> Move:
    """`steady`'s move or `club`'s, by chance, and now and then the card beside it.

    Neither level leaves anything to chance, so one alone would play the same line every time,
    and that line's own luck would be taken for the worth of the cards.
    """
    # The purpose is part of the seed, so another word here would change every figure.
    chance = Chance(seed, f"yardstick {' '.join(view.hand)} after {len(view.history)}")
    mix = GAMES[view.game].reference
    move = bot("club" if chance.below(100) < mix.club else "steady").advise(view).move
    if view.phase != PLAY or not is_card(move) or chance.below(100) >= mix.varied:
        return move
    cards = filter(is_card, view.legal_moves)
    suit = view.order.sorted(view.order.of_suit(cards, view.order.suit(move)))
    place = suit.index(move)
    beside = [card for other, card in enumerate(suit) if abs(other - place) == 1]
    return chance.choice(beside or [move])
