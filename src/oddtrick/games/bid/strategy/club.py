"""`club`'s exceptions to the first Tips, in playing the cards at bid whist."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice
from oddtrick.bots.amendments import Amend, amended
from oddtrick.bots.contract_play import (
    ENDING,
    LeadReason,
    Way,
    ally_may_win,
    first_of,
    heads_a_run,
    keep_the_top_card,
    lead_from,
    longest,
    losers,
    no_new_suit,
    safe_suits,
    stronger,
    wait_second,
    way_to_lead,
)
from oddtrick.bots.counting import Count
from oddtrick.bots.memory import Memory
from oddtrick.games.bid.strategy.club_discards import first_discard, throw
from oddtrick.games.bid.strategy.play import least_useful, worth_keeping
from oddtrick.rules.cards import Cards, Suit
from oddtrick.rules.seats import Seat
from oddtrick.rules.view import SeatView

LONG_SUIT = 3  # the fewest cards that are worth building on
LIKELY_TO_FALL = 3  # the cards against a suit, beyond its winners, that may drop under them


class ClubRule(Enum):
    KNOCK_OUT = auto()
    BUILD = auto()
    GIVE_ONE_UP = auto()
    FORCE_THE_BIDDER = auto()
    NOT_THE_BIDDERS_SUIT = auto()
    HEED_SIGNAL = auto()


def with_exceptions(view: SeatView, usual: Advice) -> Advice:
    memory, bidder = Memory(view), view.details.bidder
    if not memory.suit[usual.move]:
        return usual
    memory.placed |= dict.fromkeys(view.details.kitty, bidder)
    led = view.order.suit_led(view.plays)
    if not led:
        return _lead(memory, usual, bidder)
    if memory.hand[led]:
        sure = amended(memory, usual)
        return (sure is usual and wait_second(memory, usual, bidder)) or sure
    if usual.move not in memory.trumps:
        return throw(memory, usual)
    if memory.side_suits and bidder in memory.opponents:
        spare = throw(memory, Advice(least_useful(Count(view)), usual.reason))
        return ally_may_win(memory, usual, spare.move) or usual
    return usual


def _lead(memory: Memory, usual: Advice, bidder: Seat) -> Advice:
    advice = amended(memory, usual)
    if advice.reason.rule is Amend.PARTNERS_RUFF and advice.reason.seat == bidder:
        advice = usual  # the bidder's long trumps win anyway
    if bidder in memory.opponents:
        return _defend(memory, advice, bidder)
    if bidder == memory.me and not memory.trump_suit and _can_lose_the_lead(memory):
        welcome = _welcome_suits(memory)
        if plan := _knock_out(memory) or _build(memory, list(welcome.values())):
            return first_of(advice, plan)
    return _heed_signal(memory, advice) or advice


def _defend(memory: Memory, usual: Advice, bidder: Seat) -> Advice:
    lacking = (c for suit, c in memory.side_suits.items() if memory.may_ruff(bidder, suit))
    force = lead_from(memory, longest(memory, lacking), ClubRule.FORCE_THE_BIDDER, seat=bidder)
    if force or isinstance(usual.reason.rule, Amend):
        return first_of(usual, force)
    others = {s: c for s, c in _welcome_suits(memory).items() if not memory.has_led(bidder, s)}
    advice = first_of(
        usual,
        no_new_suit(memory, usual, others),
        keep_the_top_card(memory, usual),
        _not_the_bidders_suit(memory, usual, bidder, longest(memory, others.values())),
    )
    return _heed_signal(memory, advice) or advice


def _not_the_bidders_suit(
    memory: Memory, usual: Advice, bidder: Seat, other: Cards
) -> Advice | None:
    if memory.trump_suit or len(memory.view.hand) <= ENDING:
        return None
    if not memory.has_led(bidder, memory.suit[usual.move]):
        return None
    return lead_from(memory, other, ClubRule.NOT_THE_BIDDERS_SUIT, usual.move, bidder)


def _can_lose_the_lead(memory: Memory) -> bool:
    """Whether the seat holds every suit that the opponents may lead, and guards all but one."""
    count = Count(memory.view)
    live = [cards for suit, cards in memory.hand.items() if memory.against(suit)]
    return all(live) and sum(not worth_keeping(count, cards) for cards in live) <= 1


def _knock_out(memory: Memory) -> Advice | None:
    """In no-trump, force out the one card above a run while the other suits are still held."""
    runs = (
        cards
        for cards in memory.side_suits.values()
        if heads_a_run(memory, cards) and stronger(memory, cards[0]) == 1
    )
    cards = longest(memory, runs) if len(memory.view.hand) > ENDING else ()
    return lead_from(memory, cards, ClubRule.KNOCK_OUT)


def _build(memory: Memory, suits: list[Cards]) -> Advice | None:
    """In no-trump, lose what must be lost in a long suit before taking the other winners."""

    def winners(cards: Cards) -> int:
        return len(cards) - losers(memory, cards)

    def needs_work(cards: Cards) -> bool:
        against = len(memory.against(cards[0][0]))
        return winners(cards) < min(len(cards), against - LIKELY_TO_FALL)

    cards = longest(memory, (c for c in suits if len(c) >= LONG_SUIT and needs_work(c)))
    if winners(cards) == 1:
        return Advice(cards[-1], LeadReason(ClubRule.GIVE_ONE_UP, cards[0], cards, way=Way.WEAKEST))
    return lead_from(memory, cards, ClubRule.BUILD)


def _welcome_suits(memory: Memory) -> dict[Suit, Cards]:
    """The safe side suits, but for the one that partner's first discard asked against."""
    signal = first_discard(memory.view, memory.allies[0])
    return {s: cards for s, cards in safe_suits(memory).items() if not signal or s != signal[0]}


def _heed_signal(memory: Memory, usual: Advice) -> Advice | None:
    """Only a winner, a strong run or partner's ruff is reason enough to pass over the signal."""
    (partner,), reason = memory.allies, usual.reason
    signal = first_discard(memory.view, partner)
    if not signal or memory.suit[usual.move] != signal[0] or isinstance(reason.rule, Amend):
        return None
    if way_to_lead(memory, memory.hand[signal[0]]) is not Way.WEAKEST:
        return None
    others = (c for suit, c in _welcome_suits(memory).items() if memory.may_hold(partner, suit))
    return lead_from(memory, longest(memory, others), ClubRule.HEED_SIGNAL, signal)
