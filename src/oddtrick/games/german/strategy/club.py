"""`club` at German whist: the exceptions to the first Tips.

A draw can fill a void, so no rule here may use what `Memory` makes of voids.
"""

from enum import Enum, auto
from typing import TypeAlias

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.memory import Memory
from oddtrick.games.german.strategy import every_trick_scores, is_wanted, steady, worth
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.view import SeatView

BIG_TRUMPS = "AKQ"
SMALL_PRIZES = "2345678"  # trumps that are not worth an ace or a king
LOW_TRUMPS = "23456"  # too easily beaten to be led for a prize
MANY_TRUMPS = 5


class GermanClubRule(Enum):
    # Phase one.
    SUREST_WINNER = auto()
    TRUMP_FOR_PRIZE = auto()
    SWAP_TRUMPS = auto()
    KEEP_HIGH_CARD = auto()
    SURE_LOSER = auto()
    LIKELIEST_LOSER = auto()
    SHORTEN_SUIT = auto()
    SPEND_TRUMP = auto()
    # Phase two.
    TOP_TRUMPS = auto()
    LONG_SUIT = auto()
    SAFE_SUIT = auto()


Choice: TypeAlias = tuple[Card, GermanClubRule]


def club(view: SeatView) -> Advice:
    if prize := view.details.face_up:
        advice = _reply_for(prize, view) if view.plays else _lead_for(prize, Memory(view))
    else:
        advice = None if view.plays else _lead(Memory(view))
    return advice or steady(view)


def _is_standard(view: SeatView) -> bool:
    """Whether a trick of phase one decides only the draw, and a trump lead must be followed."""
    return not every_trick_scores(view) and not view.options["free_play_in_phase_one"]


def _lately_lacking(view: SeatView) -> set[Suit]:
    """The suits that the other player could not follow, and has not been seen with since."""
    lacking: set[Suit] = set()
    if view.options["free_play_in_phase_one"]:
        return lacking
    for trick, prize in zip(view.past_tricks, view.details.prizes, strict=True):
        led = trick.cards[0][0]
        (theirs,) = (card for seat, card in trick.plays if seat != view.seat)
        lacking.add(led)
        lacking.discard(theirs[0])
        if prize.seat != view.seat:
            lacking.discard(prize.move[0])
    return lacking


def _lead_for(prize: Card, memory: Memory) -> Advice | None:
    view, rank, lacking = memory.view, memory.rank, _lately_lacking(memory.view)
    out = {suit: [rank[c] for c in cards if c != prize] for suit, cards in memory.out.items()}
    higher = {card: sum(other > rank[card] for other in out[card[0]]) for card in view.hand}
    # The cards whose suit the other player may have to follow.
    followed = [c for c in view.hand if _is_standard(view) and out[c[0]] and c[0] not in lacking]
    found: Choice | None
    if prize[0] == view.trumps and prize[1] in BIG_TRUMPS:
        ruffed = lacking - {view.trumps}
        card = min(view.hand, key=lambda c: (c[0] in ruffed, higher[c], worth(view, c)))
        found = card, GermanClubRule.SUREST_WINNER
    elif is_wanted(view, prize):
        found = _with_a_trump(prize, memory, followed) or _keep_high_card(prize, view, higher)
    else:
        losers = [card for card in followed if higher[card] == len(out[card[0]])]
        found = _for_a_poor_prize(memory, higher, losers)
    return Advice(found[0], Reason(found[1], prize, count=higher[found[0]])) if found else None


def _with_a_trump(prize: Card, memory: Memory, followed: list[Card]) -> Choice | None:
    spare = tuple(c for c in memory.trumps[1:] if c in followed and c[1] not in LOW_TRUMPS)
    if prize[0] != memory.trump_suit:
        return (spare[-1], GermanClubRule.TRUMP_FOR_PRIZE) if spare else None
    over = memory.above(spare, prize) if len(memory.trumps) >= MANY_TRUMPS else ()
    return (over[-1], GermanClubRule.SWAP_TRUMPS) if over else None


