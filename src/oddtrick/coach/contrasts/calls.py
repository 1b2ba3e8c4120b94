"""Contrasts between two calls: bids in an auction, or suits named as trumps."""

from oddtrick.coach.contrasts.pair import Contrast
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, sentences, singular
from oddtrick.rules.cards import NAME_TRUMPS, Move, is_card
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.view import SeatView


def is_auction(view: SeatView) -> bool:
    return view.phase == BIDDING and not is_card(view.legal_moves[0])


def is_bolder(view: SeatView, call: Move, other: Move) -> bool:
    """An auction's legal moves run from the pass to the highest bid."""
    return view.legal_moves.index(call) > view.legal_moves.index(other)


def _named_a_shorter_suit(say: Speaker, move: Move, better: Move) -> str | None:
    if move not in NAME_TRUMPS or better not in NAME_TRUMPS:
        return None
    suit, better_suit = move[-1], better[-1]
    short, long = (len(say.view.order.of_suit(say.view.hand, s)) for s in (suit, better_suit))
    if long <= short:
        return None
    return sentences(
        f"you held {counted(long, singular(better_suit))} and "
        f"{counted(short, singular(suit)) if short else f'no {singular(suit)}s'}",
        "a longer suit usually makes better trumps",
    )


CALLS = (Contrast(_named_a_shorter_suit),)
