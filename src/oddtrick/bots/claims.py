"""When the rest of a deal is a formality. It is judged from the view, so it gives nothing away."""

from oddtrick.bots.counting import Count
from oddtrick.rules.deal import PLAY
from oddtrick.rules.registry import rules_of
from oddtrick.rules.view import SeatView


def result_is_certain(view: SeatView) -> bool:
    if view.phase != PLAY or view.turn != view.seat or len(view.hand) < 2:
        return False
    return rules_of(view).is_decided(view) or _wins_every_trick(view)


def _wins_every_trick(view: SeatView) -> bool:
    """Whether the seat is on lead, and nothing still out can beat any of its cards."""
    if view.plays or len(view.past_tricks) < view.hands_fixed_from:
        return False
    count = Count(view)
    return all(view.order.suit(card) and not count.beating(view.unseen, card) for card in view.hand)
