"""Solo's typical mistakes. Which of them apply depends on the contract."""

from oddtrick.bots.counting import Count
from oddtrick.coach.duck_reasons import MISSED_DUCK
from oddtrick.coach.mistakes import (
    LEFT_WINNER,
    MISSED_TRICK,
    NEEDLESS_TRUMP,
    WASTED_CARD,
    Fault,
    is_card_play,
    only_when,
)
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import sentences, the
from oddtrick.games.solo.rules import MISERES, is_exact
from oddtrick.games.solo.strategy import one_more_would_fail
from oddtrick.rules.cards import Card
from oddtrick.rules.registry import rules_of
from oddtrick.rules.view import SeatView


def _every_trick_is_wanted(view: SeatView) -> bool:
    bid = view.details.bid
    return bool(bid) and not is_exact(bid, view.options) and not rules_of(view).is_decided(view)


def _plays_a_misere(view: SeatView) -> bool:
    return view.details.bid in MISERES and view.seat in view.details.declarers


def _rescued_bidder(say: Speaker, card: Card, better: Card) -> str | None:
    view = say.view
    if not is_card_play(say, card, better) or not view.plays or not one_more_would_fail(view):
        return None
    winner, best = view.order.winning(view.plays)
    if winner not in view.details.declarers or Count(view).beating((card, better), best) != (card,):
        return None
    return sentences(
        f"you beat {say.card_of(winner, best)}, but winning this {say.TRICK} "
        f"would have cost {say.name(winner)} the bid",
        f"{the(better)} would have left it on top",
    )


FAULTS = (
    only_when(_plays_a_misere, MISSED_DUCK),
    Fault("rescued_bidder", "Rescued a bidder who had to lose", _rescued_bidder),
    only_when(_every_trick_is_wanted, NEEDLESS_TRUMP),
    only_when(_every_trick_is_wanted, MISSED_TRICK),
    only_when(_every_trick_is_wanted, WASTED_CARD),
    only_when(_every_trick_is_wanted, LEFT_WINNER),
)
