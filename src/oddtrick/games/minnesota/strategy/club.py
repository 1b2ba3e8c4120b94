"""`club` at Minnesota whist: a bid in expected tricks, and the exceptions to the first Tips."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.memory import Memory
from oddtrick.games.minnesota.rules import BLACK, Minnesota
from oddtrick.games.minnesota.strategy import MinnesotaRule, needs_a_high_deal, steady, strength
from oddtrick.rules.cards import Card, Cards, Suit
from oddtrick.rules.deal import BIDDING
from oddtrick.rules.view import SeatView

OTHER_TRICKS = 4  # from an average partner, and from small cards
MAJORITY = 7
LOW_RANKS = "234"  # an average hand holds three of them
FEW_LOW, MANY_LOW = 1, 4
LONG_SUIT = 5
FEW_OUT = 4
SHORT_SUIT = 3  # in a low deal, too short to keep a high card safe


class MinnesotaClubRule(Enum):
    # The bid.
    EXPECT_MOST = auto()
    EXPECT_FEWER = auto()
    FEW_LOW_CARDS = auto()
    MANY_LOW_CARDS = auto()
    HIGH_FOR_GAME = auto()
    # A high deal.
    CASH_TOP_CARD = auto()
    OWN_SUIT_FIRST = auto()
    LOW_FROM_LONGEST = auto()
    HIGH_FROM_LONGEST = auto()
    OVERTAKE = auto()
    UNBLOCK = auto()
    FINESSE = auto()
    SURE_CARD = auto()
    SAVE_TOP_CARD = auto()
    LET_IT_RUN = auto()
    KEEP_PARTNERS_SUIT = auto()
    KEEP_GUARD = auto()
    KEEP_LONG_WINNER = auto()
    # A low deal.
    CLEAR_SHORT_SUIT = auto()
    SHED_OVER_PARTNER = auto()
    SHED_FROM_SHORT_SUIT = auto()


Rule = MinnesotaClubRule


def club(view: SeatView) -> Advice:
    usual = steady(view)
    if view.phase == BIDDING:
        return _bid(view, usual)
    memory, led = Memory(view), view.order.suit_led(view.plays)
    if view.details.grander is None:
        advice = _follow_low(memory, led) if led else _lead_low(memory)
    elif led is None:
        advice = _lead(memory, usual)
    else:
        advice = _follow(memory, led) if memory.hand[led] else _throw(memory, usual.move)
    return advice if advice and advice.move != usual.move else usual


def expected_tricks(hand: Cards) -> float:
    """For the side in a high deal: 1 for an ace, ¾ for a king, ½ for a queen, ¼ for a jack."""
    return OTHER_TRICKS + strength(hand) / 4


def tricks_needed(view: SeatView) -> float:
    return MAJORITY + bool(view.options["set_bonus"]) / 4


def _bid(view: SeatView, usual: Advice) -> Advice:
    if usual.reason.rule is MinnesotaRule.BID_ONLY_COLOUR or len(view.hand) < Minnesota.HAND_SIZE:
        return usual
    margin = expected_tricks(view.hand) - tricks_needed(view)
    low_cards = sum(card[1] in LOW_RANKS for card in view.hand)
    if margin > 0 or (margin == 0 and low_cards < MANY_LOW):
        rule, high = Rule.EXPECT_MOST, True
    elif needs_a_high_deal(view) and usual.move[0] in BLACK:
        rule, high = Rule.HIGH_FOR_GAME, True
    elif margin == -1 / 4 and low_cards <= FEW_LOW:
        rule, high = Rule.FEW_LOW_CARDS, True
    else:
        rule, high = Rule.EXPECT_FEWER if margin else Rule.MANY_LOW_CARDS, False
    card = min((card for card in view.hand if (card[0] in BLACK) == high), key=view.order.rank)
    return Advice(card, Reason(rule, count=low_cards))


def _tops(memory: Memory, suit: Suit) -> Cards:
    return memory.above_all(memory.hand[suit], memory.out[suit])


def _higher(memory: Memory, card: Card) -> int:
    return len(memory.above(memory.out[card[0]], card))


def _is_ripe(memory: Memory, suit: Suit) -> bool:
    """Whether the seat has a top card for every two that are out, which may clear the suit."""
    return 2 * len(_tops(memory, suit)) >= len(memory.out[suit])


def _is_strong(memory: Memory, cards: Cards) -> bool:
    """Whether they include two of the three best that are left."""
    return len(cards) > 1 and _higher(memory, cards[1]) <= 1


def _opponent_follows(memory: Memory, suit: Suit) -> bool:
    to_come = (seat for seat in memory.view.still_to_play if seat in memory.opponents)
    return any(memory.may_hold(seat, suit) for seat in to_come)


def _lead(memory: Memory, usual: Advice) -> Advice | None:
    if usual.reason.rule is MinnesotaRule.CASH_SUIT:
        return None
    (partner,) = memory.allies
    suits = sorted(memory.side_suits.values(), key=lambda c: (len(c), strength(c)), reverse=True)
    for cards in suits:
        if _is_ripe(memory, suit := cards[0][0]):
            out = len(memory.out[suit])
            return Advice(cards[0], Reason(Rule.CASH_TOP_CARD, count=out))
    strong = [cards for cards in suits if len(cards) >= LONG_SUIT and _is_strong(memory, cards)]
    if usual.reason.rule in (MinnesotaRule.RETURN_HIGHEST, MinnesotaRule.RETURN_LOWEST):
        if not strong or usual.move in strong[0]:
            return None
        reason = Reason(Rule.OWN_SUIT_FIRST, cards=strong[0], suit=usual.move[0])
        return Advice(_card_from(memory, strong[0]), reason)
    helped = [cards for cards in suits if (partner, cards[0][0]) not in memory.voids]
    cards = (strong or helped or suits)[0]
    if len(cards) == 1:
        return None
    card = _card_from(memory, cards)
    rule = Rule.HIGH_FROM_LONGEST if card == cards[0] else Rule.LOW_FROM_LONGEST
    return Advice(card, Reason(rule, cards=cards))


def _card_from(memory: Memory, cards: Cards) -> Card:
    suit = cards[0][0]
    nearly_clear = _is_strong(memory, cards) and len(memory.out[suit]) <= FEW_OUT
    return cards[0] if nearly_clear or len(_tops(memory, suit)) > 1 else cards[-1]


def _follow(memory: Memory, led: Suit) -> Advice | None:
    view, cards, tops = memory.view, memory.hand[led], _tops(memory, led)
    winner, best = view.order.winning(view.plays)
    beating, out = memory.above(cards, best), len(memory.out[led])
    place, last_to_play = len(view.plays) + 1, view.plays[-1].seat

    def play(card: Card, rule: Rule, count: int = 0) -> Advice:
        return Advice(card, Reason(rule, best, cards=cards, count=count))

    if not beating:
        return None
    if winner in memory.allies:
        if tops and len(tops) >= out:
            return play(memory.above(tops, best)[-1], Rule.OVERTAKE, out)
        if place == 3 and len(cards) == 2 and (last_to_play, led) in memory.voids:
            return play(cards[0], Rule.UNBLOCK)
        if _higher(memory, best) <= 2 and not _is_ripe(memory, led):
            return play(cards[-1], Rule.LET_IT_RUN, _higher(memory, best))
        return None
    if not _opponent_follows(memory, led):
        return play(beating[-1], Rule.SURE_CARD)
    if place == 2 and tops and cards[-1] not in tops and _higher(memory, best) >= 2:
        return play(cards[-1], Rule.SAVE_TOP_CARD)
    if place == 3 and len(tops) == 1 and _is_strong(memory, beating) and not _is_ripe(memory, led):
        return play(beating[1], Rule.FINESSE)
    return None


def _throw(memory: Memory, usual: Card) -> Advice | None:
    """The card that will be missed least, and why the first Tips' card would be missed."""
    (partner,) = memory.allies

    def need(suit: Suit) -> tuple[int, Rule | None]:
        cards, tops = memory.hand[suit], _tops(memory, suit)
        spare = len(cards) - 1 - _higher(memory, cards[0])
        if len(tops) >= min(len(cards), len(memory.out[suit])):
            return 4, Rule.KEEP_LONG_WINNER
        if spare == 0:
            return 3, Rule.KEEP_GUARD
        if len(cards) == 1 and memory.has_led(partner, suit) and memory.may_hold(partner, suit):
            return 2, Rule.KEEP_PARTNERS_SUIT
        return int(spare > 0), None

    lowest = (cards[-1] for cards in memory.side_suits.values())
    card = min(lowest, key=lambda card: (need(card[0])[0], memory.rank[card]))
    (_, rule), kept = need(usual[0]), memory.hand[usual[0]]
    if rule is None:
        return None
    return Advice(card, Reason(rule, usual, cards=kept, count=_higher(memory, kept[0])))


def _lead_low(memory: Memory) -> Advice | None:
    short = [
        cards
        for suit, cards in memory.side_suits.items()
        if len(cards) <= 2 < len(memory.out[suit])
        and _opponent_follows(memory, suit)
        and not any(memory.has_led(seat, suit) for seat in memory.opponents)
    ]
    if not short or len(memory.side_suits) == 1:
        return None
    cards = min(short, key=lambda cards: (len(cards), memory.rank[cards[0]]))
    return Advice(cards[0], Reason(Rule.CLEAR_SHORT_SUIT, cards=cards))


def _follow_low(memory: Memory, led: Suit) -> Advice | None:
    view, cards = memory.view, memory.hand[led]
    winner, best = view.order.winning(view.plays)
    if cards and winner in memory.allies:
        return Advice(cards[0], Reason(Rule.SHED_OVER_PARTNER, best))
    if 0 < len(cards) <= SHORT_SUIT and memory.above(cards, best) == cards:
        return Advice(cards[0], Reason(Rule.SHED_FROM_SHORT_SUIT, best, cards=cards))
    return None
