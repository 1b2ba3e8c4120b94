"""`club`'s exceptions to the first Tips, when it is playing Solo to win tricks."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.amendments import amended, avoid_partners_void, keep_control, return_trumps
from oddtrick.bots.contract_play import (
    ally_may_win,
    first_of,
    heads_a_run,
    keep_the_top_card,
    lead_from,
    losers,
    no_new_suit,
    safe_suits,
    stronger,
    suit_to_build,
    wait_second,
)
from oddtrick.bots.counting import Count
from oddtrick.bots.memory import Memory
from oddtrick.bots.tips import Tip
from oddtrick.games.solo.rules import CONTRACTS, Auction
from oddtrick.games.solo.strategy.winning import Win, cheapest_card, opponents_to_come
from oddtrick.rules.view import SeatView

WORTH_DRAWING = 4  # the fewest trumps out that two partners should lead against
WORTH_RUFFING = 6  # the fewest cards out in a suit, if it is likely to be led again


class ClubRule(Enum):
    MAKE_A_VOID = auto()
    DRAW_TOGETHER = auto()
    WINNER_CAN_WAIT = auto()
    BETTER_CARD = auto()
    COVER_ALONE = auto()
    HIGH_BEFORE_LAST_OPPONENT = auto()


def with_exceptions(view: SeatView, usual: Advice) -> Advice:
    memory = Memory(view)
    if view.plays:
        return _follow(memory, usual)
    if usual.reason.rule is Win.CASH_TOP_CARD and _winners_are_enough(memory):
        return usual
    advice = amended(memory, usual)
    if view.seat in view.details.declarers:
        plan = (
            return_trumps(memory, advice)
            or _make_a_void(memory, usual)
            or _draw_together(memory, usual)
            or keep_control(memory, advice)
            or _winner_can_wait(memory, usual)
        )
    elif advice is usual:
        plan = no_new_suit(memory, usual, memory.side_suits) or keep_the_top_card(memory, usual)
    else:
        plan = None
    if plan:
        return first_of(usual, plan)
    return avoid_partners_void(memory, advice) or first_of(advice, _better_card(memory, advice))


def _winners_are_enough(memory: Memory) -> bool:
    """Whether the seat's top cards would make the bid, or defeat it."""
    view = memory.view
    auction: Auction = view.details
    assert auction.bid
    needed = CONTRACTS[auction.bid].tricks - view.tricks_of(auction.declarers)
    if view.seat not in auction.declarers:
        needed = len(view.hand) - needed + 1
    cards = [card for suit in (memory.trumps, *safe_suits(memory).values()) for card in suit]
    return len(cards) - losers(memory, cards) >= needed


def _make_a_void(memory: Memory, usual: Advice) -> Advice | None:
    """A lone bidder wins tricks with small trumps by ruffing."""
    if memory.allies or not memory.trumps or usual.reason.rule is Win.DRAW_WITH_TOP_TRUMP:
        return None
    for suit, cards in memory.side_suits.items():
        if len(cards) == 1 and len(memory.out[suit]) >= WORTH_RUFFING:
            return Advice(cards[0], Reason(ClubRule.MAKE_A_VOID))
    return None


def _draw_together(memory: Memory, usual: Advice) -> Advice | None:
    trumps, suit = memory.trumps, memory.trump_suit
    if not (suit and memory.allies and trumps and memory.against(suit)):
        return None
    if usual.move in trumps or usual.reason.rule is Win.RETURN_SUIT:
        return None
    if len(memory.out[suit]) < WORTH_DRAWING:
        return None
    # From one or two, the highest, so as not to block partner's.
    return lead_from(memory, trumps if len(trumps) > 2 else trumps[:1], ClubRule.DRAW_TOGETHER)


def _winner_can_wait(memory: Memory, usual: Advice) -> Advice | None:
    if usual.reason.rule is not Win.CASH_TOP_CARD or not memory.trumps:
        return None
    if heads_a_run(memory, memory.hand[usual.move[0]]):
        return None
    return lead_from(memory, suit_to_build(memory), ClubRule.WINNER_CAN_WAIT, usual.move)


def _better_card(memory: Memory, usual: Advice) -> Advice | None:
    """The Tips choose the suit well, but lead high from weak ones."""
    if not (isinstance(usual.reason.rule, Tip) or usual.reason.rule is Win.AVOID_A_RUFF):
        return None
    return lead_from(memory, memory.side_suits.get(usual.move[0], ()), ClubRule.BETTER_CARD)


def _follow(memory: Memory, usual: Advice) -> Advice:
    view = memory.view
    cards = memory.hand[view.trick[0][0]]
    is_dear = not cards or not stronger(memory, usual.move)
    if is_dear and not opponents_to_come(view) and usual.reason.rule is Win.WIN_CHEAPLY:
        return ally_may_win(memory, usual, cheapest_card(Count(view))) or usual
    advice = amended(memory, usual)
    if advice.reason.rule is not Win.LOW_BEFORE_OTHERS:
        bidder = view.details.declarers[0]
        return (advice is usual and wait_second(memory, usual, bidder)) or advice
    beating, last = memory.above(cards, view.trick[0]), view.still_to_play[-1]
    if not beating or last in memory.allies:
        return usual
    if not memory.allies:
        return first_of(usual, Advice(beating[-1], Reason(ClubRule.COVER_ALONE)))
    return Advice(cards[0], Reason(ClubRule.HIGH_BEFORE_LAST_OPPONENT, seat=last))
