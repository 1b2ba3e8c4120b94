"""German whist's typical mistakes. They are brief, as they follow the news of the draw."""

from oddtrick.coach.mistakes import MISSED_TRICK, WASTED_CARD, Fault, only_when
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import TRICK, face, sentences, the
from oddtrick.games.german.strategy import every_trick_scores, higher_out
from oddtrick.rules.cards import Card
from oddtrick.rules.view import SeatView

_SMALL, _WORTH_A_FIGHT = "23456789", "9TJQKA"
_LONG_STOCK = 10  # cards; with fewer, the lead is soon worth as much as a high card
_FEW_ABOVE = 2


def _wins(view: SeatView, card: Card) -> bool:
    """Whether it beats a card that the other player has led."""
    return bool(view.plays) and view.order.beats(card, view.trick[0])


def _is_small(view: SeatView, card: Card) -> bool:
    return card[1] in _SMALL and not view.order.is_trump(card)


def _as_good(view: SeatView, card: Card, other: Card) -> bool:
    """Whether they are of one suit, with no card still out between them."""
    return card[0] == other[0] and higher_out(view, card) == higher_out(view, other)


def _missed_prize(say: Speaker, card: Card, better: Card) -> str | None:
    view, prize = say.view, say.view.details.face_up
    if not prize or _wins(view, card) or not _wins(view, better) or view.order.is_trump(better):
        return None
    early_ace = prize[1] == "A" and view.details.left > _LONG_STOCK
    if not (early_ace or (view.order.is_trump(prize) and prize[1] in _WORTH_A_FIGHT)):
        return None
    kind = "a trump" if view.order.is_trump(prize) else "an ace"
    return sentences(f"{the(better)} would have won you the face-up {face(prize)}, {kind}")


def _overpaid(say: Speaker, card: Card, better: Card) -> str | None:
    view, prize = say.view, say.view.details.face_up
    if not prize or every_trick_scores(view) or _as_good(view, card, better):
        return None
    king_counts = view.order.is_trump(card) or view.details.left > _LONG_STOCK
    precious = card[1] == "A" or (card[1] == "K" and king_counts)
    if not (precious and _is_small(view, prize) and _is_small(view, better)):
        return None
    return sentences(
        f"the face-up {face(prize)} was not worth your {face(card)}",
        f"{the(better)} was cheaper",
    )


def _won_too_dearly(say: Speaker, card: Card, better: Card) -> str | None:
    view = say.view
    if card[0] != better[0] or not (_wins(view, card) and _wins(view, better)):
        return None
    if _as_good(view, card, better) or view.order.beats(better, card):
        return None
    # While there is a stock, keeping the lowest cards to lose with can matter more.
    if len(higher_out(view, card)) > (0 if view.details.left else _FEW_ABOVE):
        return None
    return sentences(f"{the(better)} would have won too, and saved your {face(card)}")


def _stock_is_gone(view: SeatView) -> bool:
    """Until then, losing on purpose is often right."""
    return not view.details.left


FAULTS = (
    Fault("missed_prize", "Let a face-up trump or ace go", _missed_prize),
    Fault("overpaid", "Spent a good card on a poor face-up one", _overpaid),
    Fault("won_too_dearly", f"Won a {TRICK} with a needlessly high card", _won_too_dearly),
    only_when(_stock_is_gone, MISSED_TRICK),
    only_when(_stock_is_gone, WASTED_CARD),
)
