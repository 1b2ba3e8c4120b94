"""Choosing a lead. The rules are tried in order, and the first that fits is played."""

from collections.abc import Callable
from dataclasses import replace

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy import trump_leads
from oddtrick.games.classic.strategy.conventions import Lead, Pick, PickedCard, advice
from oddtrick.games.classic.strategy.signals import Reading
from oddtrick.games.classic.strategy.trump_leads import card_to_return, top_of_sequence
from oddtrick.rules.cards import Suit

LONG_SUIT = 4
CASHING_MARGIN = 2  # a lone winner waits while the others hold more than this many cards extra
FEW_TRUMPS = 4  # with more against it, a winner waits for them to be drawn
FEW_LEFT = 5  # with no more of a suit out, partner often has none
OUT_FOR_SINGLETON = 4  # with fewer out, an opponent is as likely to ruff the suit
_SECOND_CHOICES = (Lead.SEQUENCE, Lead.LONG_SUIT, Lead.NOTHING_TO_LOSE, Lead.SHORT_HONOUR)


class Holding:
    """One side suit of the hand."""

    def __init__(self, seen: Reading, suit: Suit) -> None:
        self.suit, self.cards, self.out = suit, seen.hand[suit], len(seen.out[suit])
        self.higher = len(seen.above(seen.against(suit), self.cards[0]))  # that opponents may hold
        self.winners = len(seen.masters(suit))
        self.ruffers = [seat for seat in seen.opponents if seen.may_ruff(seat, suit)]
        self.is_quiet = not self.ruffers and bool(seen.may_hold(seen.partner, suit))
        self.highest = PickedCard(
            self.cards[0], Pick.HIGHEST if self.cards[1:] else Pick.LAST_OF_SUIT
        )
        self.lowest = PickedCard(
            self.cards[-1], Pick.LOWEST if self.cards[1:] else Pick.LAST_OF_SUIT
        )


Rule = Callable[[Reading, Holding], Advice | None]


def lead(seen: Reading) -> Advice:
    if not seen.side_suits:
        if seen.masters(seen.trump_suit):
            return advice(PickedCard(seen.trumps[0], Pick.MASTER), Lead.ONLY_TRUMPS)
        return advice(PickedCard(seen.trumps[-1], Pick.LOWEST), Lead.ONLY_TRUMPS)
    holdings = [Holding(seen, suit) for suit in seen.side_suits]
    holdings.sort(key=lambda held: (-len(held.cards), [-seen.rank[card] for card in held.cards]))

    def first(*rules: Rule, among: list[Holding] = holdings) -> Advice | None:
        return next(filter(None, (rule(seen, held) for rule in rules for held in among)), None)

    found = (
        trump_leads.answer_call(seen)
        or first(_partners_ruff)
        or trump_leads.from_strength(seen)
        or first(_cash_two, _clear, _cash_one, _singleton, _long_sequence, _doubleton, _force)
        or first(_partners_suit, _sequence, _few_left, _long_suit)
        or trump_leads.from_four(seen)
        or first(_nothing_to_lose, among=holdings[::-1])
        or first(_away_from_honour, _cash)
    )
    if not found:
        return _least_harm(seen, holdings)
    return _naming_what_was_avoided(seen, found, holdings[0])


def _naming_what_was_avoided(seen: Reading, found: Advice, longest: Holding) -> Advice:
    """The first Tips lead the longest suit, so a reason says what is wrong with that."""
    if longest.is_quiet or found.move in longest.cards or found.reason.rule not in _SECOND_CHOICES:
        return found
    seat = (*longest.ruffers, seen.partner)[0]
    return Advice(found.move, replace(found.reason, suit=longest.suit, seat=seat))


def _partners_ruff(seen: Reading, held: Holding) -> Advice | None:
    # Partner plays after the left-hand opponent and can overruff, but not after the right.
    if held.winners or seen.right in held.ruffers or not seen.may_ruff(seen.partner, held.suit):
        return None
    return None if seen.shows_trumps(seen.partner) else advice(held.lowest, Lead.PARTNERS_RUFF)


def _cash_two(seen: Reading, held: Holding) -> Advice | None:
    return _cash(seen, held) if held.winners > 1 else None


def _cash_one(seen: Reading, held: Holding) -> Advice | None:
    """While much of its suit is out, a lone winner is kept to take an opponent's honour."""
    is_urgent = len(held.cards) == 1 or held.out <= len(held.cards) + CASHING_MARGIN
    return _cash(seen, held) if is_urgent else None


