"""Discards are made one at a time, but judged as a set."""

from oddtrick.bots.advice import Bot
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.deal import BIDDING, PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.starting import sample
from oddtrick.rules.view import SeatView


def is_discarding(view: SeatView) -> bool:
    return view.phase not in (BIDDING, PLAY) and is_card(view.legal_moves[0])


def discards_after(view: SeatView, first: Move, bot: Bot) -> list[Move]:
    """Those that `bot` would go on to make. There are none if `first` is no discard."""
    if not is_discarding(view):
        return []
    game, discards = _stand_in(view).play(first), []
    while (later := game.view(view.seat)).phase == view.phase:
        discards.append(bot.advise(later).move)
        game = game.play(discards[-1])
    return discards


def left_until_last(view: SeatView, move: Move, bot: Bot) -> SeatView:
    """The view in which `move` would complete the set, once `bot` had chosen the rest of it.

    Judged there, a discard is not blamed for going before a more pressing one.
    """
    if not (others := discards_after(view, move, bot)):
        return view
    game = _stand_in(view)
    for card in others:
        game = game.play(card)
    return game.view(view.seat)


def _stand_in(view: SeatView) -> Game:
    """Any game that fits will do, since the seat's own discards show it nothing."""
    return sample(view, 0)
