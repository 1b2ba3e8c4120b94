"""Solo's play when a trick is unwelcome: forcing one on a bidder, and the general misère."""

from enum import Enum, auto

from oddtrick.bots.advice import Advice, Reason
from oddtrick.bots.counting import Count
from oddtrick.rules.cards import Card, Cards
from oddtrick.rules.seats import Seat


class Force(Enum):
    LEAD_UNDER_EXPOSED = auto()
    LEAD_LOW = auto()
    LEAD_WITHOUT_HOPE = auto()
    STAY_UNDER = auto()
    STAY_UNDER_EXPOSED = auto()
    UNDER_ALLY = auto()
    LOW_BEFORE_BIDDER = auto()
    BIDDER_ESCAPED = auto()
    BIDDER_HAS_NONE = auto()
    MUST_OVERTAKE = auto()
    THROW_HIGH = auto()


class Shun(Enum):
    SHED_BEFORE_LAST_TRICK = auto()
    LEAD_LOWEST = auto()
    HIGHEST_LOSER = auto()
    SPEND_SURE_TRUMP = auto()
    LOWEST_WINNER = auto()


def highest(count: Count, cards: Cards) -> Card:
    """Between equal ranks, the card of the shorter suit."""
    return max(cards, key=lambda card: (count.order.rank(card), -len(count.suits[card[0]])))


def avoid_the_last_trick(count: Count) -> Advice:
    return Advice(highest(count, count.view.legal_moves), Reason(Shun.SHED_BEFORE_LAST_TRICK))


def sure_trumps(count: Count) -> Cards:
    """The trumps that no card out, or on the table, can beat. Each is bound to win a trick."""
    on_table = count.view.trick
    return tuple(c for c in count.trumps if count.is_top(c) and not count.beating(on_table, c))


def stop_at_the_target(count: Count) -> Advice:
    """Lose the rest of an exact contract. Unlike a misère, it has trumps."""
    view, rank = count.view, count.order.rank
    if not view.plays:
        beatable = [card for card in view.hand if not count.is_top(card)]
        card = min(beatable or view.hand, key=rank)
        return Advice(card, Reason(Shun.LEAD_LOWEST, count=len(beatable)))
    winner, best = count.order.winning(view.plays)
    losers = tuple(card for card in view.legal_moves if not count.order.beats(card, best))
    if not losers:
        if sure := [card for card in sure_trumps(count) if card in view.legal_moves]:
            return Advice(sure[-1], Reason(Shun.SPEND_SURE_TRUMP, best, seat=winner))
        card = min(view.legal_moves, key=rank)
        return Advice(card, Reason(Shun.LOWEST_WINNER, best, seat=winner))
    card = highest(count, count.order.of_suit(losers, view.trumps) or losers)
    return Advice(card, Reason(Shun.HIGHEST_LOSER, best, seat=winner))


def force_a_trick(count: Count, bidder: Seat) -> Advice:
    """Defend against a bidder who must not win another trick."""
    view = count.view
    if not view.plays:
        return _lead(count, bidder)
    led = view.trick[0][0]
    cards = count.suits[led]
    winner, best = count.order.winning(view.plays)

    def play(card: Card, rule: Force, other: Card | None = None) -> Advice:
        return Advice(card, Reason(rule, other, suit=led, seat=bidder))

    def under(card: Card) -> Cards:
        return tuple(own for own in cards if not count.order.beats(own, card))

    if not cards:
        side_cards = tuple(card for card in view.hand if card not in count.trumps)
        return play(highest(count, side_cards or view.hand), Force.THROW_HIGH)
    if winner == bidder:
        lower = under(best)
        return play((lower or cards)[0], Force.STAY_UNDER if lower else Force.MUST_OVERTAKE, best)
    if bidder not in view.still_to_play:
        return play(cards[0], Force.BIDDER_ESCAPED, best)
    if _has_none(count, bidder, led):
        return play(cards[0], Force.BIDDER_HAS_NONE)
    shown = count.order.sorted(count.order.of_suit(view.exposed.get(bidder, ()), led))
    if shown and count.order.beats(shown[-1], best) and (lower := under(shown[-1])):
        return play(lower[0], Force.STAY_UNDER_EXPOSED, shown[-1])
    if lower := under(best):
        return play(lower[0], Force.UNDER_ALLY, best)
    return play(cards[-1], Force.LOW_BEFORE_BIDDER)


def _has_none(count: Count, bidder: Seat, suit: str) -> bool:
    view = count.view
    if bidder in view.exposed:
        return not count.order.of_suit(view.exposed[bidder], suit)
    return suit in view.shown_out(bidder) or not count.out_of(suit)


def _lead(count: Count, bidder: Seat) -> Advice:
    order = count.order
    live = [
        cards for suit, cards in count.suits.items() if cards and not _has_none(count, bidder, suit)
    ]
    shown = order.sorted(count.view.exposed.get(bidder, ()))
    traps = [
        (cards[-1], theirs[-1])
        for cards in live
        if (theirs := order.of_suit(shown, cards[0][0])) and order.beats(theirs[-1], cards[-1])
    ]
    if traps:
        card, target = max(traps, key=lambda trap: order.rank(trap[1]))
        return Advice(card, Reason(Force.LEAD_UNDER_EXPOSED, target, seat=bidder))
    if not live:
        card = min(count.view.hand, key=order.rank)
        return Advice(card, Reason(Force.LEAD_WITHOUT_HOPE, seat=bidder))
    cards = min(live, key=lambda suit: (len(suit), order.rank(suit[-1])))
    return Advice(cards[-1], Reason(Force.LEAD_LOW, seat=bidder, count=len(cards)))
