"""What `club` adds at bid whist: an eye on the score, the kitty, and the first-discard signal."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.amendments import amended, another_lead
from oddtrick.bots.counting import Count
from oddtrick.bots.memory import Memory
from oddtrick.games.bid.rules import BidWhist
from oddtrick.games.bid.strategy.auction import (
    STRETCH,
    AuctionRule,
    PlanReason,
    strength_for,
    would_win_the_game,
)
from oddtrick.games.bid.strategy.play import LeadRule, worth_keeping
from oddtrick.rules.cards import PASS, Card
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView

LAST_DITCH = 2 * STRETCH  # how far short a bid may be when the other side's would win the game


class ClubRule(Enum):
    COMPETE = auto()
    LAST_DITCH = auto()
    SET_WOULD_LOSE = auto()
    GIVE_SIGNAL = auto()
    HEED_SIGNAL = auto()


def mind_the_score(view: SeatView, usual: Advice) -> Advice:
    """Stretch to take the bid from the other side, as far as the score allows."""
    reason = usual.reason
    if not isinstance(reason, PlanReason) or reason.rule is not AuctionRule.TOO_WEAK:
        return usual
    plan, level = reason.plan, reason.level
    shortfall, must_save = strength_for(level) - plan.strength, would_win_the_game(view)
    if not view.details.bidder or shortfall > (LAST_DITCH if must_save else STRETCH):
        return usual
    if not must_save and _set_would_lose(view, level, plan.kind):
        return Advice(PASS, PlanReason(ClubRule.SET_WOULD_LOSE, plan=plan, level=level))
    rule = ClubRule.LAST_DITCH if must_save else ClubRule.COMPETE
    return Advice(f"{level}{plan.kind}", PlanReason(rule, plan=plan, level=level))


def _set_would_lose(view: SeatView, level: int, kind: str) -> bool:
    options = view.options
    stake = level * BidWhist(options).multiplier(kind)
    if options["set_scores_for_defenders"]:
        return bool(view.scores[view.details.bidder] + stake >= options["target_score"])
    losing = options["losing_score"]
    return losing is not None and view.scores[view.seat] - stake <= losing


def play_as_partner(view: SeatView, usual: Advice) -> Advice:
    memory = Memory(view)
    memory.placed |= dict.fromkeys(view.details.kitty, view.details.bidder)
    advice = amended(memory, usual)
    return _heed_signal(memory, advice) or _give_signal(memory, advice) or advice


def first_discard(view: SeatView, seat: Seat) -> Card | None:
    """It says: do not lead this suit. A trump is no discard, and a joker has no suit to name."""
    thrown = (card for _, card in view.failures_to_follow(seat))
    return next((card for card in thrown if view.order.suit(card) not in (None, view.trumps)), None)


def _give_signal(memory: Memory, usual: Advice) -> Advice | None:
    view, suit = memory.view, memory.suit[usual.move]
    if suit not in memory.side_suits or view.order.suit_led(view.plays) in (None, suit):
        return None
    if first_discard(view, view.seat):
        return None
    count = Count(view)
    unwanted = [cards for cards in memory.side_suits.values() if not worth_keeping(count, cards)]
    if not unwanted:
        return None
    cards = min(unwanted, key=lambda cards: (len(cards), memory.rank[cards[0]]))
    winner, best = view.order.winning(view.plays)
    return Advice(cards[-1], Reason(ClubRule.GIVE_SIGNAL, best, seat=winner))


def _heed_signal(memory: Memory, usual: Advice) -> Advice | None:
    if usual.reason.rule not in (LeadRule.LONG_SUIT, LeadRule.RETURN_PARTNERS_SUIT):
        return None
    (partner,), suit = memory.allies, memory.suit[usual.move]
    signal = first_discard(memory.view, partner)
    if not signal or memory.suit[signal] != suit:
        return None
    lacking = [other for other in memory.side_suits if not memory.may_hold(partner, other)]
    card = another_lead(memory, (suit, *lacking))
    return Advice(card, Reason(ClubRule.HEED_SIGNAL, signal)) if card else None
