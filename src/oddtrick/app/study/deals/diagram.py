"""A deal as a book prints it: the hands, the calls and the tricks."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from msgspec import Struct

from oddtrick.app.scenes.replay import describe_move
from oddtrick.app.scenes.scene import PlayedCard
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.commentary import Coach
from oddtrick.coach.speaker import Voice, seat_name
from oddtrick.coach.wording import face, sentences
from oddtrick.rules.cards import SUIT_SYMBOLS, Card, Cards, in_pack_order
from oddtrick.rules.deal import PLAY
from oddtrick.rules.game import Game
from oddtrick.rules.seats import Seat


class DiagramHand(Struct):
    seat: Seat
    name: str
    cards: Cards
    dealer: bool


class DiagramTrick(Struct):
    plays: list[PlayedCard]
    winner: Seat | None  # None until it is finished


def ranks_by_suit(hand: Iterable[Card]) -> dict[str, str]:
    """By each suit's symbol, as in "A 10 4". Jokers are left out."""
    cards = in_pack_order(hand)
    return {
        symbol: " ".join(face(card)[1:] for card in cards if card[0] == suit)
        for suit, symbol in SUIT_SYMBOLS.items()
    }


def diagram_hands(cards: Mapping[Seat, Iterable[Card]], dealer: Seat | None) -> list[DiagramHand]:
    return [
        DiagramHand(seat, seat_name(seat), held, seat == dealer)
        for seat, hand in cards.items()
        if (held := in_pack_order(hand))
    ]


def diagram_tricks(game: Game) -> list[DiagramTrick]:
    view = game.view(game.dealer)
    return [
        DiagramTrick([PlayedCard(*play) for play in plays], winner)
        for plays, winner in (*view.past_tricks, (view.plays, None))
        if plays
    ]


def describe_calls(positions: list[Game]) -> list[str]:
    """The moves before the first card."""
    calls = []
    for before, after in pairwise(positions):
        if before.view(before.dealer).phase == PLAY:
            break
        calls.append(describe_move(before, after, Voice.BY_NAME))
    return calls


def describe_status(game: Game) -> str:
    coach = neutral_coach(game)
    outcome = coach.view.outcome
    return sentences(coach.reckoning(outcome)) if outcome else coach.status()


def neutral_coach(game: Game, seat: Seat | None = None) -> Coach:
    """Sees what one seat sees, but calls every seat by its name."""
    return coach_for(game.view(seat or game.seats[0]), Voice.BY_NAME)
