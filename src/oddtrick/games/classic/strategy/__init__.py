"""`club` at classic whist follows and reads the conventions. `steady` has only the Tips."""

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy.following import follow_suit
from oddtrick.games.classic.strategy.leading import lead
from oddtrick.games.classic.strategy.ruffing import ruff_or_discard
from oddtrick.games.classic.strategy.signals import Reading
from oddtrick.rules.view import SeatView


def follow_the_conventions(view: SeatView) -> Advice:
    seen, led = Reading(view), view.order.suit_led(view.plays)
    if led is None:
        return lead(seen)
    return follow_suit(seen, led) if seen.hand[led] else ruff_or_discard(seen, led)