def _cash(seen: Reading, held: Holding) -> Advice | None:
    if not held.winners or held.ruffers:
        return None
    if "".join(card[1] for card in held.cards[:2]) == "AK":
        return advice(top_of_sequence(seen, held.suit), Lead.CASH)
    return advice(PickedCard(held.cards[0], Pick.MASTER), Lead.CASH)


def _clear(seen: Reading, held: Holding) -> Advice | None:
    """Lose to the opponents' last card of a suit, while a winner remains to get back in with."""
    if seen.against(seen.trump_suit) or held.winners or len(held.cards) < 2:
        return None
    entry = next((cards[0] for suit in seen.hand if (cards := seen.masters(suit))), None)
    if not entry or len(seen.against(held.suit)) > 1:
        return None
    return advice(held.lowest, Lead.CLEAR_SUIT, card=entry)


def _singleton(seen: Reading, held: Holding) -> Advice | None:
    if len(held.cards) > 1 or held.higher < 2 or held.out < OUT_FOR_SINGLETON:
        return None
    if not held.is_quiet or not seen.trumps or seen.rounds(seen.trump_suit):
        return None
    return advice(PickedCard(held.cards[0]), Lead.SINGLETON)


def _doubleton(seen: Reading, held: Holding) -> Advice | None:
    if len(held.cards) != 2 or held.higher < 3 or seen.rounds(held.suit):
        return None
    if not held.is_quiet or len(seen.trumps) < 2 or seen.rounds(seen.trump_suit):
        return None
    return advice(held.highest, Lead.DOUBLETON, count=len(seen.trumps))


def _force(seen: Reading, held: Holding) -> Advice | None:
    theirs = len(seen.against(seen.trump_suit))
    if not held.winners or not held.ruffers or theirs > FEW_TRUMPS:
        return None
    return advice(PickedCard(held.cards[0]), Lead.FORCE, seat=held.ruffers[0], count=theirs)


def _partners_suit(seen: Reading, held: Holding) -> Advice | None:
    if not held.is_quiet or held.suit != seen.partners_suit():
        return None
    return advice(card_to_return(seen, held.suit), Lead.RETURN_SUIT)


def _sequence(seen: Reading, held: Holding) -> Advice | None:
    if not held.is_quiet or held.higher not in (1, 2) or not seen.in_sequence(held.suit):
        return None
    return advice(top_of_sequence(seen, held.suit), Lead.SEQUENCE, count=held.higher)


def _long_sequence(seen: Reading, held: Holding) -> Advice | None:
    return _sequence(seen, held) if held.higher == 1 and len(held.cards) >= LONG_SUIT else None


def _few_left(seen: Reading, held: Holding) -> Advice | None:
    if not held.is_quiet or held.out > FEW_LEFT or held.winners or len(held.cards) < 2:
        return None
    if not seen.may_hold(seen.partner, seen.trump_suit):
        return None
    return advice(held.lowest, Lead.FEW_LEFT, count=held.out)


def _long_suit(seen: Reading, held: Holding) -> Advice | None:
    if not held.is_quiet or len(held.cards) < LONG_SUIT:
        return None
    fourth_best = PickedCard(held.cards[3], Pick.FOURTH_BEST)
    return advice(fourth_best, Lead.LONG_SUIT, count=len(held.cards))


def _nothing_to_lose(seen: Reading, held: Holding) -> Advice | None:
    if not held.is_quiet or not seen.is_hopeless(held.cards):
        return None
    return advice(held.highest, Lead.NOTHING_TO_LOSE, count=held.higher)


def _away_from_honour(seen: Reading, held: Holding) -> Advice | None:
    if not held.is_quiet or held.winners:
        return None
    return advice(held.lowest, Lead.SHORT_HONOUR, card=held.cards[0])


def _least_harm(seen: Reading, holdings: list[Holding]) -> Advice:
    """Every side suit has a drawback. A ruff on the left is the less, as partner plays after it."""
    held = min(holdings, key=lambda held: (seen.right in held.ruffers, len(held.ruffers)))
    choice = held.highest if seen.right in held.ruffers else held.lowest
    return advice(choice, Lead.LEAST_HARM, seat=(*held.ruffers, seen.partner)[0])
