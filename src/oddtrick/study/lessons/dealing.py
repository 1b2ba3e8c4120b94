"""The cards of one deal in a lesson file."""

from oddtrick.rules.cards import SUITS, Cards, parse_cards
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.record_format import FORMAT, read_layout
from oddtrick.rules.starting import recorded_match
from oddtrick.study.exercise import played
from oddtrick.study.lessons.fields import Fields, located

DEAL_FIELDS = ("hands", "dealer", "turn_up", "trumps", "stock", "options", "start", "played")


def dealt(game: str, fields: Fields) -> Game:
    """The position at which the pupil joins the deal."""
    hands = {seat: _hand(seat, text) for seat, text in fields.texts_by_key("hands").items()}
    turn_up = fields.get("turn_up", "") or None
    holder = next((seat for seat, hand in hands.items() if turn_up in hand), "")
    match = recorded_match(
        {
            "format": FORMAT,
            "game": game,
            "options": fields.get("options", {}),
            "start": fields.get("start", {}),
        }
    )
    cards = {
        "hands": hands,
        "dealer": fields.get("dealer", holder) or match.rules.first_dealer(),
        "turn_up": turn_up,
        "trumps": fields.get("trumps", "") or None,
        "stock": fields.get("stock", ""),
    }
    start = match.deal(read_layout(match.rules, match.opening, cards))
    with located("played"):
        return played(start, fields.moves("played"))


def _hand(seat: str, text: str) -> Cards:
    suits, *jokers = text.split()
    holdings = suits.replace("-", "").replace("10", "T").split(".")
    if len(holdings) != len(SUITS):
        raise OddtrickError(
            f"hands.{seat} must be spades.hearts.diamonds.clubs, as in AK3.-.T9862.QJ754."
        )
    cards = [suit + rank for suit, ranks in zip(SUITS, holdings, strict=True) for rank in ranks]
    with located(f"hands.{seat}"):
        return parse_cards([*cards, *jokers], "A hand")