def _keep_high_card(prize: Card, view: SeatView, higher: dict[Card, int]) -> Choice | None:
    if not _is_standard(view) or prize[0] != view.trumps or prize[1] not in SMALL_PRIZES:
        return None
    cheaper = [card for card in view.hand if card[0] != view.trumps and card[1] not in "AK"]
    if not cheaper or steady(view).move[1] not in "AK":
        return None
    return min(cheaper, key=lambda c: (higher[c], worth(view, c))), GermanClubRule.KEEP_HIGH_CARD


def _for_a_poor_prize(memory: Memory, higher: dict[Card, int], losers: list[Card]) -> Choice | None:
    view, rank = memory.view, memory.rank

    def cheapness(card: Card) -> tuple[bool, int, int, int]:
        return card[0] == view.trumps, -higher[card], len(memory.hand[card[0]]), rank[card]

    if losers:
        return min(losers, key=cheapness), GermanClubRule.SURE_LOSER
    lowest = [cards[-1] for cards in memory.side_suits.values()]
    if every_trick_scores(view) and not view.options["free_play_in_phase_one"]:
        small = [card for card in lowest if card[1] not in "AKQ"]
        if small and memory.trumps:
            card = min(small, key=lambda card: (len(memory.hand[card[0]]), rank[card]))
            return card, GermanClubRule.SHORTEN_SUIT
    elif beatable := [card for card in lowest if higher[card]]:
        return min(beatable, key=cheapness), GermanClubRule.LIKELIEST_LOSER
    return None


def _reply_for(prize: Card, view: SeatView) -> Advice | None:
    if not _is_standard(view) or not is_wanted(view, prize):
        return None
    trumps = view.order.of_suit(view.legal_moves, view.trumps)
    winners = [card for card in trumps if view.order.beats(card, view.trick[0])]
    if not winners or worth(view, winners[-1]) < worth(view, prize):
        return None
    return Advice(winners[-1], Reason(GermanClubRule.SPEND_TRUMP, prize))


def _lead(memory: Memory) -> Advice | None:
    """The stock is gone, so the cards still out are exactly the other hand."""
    mine, theirs, trumps = memory.hand, memory.out, memory.trump_suit
    assert trumps
    held = sorted((suit for suit in mine if mine[suit]), key=lambda suit: -len(mine[suit]))
    tenaces = [suit for suit in held if _pays_to_wait(memory, mine[suit], theirs[suit])]

    def lead(suit: Suit, rule: GermanClubRule) -> Advice:
        left = next((other for other in tenaces if other != suit), None)
        return Advice(
            mine[suit][0], Reason(rule, cards=mine[suit], suit=left, count=len(theirs[suit]))
        )

    top_trumps = memory.above_all(mine[trumps], theirs[trumps])
    if 0 < min(len(mine[trumps]), len(theirs[trumps])) <= len(top_trumps):
        return lead(trumps, GermanClubRule.TOP_TRUMPS)
    if theirs[trumps] and len(mine[trumps]) >= len(theirs[trumps]) + 2:
        return lead(trumps, GermanClubRule.LONG_SUIT)
    safe = [suit for suit in held if suit not in tenaces]
    for suit in (safe if theirs[trumps] else []) + [suit for suit in held if suit != trumps]:
        if len(mine[suit]) > len(theirs[suit]):
            return lead(suit, GermanClubRule.LONG_SUIT)
    return lead(safe[0], GermanClubRule.SAFE_SUIT) if safe else None


def _pays_to_wait(memory: Memory, mine: Cards, theirs: Cards) -> bool:
    """Whether a suit wins more when the other player leads it, as A Q does against K J."""
    rounds = min(len(mine), len(theirs))
    by_leading = rounds - _beaten(memory, mine[:rounds], by=theirs)
    return _beaten(memory, theirs[:rounds], by=mine) > by_leading


def _beaten(memory: Memory, leads: Cards, by: Cards) -> int:
    """How many of some leads a holding can beat, with one card each."""
    spent = 0
    for card in leads:
        spent += spent < len(by) and memory.rank[by[spent]] > memory.rank[card]
    return spent
