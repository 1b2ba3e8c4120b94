"""The typical mistakes of bid whist."""

from oddtrick.bots.counting import Count
from oddtrick.coach import mistakes
from oddtrick.coach.mistakes import Fault
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import sentences, the
from oddtrick.games.bid.coach.reasons import JOKER_NEVER_WINS, bid_name
from oddtrick.games.bid.rules import DISCARDING, Contract
from oddtrick.games.bid.strategy.auction import plans, strength_for
from oddtrick.rules.cards import PASS, Card, Move
from oddtrick.rules.deal import BIDDING


def _overbid_partner(say: Speaker, bid: Move, better: Move) -> str | None:
    view = say.view
    contract: Contract = view.details
    if view.phase != BIDDING or bid == PASS or better != PASS:
        return None
    if contract.bidder not in view.side_of(view.seat):
        return None
    level = int(bid[0])
    strength = max(plan.strength for plan in plans(view) if plan.kind == bid[1:])
    if level <= contract.level or strength >= strength_for(level):
        return None
    return sentences(
        f"your partner had the bid, and {bid_name(bid)} is more than your hand is worth",
        "it was better to pass",
    )


def _poor_discard(say: Speaker, card: Card, better: Card) -> str | None:
    view, order = say.view, say.view.order
    if view.phase != DISCARDING:
        return None
    instead = f"it was better to [[put away|discard]] {the(better)}"
    # Discards are made one at a time, and a different order is no mistake.
    room, count = view.details.kitty_size - view.details.discarded, Count(view)
    losers = [held for held in view.hand if not order.is_trump(held) and not count.is_top(held)]
    if order.is_trump(card) and len(losers) >= room:
        return sentences(f"{the(card)} is a trump, and trumps are worth keeping", instead)
    if order.suit(card) and room == len(order.of_suit(view.hand, None)):
        return sentences(f"that leaves you holding a joker, and {JOKER_NEVER_WINS}", instead)
    return None


FAULTS = (
    Fault("overbid_partner", "Outbid partner on too weak a hand", _overbid_partner),
    Fault("poor_discard", "[[Put away|Discarded]] a trump, or kept a useless joker", _poor_discard),
    mistakes.NEEDLESS_TRUMP,
    mistakes.MISSED_TRICK,
    mistakes.MISSED_RUFF,
    mistakes.THIRD_HAND_LOW,
    mistakes.HELD_BACK_WINNER,
    mistakes.WASTED_CARD,
)
