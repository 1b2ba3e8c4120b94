"""How `club` values a Solo hand, and what it bids.

The count is fitted to the tricks that such hands took alone. The margins are those that scored
best against `steady` and against itself.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.games.solo.rules import COP, PROP, SLAM, Auction
from oddtrick.games.solo.strategy.auction import best_trumps
from oddtrick.rules.cards import PASS, RANKS, Move, Suit
from oddtrick.rules.view import SeatView

# In tricks. Each honour has the fewest cards that its suit must hold for it to count.
TRUMP_HONOURS = {"A": (1.25, 1), "K": (1, 2), "Q": (0.5, 3), "J": (0.25, 3)}
SIDE_HONOURS = {"A": (1, 1), "K": (0.5, 2), "Q": (0.25, 3)}
FOR_A_LONG_TRUMP = 0.75
FOR_A_SHORT_SUIT = {0: 1, 1: 0.75, 2: 0.25}  # by its length, given trumps enough to ruff it
ENOUGH_TRUMPS = 3
TRICKS_NEEDED = {COP: 2.5, PROP: 3, "solo": 5, "abundance": 8.25}
SOLO_OR_NOTHING = 4.5  # for a proposer whom nobody has joined
MOST_FOR_EXACT_SOLO = 5.5
# For a misère: the highest safe rank of a suit's lowest card, of its second lowest, and so on.
SAFE_RANKS = "3579JK"
FOR_AN_EMPTY_SUIT, MOST_DANGER = 2, 7  # in steps above those ranks


class ClubCall(Enum):
    ALONE = auto()
    SOLO_OR_NOTHING = auto()
    WITH_A_PARTNER = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    MISERE = auto()
    MISERE_TOO_RISKY = auto()


class Forecast(NamedTuple):
    trumps: Suit
    high_cards: float
    long_trumps: float
    short_suits: float

    @property
    def tricks(self) -> float:
        return self.high_cards + self.long_trumps + self.short_suits


@dataclass(frozen=True, kw_only=True)
class ForecastReason(Reason):
    forecast: Forecast
    bid: Move  # that was made, or that came nearest


def forecast(count: Count, trumps: Suit) -> Forecast:
    high = short = 0.0
    length = len(count.suits[trumps])
    for suit, cards in count.suits.items():
        honours = TRUMP_HONOURS if suit == trumps else SIDE_HONOURS
        held = (honours[card[1]] for card in cards if card[1] in honours)
        high += sum(worth for worth, fewest in held if len(cards) >= fewest)
        if suit != trumps and length >= ENOUGH_TRUMPS:
            short += FOR_A_SHORT_SUIT.get(len(cards), 0)
    return Forecast(trumps, high, FOR_A_LONG_TRUMP * max(length - ENOUGH_TRUMPS, 0), short)


def danger(count: Count) -> int:
    """How many steps the cards stand above the ranks that are safe in a misère."""
    steps = sum(
        max(RANKS.index(card[1]) - RANKS.index(safe), 0)
        for cards in count.suits.values()
        for card, safe in zip(reversed(cards), SAFE_RANKS, strict=False)
    )
    return max(steps - FOR_AN_EMPTY_SUIT * sum(not cards for cards in count.suits.values()), 0)


def call(view: SeatView, usual: Advice) -> Advice:
    if usual.move in (SLAM, "misere_ouverte"):
        return usual
    count, legal = Count(view), view.legal_moves
    turned = forecast(count, view.details.turned)
    own_choice = forecast(count, best_trumps(count))
    for bid, found in (("abundance_in_trumps", turned), ("abundance", own_choice)):
        if bid in legal and found.tricks >= TRICKS_NEEDED["abundance"]:
            return Advice(bid, ForecastReason(ClubCall.ALONE, forecast=found, bid=bid))
    steps, advice = danger(count), _bid_in_the_turned_suit(view, turned)
    is_solo = advice and advice.reason.rule is ClubCall.ALONE
    if "misere" in legal and steps <= MOST_DANGER and not is_solo:
        return Advice("misere", Reason(ClubCall.MISERE, count=steps))
    if advice and advice.move != PASS:
        return advice
    if usual.move == "misere":
        return Advice(PASS, Reason(ClubCall.MISERE_TOO_RISKY, count=steps))
    if usual.move.startswith("abundance"):
        found = own_choice if usual.move == "abundance" else turned
        return Advice(PASS, ForecastReason(ClubCall.TOO_FEW, forecast=found, bid="abundance"))
    return advice or usual


def _bid_in_the_turned_suit(view: SeatView, found: Forecast) -> Advice | None:
    auction: Auction = view.details

    def say(move: Move, rule: ClubCall, bid: Move) -> Advice:
        return Advice(move, ForecastReason(rule, forecast=found, bid=bid))

    within_reach = [bid for bid in ("solo", COP, PROP) if bid in view.legal_moves]
    enough = [bid for bid in within_reach if found.tricks >= TRICKS_NEEDED[bid]]
    is_exact = view.options["solo_target"] == "exact"
    if "solo" in enough and not (is_exact and found.tricks > MOST_FOR_EXACT_SOLO):
        return say("solo", ClubCall.ALONE, "solo")
    if bid := next((bid for bid in enough if bid != "solo"), None):
        return say(bid, ClubCall.WITH_A_PARTNER, bid)
    if enough:
        return say(PASS, ClubCall.TOO_MANY, "solo")
    if auction.declarers == (view.seat,) and found.tricks >= SOLO_OR_NOTHING and not is_exact:
        return say("solo", ClubCall.SOLO_OR_NOTHING, "solo")
    return say(PASS, ClubCall.TOO_FEW, within_reach[-1]) if within_reach else None
