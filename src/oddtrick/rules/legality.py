"""Why a move is refused, worked out from the mover's own view."""

from oddtrick.rules.cards import SUIT_NAMES, Move, is_card, parse_card, spell_move
from oddtrick.rules.errors import IllegalMove, OddtrickError, quoted
from oddtrick.rules.registry import rules_of
from oddtrick.rules.view import SeatView


def legal_move(view: SeatView, text: object) -> Move:
    """The move that `text` spells, provided that the seat to move may make it."""
    move = spell_move(text) if isinstance(text, str) else ""
    if move in view.legal_moves:
        return move
    choices = f"The choice is {', '.join(view.legal_moves)}."
    if rule := rules_of(view).broken_rule(view, move):
        raise IllegalMove(f"{rule}. {choices}")
    if not all(map(is_card, view.legal_moves)):
        raise IllegalMove(f"{quoted(text)} is not a move at this point of the deal. {choices}")
    try:
        card = parse_card(text)
    except OddtrickError as error:
        raise IllegalMove(str(error)) from None
    if card not in view.hand:
        raise IllegalMove(
            f"Only a card in hand can be played, and {view.seat} does not hold {card}."
        )
    led = SUIT_NAMES[view.order.suit_led(view.plays) or ""]
    raise IllegalMove(f"{view.seat} must follow suit: {led} were led. {choices}")
