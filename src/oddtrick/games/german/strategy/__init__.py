"""German whist: win the good cards of the stock cheaply, then play against a known hand."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.view import SeatView


class GermanRule(Enum):
    # Phase one. The prize is the face-up card.
    TRY_FOR_PRIZE = auto()
    NOTHING_TO_TRY_WITH = auto()
    POOR_PRIZE = auto()
    WIN_PRIZE = auto()
    WIN_FOR_THE_SCORE = auto()
    LOWEST_WINS = auto()
    PRIZE_TOO_DEAR = auto()
    # Either phase.
    CANNOT_WIN = auto()
    # Phase two.
    WIN_CHEAPLY = auto()
    DRAW_TRUMPS = auto()
    CASH_WINNER = auto()
    RUN_SUIT = auto()
    FORCE_TRUMP = auto()
    BUILD_SUIT = auto()
    TOP_TRUMP = auto()
    LOW_TRUMP = auto()


def steady(view: SeatView) -> Advice:
    if prize := view.details.face_up:
        return _reply_for(prize, view) if view.plays else _lead_for(prize, view)
    return _reply(view) if view.plays else _lead(Count(view))


def worth(view: SeatView, card: Card) -> tuple[bool, int]:
    """Any trump is worth more than any side card. After that, rank decides."""
    return view.order.is_trump(card), view.order.rank(card)


def every_trick_scores(view: SeatView) -> bool:
    return bool(view.options["scoring"] == "all_26")


def lowest_rank_wanted(view: SeatView) -> str | None:
    """The poorest side card that is worth playing for, if any is."""
    if every_trick_scores(view):
        return "9"
    # Under free play any side card can be trumped, so high ones are not worth a fight.
    return None if view.options["free_play_in_phase_one"] else "Q"


def is_wanted(view: SeatView, prize: Card) -> bool:
    order, lowest = view.order, lowest_rank_wanted(view)
    if order.is_trump(prize):
        return True
    return lowest is not None and order.rank(prize) >= order.ranks.index(lowest)


def higher_out(view: SeatView, card: Card) -> Cards:
    """The better cards of its suit that are in the other hand or face down in the stock."""
    order, prize = view.order, view.details.face_up
    suit = [other for other in view.unseen if other[0] == card[0] and other != prize]
    return tuple(other for other in suit if order.rank(other) > order.rank(card))


def _cheapest(view: SeatView, cards: Cards) -> Card:
    return min(cards, key=lambda card: worth(view, card))


def _cheapest_winner(view: SeatView) -> Card | None:
    winners = tuple(card for card in view.legal_moves if view.order.beats(card, view.trick[0]))
    return _cheapest(view, winners) if winners else None


def _lead_for(prize: Card, view: SeatView) -> Advice:
    lowest = _cheapest(view, view.hand)
    if not is_wanted(view, prize):
        return Advice(lowest, Reason(GermanRule.POOR_PRIZE, prize))
    threats = {
        card: len(higher_out(view, card))
        for card in view.hand
        if not view.order.is_trump(card) and worth(view, card) < worth(view, prize)
    }
    if not threats:
        return Advice(lowest, Reason(GermanRule.NOTHING_TO_TRY_WITH, prize))
    best = min(threats, key=lambda card: (threats[card], view.order.rank(card)))
    return Advice(best, Reason(GermanRule.TRY_FOR_PRIZE, prize, count=threats[best]))


def _reply_for(prize: Card, view: SeatView) -> Advice:
    lowest, winner = _cheapest(view, view.legal_moves), _cheapest_winner(view)
    wanted = is_wanted(view, prize)
    if winner is None:
        return Advice(lowest, Reason(GermanRule.CANNOT_WIN))
    if wanted and worth(view, winner) < worth(view, prize):
        return Advice(winner, Reason(GermanRule.WIN_PRIZE, prize))
    if every_trick_scores(view) and (wanted or not view.order.is_trump(winner)):
        return Advice(winner, Reason(GermanRule.WIN_FOR_THE_SCORE, prize))
    if winner == lowest:
        return Advice(lowest, Reason(GermanRule.LOWEST_WINS, prize))
    plan = GermanRule.PRIZE_TOO_DEAR if wanted else GermanRule.POOR_PRIZE
    return Advice(lowest, Reason(plan, prize, cards=(winner,)))


def _reply(view: SeatView) -> Advice:
    if winner := _cheapest_winner(view):
        return Advice(winner, Reason(GermanRule.WIN_CHEAPLY))
    return Advice(_cheapest(view, view.legal_moves), Reason(GermanRule.CANNOT_WIN))


def _lead(count: Count) -> Advice:
    """The stock is gone, so the cards still out are exactly the other hand."""
    trumps, suits = count.trumps, count.side_suits
    their_trumps = len(count.out_of(count.view.trumps))
    if 0 < their_trumps <= len(trumps) and count.is_top(trumps[0]):
        return Advice(trumps[0], Reason(GermanRule.DRAW_TRUMPS, count=their_trumps))
    theirs = {suit: len(count.out_of(suit)) for suit in suits}
    for suit, cards in suits.items():
        if theirs[suit] and count.is_top(cards[0]):
            return Advice(cards[0], Reason(GermanRule.CASH_WINNER, suit=suit))
    for suit, cards in suits.items():
        if not theirs[suit]:
            plan = GermanRule.FORCE_TRUMP if their_trumps else GermanRule.RUN_SUIT
            return Advice(cards[-1], Reason(plan, suit=suit))
    if suits:
        suit = max(suits, key=lambda suit: len(suits[suit]) - theirs[suit])
        reason = Reason(GermanRule.BUILD_SUIT, cards=suits[suit], suit=suit, count=theirs[suit])
        return Advice(suits[suit][0], reason)
    if count.is_top(trumps[0]):
        return Advice(trumps[0], Reason(GermanRule.TOP_TRUMP))
    return Advice(trumps[-1], Reason(GermanRule.LOW_TRUMP))
