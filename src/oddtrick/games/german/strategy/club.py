"""`club` at German whist: the exceptions to the first Tips."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.memory import Memory
from oddtrick.games.german.strategy import every_trick_scores, is_wanted, steady, worth
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.view import SeatView

BIG_TRUMPS = "AKQ"
MIDDLE_TRUMP = "7"  # or higher: enough to win, more often than not
MANY_TRUMPS = 5


class GermanClubRule(Enum):
    # Phase one.
    SUREST_WINNER = auto()
    TRUMP_FOR_PRIZE = auto()
    SWAP_TRUMPS = auto()
    SURE_LOSER = auto()
    LIKELIEST_LOSER = auto()
    SHORTEN_SUIT = auto()
    SPEND_TRUMP = auto()
    # Phase two.
    TOP_TRUMPS = auto()
    LONG_SUIT = auto()
    SAFE_SUIT = auto()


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

    def lead(card: Card, rule: GermanClubRule) -> Advice:
        return Advice(card, Reason(rule, prize, count=higher[card]))

    is_trump = prize[0] == view.trumps
    if is_trump and prize[1] in BIG_TRUMPS:
        ruffed = lacking - {view.trumps}
        card = min(view.hand, key=lambda c: (c[0] in ruffed, higher[c], worth(view, c)))
        return lead(card, GermanClubRule.SUREST_WINNER)

    followed = [card for card in view.hand if out[card[0]] and card[0] not in lacking]
    followed = followed if _is_standard(view) else []
    if is_wanted(view, prize):
        floor = view.order.ranks.index(MIDDLE_TRUMP)
        spare = [card for card in memory.trumps[1:] if card in followed and rank[card] >= floor]
        if spare and not is_trump:
            return lead(spare[-1], GermanClubRule.TRUMP_FOR_PRIZE)
        if len(memory.trumps) >= MANY_TRUMPS and (over := memory.above(tuple(spare), prize)):
            return lead(over[-1], GermanClubRule.SWAP_TRUMPS)
        return None

    def cheapness(card: Card) -> tuple[bool, int, int, int]:
        return card[0] == view.trumps, -higher[card], len(memory.hand[card[0]]), rank[card]

    if losers := [card for card in followed if higher[card] == len(out[card[0]])]:
        return lead(min(losers, key=cheapness), GermanClubRule.SURE_LOSER)
    lowest = [cards[-1] for cards in memory.side_suits.values()]
    if every_trick_scores(view) and not view.options["free_play_in_phase_one"]:
        small = [card for card in lowest if card[1] not in "AKQ"]
        if small and memory.trumps:
            card = min(small, key=lambda card: (len(memory.hand[card[0]]), rank[card]))
            return lead(card, GermanClubRule.SHORTEN_SUIT)
    elif beatable := [card for card in lowest if higher[card]]:
        return lead(min(beatable, key=cheapness), GermanClubRule.LIKELIEST_LOSER)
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

    if 0 < min(len(mine[trumps]), len(theirs[trumps])) <= len(memory.masters(trumps)):
        return lead(trumps, GermanClubRule.TOP_TRUMPS)
    safe = [suit for suit in held if suit not in tenaces]
    for suit in (safe if theirs[trumps] else []) + [suit for suit in held if suit != trumps]:
        if len(mine[suit]) > len(theirs[suit]):
            return lead(suit, GermanClubRule.LONG_SUIT)
    return lead(safe[0], GermanClubRule.SAFE_SUIT) if safe else None


def _pays_to_wait(memory: Memory, mine: Cards, theirs: Cards) -> bool:
    """Whether a suit wins more when the other player leads it, as A Q does against K J."""
    rounds = min(len(mine), len(theirs))
    return _beaten(memory, theirs, by=mine) > rounds - _beaten(memory, mine[:rounds], by=theirs)


def _beaten(memory: Memory, leads: Cards, by: Cards) -> int:
    """How many of some leads a holding can beat, with one card each."""
    spent = 0
    for card in leads:
        spent += spent < len(by) and memory.rank[by[spent]] > memory.rank[card]
    return spent
