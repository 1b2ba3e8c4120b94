"""Hands, as a diagram prints them."""

from collections.abc import Iterable, Mapping

from oddtrick.app.scenes.scene import Json
from oddtrick.coach.speaker import seat_name
from oddtrick.coach.wording import face
from oddtrick.rules.cards import SUIT_SYMBOLS, Card, in_pack_order
from oddtrick.rules.seats import Seat


def ranks_by_suit(hand: Iterable[Card]) -> dict[str, str]:
    """By each suit's symbol, as in "A 10 4". Jokers are left out."""
    cards = in_pack_order(hand)
    return {
        symbol: " ".join(face(card)[1:] for card in cards if card[0] == suit)
        for suit, symbol in SUIT_SYMBOLS.items()
    }


def hands(cards: Mapping[Seat, Iterable[Card]], dealer: Seat | None) -> list[Json]:
    return [
        {"seat": seat, "name": seat_name(seat), "cards": held, "dealer": seat == dealer}
        for seat, hand in cards.items()
        if (held := in_pack_order(hand))
    ]
