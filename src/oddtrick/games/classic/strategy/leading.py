"""Choosing a lead. The rules are tried in order, and the first that fits is played."""

from collections.abc import Callable
from dataclasses import replace

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy import trump_leads
from oddtrick.games.classic.strategy.conventions import Lead, Pick, PickedCard, advice
from oddtrick.games.classic.strategy.signals import ACE, LONG_TRUMPS, TEN, Reading
from oddtrick.games.classic.strategy.trump_leads import card_to_return, top_of_sequence
from oddtrick.rules.cards import Suit

WEAK_TRUMPS = 3  # dealt this many or fewer, a player does not force partner
SPARE_TRUMPS = range(2, LONG_TRUMPS)
LONG_SUIT = 4
# With fewer of its cards out, an opponent is as likely as this seat to ruff a short suit.
OUT_FOR_SINGLETON, OUT_FOR_DOUBLETON = 5, 7


class Holding:
    """One side suit of the hand."""

    def __init__(self, seen: Reading, suit: Suit) -> None:
        self.suit, self.cards = suit, seen.hand[suit]
        self.higher = len(seen.above(seen.against(suit), self.cards[0]))  # that opponents may hold
        self.ruffers = [seat for seat in seen.opponents if seen.may_ruff(seat, suit)]
        self.partner_follows = bool(seen.may_hold(seen.partner, suit))
        self.highest = PickedCard(
            self.cards[0], Pick.HIGHEST if self.cards[1:] else Pick.LAST_OF_SUIT
        )
        self.lowest = PickedCard(
            self.cards[-1], Pick.LOWEST if self.cards[1:] else Pick.LAST_OF_SUIT
        )


def lead(seen: Reading) -> Advice:
    if not seen.side_suits:
        if seen.masters(seen.trump_suit):
            return advice(PickedCard(seen.trumps[0], Pick.MASTER), Lead.ONLY_TRUMPS)
        return advice(PickedCard(seen.trumps[-1], Pick.LOWEST), Lead.ONLY_TRUMPS)
    for trump_rule in TRUMP_LEADS if trump_leads.worth_drawing(seen) else ():
        if found := trump_rule(seen):
            return found
    holdings = [Holding(seen, suit) for suit in seen.side_suits]
    holdings.sort(key=lambda held: (-len(held.cards), held.higher))
    if not seen.view.gone:
        return _opening(seen, holdings)
    for rule in PRESSING_LEADS:
        for held in holdings:
            if found := rule(seen, held):
                return found
    return trump_leads.from_four(seen) or _quiet_lead(seen, holdings)


def _opening(seen: Reading, holdings: list[Holding]) -> Advice:
    def merit(held: Holding) -> tuple[int, bool, list[int]]:
        return len(held.cards), _king_is_led(held), [seen.rank[card] for card in held.cards]

    held = max(holdings, key=merit)
    choice = top_of_sequence(seen, held.suit) if _king_is_led(held) else _from_length(held)
    return advice(choice, Lead.OPENING, count=len(held.cards))


def _king_is_led(held: Holding) -> bool:
    return "".join(card[1] for card in held.cards[:2]) in ("AK", "KQ")


def _from_length(held: Holding) -> PickedCard:
    if len(held.cards) >= LONG_SUIT:
        return PickedCard(held.cards[3], Pick.FOURTH_BEST)
    return held.lowest if held.higher in (1, 2) else held.highest


def _cash(seen: Reading, held: Holding) -> Advice | None:
    if held.higher or held.ruffers:
        return None
    masters = seen.masters(held.suit)
    if masters[1:] and _king_is_led(held) and seen.rank[masters[0]] == ACE:
        return advice(top_of_sequence(seen, held.suit), Lead.CASH)
    # An ace with a few small cards is kept, to take an honour when someone else opens the suit.
    unopened = not seen.rounds(held.suit) and len(seen.out[held.suit]) > 2
    if unopened and len(masters) == 1 and 1 < len(held.cards) <= LONG_SUIT:
        return None
    return advice(PickedCard(held.cards[0], Pick.MASTER), Lead.CASH)


def _partners_ruff(seen: Reading, held: Holding) -> Advice | None:
    # Partner plays after the left-hand opponent and can overruff, but not after the right.
    if seen.right in held.ruffers or not seen.may_ruff(seen.partner, held.suit):
        return None
    return advice(held.lowest, Lead.PARTNERS_RUFF) if _may_force_partner(seen) else None


def _may_force_partner(seen: Reading) -> bool:
    """Not from weak trumps, unless partner has ruffed already or the trumps will soon be drawn."""
    if seen.trumps_dealt() > WEAK_TRUMPS or seen.strong_opponent():
        return True
    return not seen.shows_trumps(seen.partner) and any(
        seat == seen.partner and card[0] == seen.trump_suit != plays[0].move[0]
        for plays in seen.tricks
        for seat, card in plays
    )


def _return_suit(seen: Reading, held: Holding) -> Advice | None:
    if seen.has_led(seen.me, held.suit):
        return None
    return _partners_suit(seen, held)


def _partners_suit(seen: Reading, held: Holding) -> Advice | None:
    if held.ruffers or not held.partner_follows or held.suit != seen.partners_suit():
        return None
    return advice(card_to_return(seen, held.suit), Lead.RETURN_SUIT)


def _singleton(seen: Reading, held: Holding) -> Advice | None:
    if len(held.cards) > 1 or seen.rank[held.cards[0]] >= TEN or not _is_quiet(held):
        return None
    if len(seen.trumps) not in SPARE_TRUMPS or len(seen.out[held.suit]) < OUT_FOR_SINGLETON:
        return None
    return advice(PickedCard(held.cards[0]), Lead.SINGLETON, count=len(seen.trumps))


def _force(seen: Reading, held: Holding) -> Advice | None:
    # If neither opponent can follow, the weak one ruffs and the strong one discards.
    strong = next(filter(seen.shows_trumps, held.ruffers), None)
    if not strong or not seen.against(held.suit):
        return None
    choice = held.lowest if held.higher else PickedCard(held.cards[0], Pick.MASTER)
    return advice(choice, Lead.FORCE, seat=strong, cards=seen.high_low(strong))


def _is_quiet(held: Holding) -> bool:
    return held.partner_follows and not held.ruffers


def _quiet_lead(seen: Reading, holdings: list[Holding]) -> Advice:
    quiet = list(filter(_is_quiet, holdings))
    for rule in QUIET_LEADS:
        for held in quiet:
            if found := rule(seen, held):
                return _naming_what_was_avoided(seen, found, held, holdings)
    if quiet:
        held = min(quiet, key=lambda held: held.higher > 0)
        choice = held.lowest if held.higher else PickedCard(held.cards[0], Pick.MASTER)
        found = advice(choice, Lead.SHORT_HONOUR, count=len(held.cards))
        return _naming_what_was_avoided(seen, found, held, holdings)
    held = min(holdings, key=lambda held: (seen.right in held.ruffers, len(held.ruffers)))
    return advice(held.lowest, Lead.LEAST_HARM, seat=(*held.ruffers, seen.partner)[0])


def _naming_what_was_avoided(
    seen: Reading, found: Advice, led: Holding, holdings: list[Holding]
) -> Advice:
    for held in holdings:
        if len(held.cards) > len(led.cards) and not _is_quiet(held):
            seat = (*held.ruffers, seen.partner)[0]
            return Advice(found.move, replace(found.reason, suit=held.suit, seat=seat))
    return found


def _sequence(seen: Reading, held: Holding) -> Advice | None:
    if held.higher not in (1, 2) or not seen.in_sequence(held.suit):
        return None
    return advice(top_of_sequence(seen, held.suit), Lead.SEQUENCE, count=held.higher)


def _long_suit(seen: Reading, held: Holding) -> Advice | None:
    if len(held.cards) < LONG_SUIT:
        return None
    return advice(_from_length(held), Lead.LONG_SUIT, count=len(held.cards))


def _doubleton(seen: Reading, held: Holding) -> Advice | None:
    if len(held.cards) != 2 or held.higher <= 2 or len(seen.trumps) not in SPARE_TRUMPS:
        return None
    if len(seen.out[held.suit]) < OUT_FOR_DOUBLETON:
        return None
    return advice(held.highest, Lead.DOUBLETON, count=len(seen.trumps))


def _nothing_to_lose(seen: Reading, held: Holding) -> Advice | None:
    """A short suit whose best card would not win a trick by being kept."""
    if held.higher < min(len(held.cards), 3):
        return None
    return advice(held.highest, Lead.NOTHING_TO_LOSE, count=held.higher)


Rule = Callable[[Reading, Holding], Advice | None]

TRUMP_LEADS = (
    trump_leads.answer_call,
    trump_leads.draw,
    trump_leads.return_trumps,
    trump_leads.from_five,
    trump_leads.after_echo,
)
PRESSING_LEADS: tuple[Rule, ...] = (_cash, _partners_ruff, _return_suit, _singleton, _force)
QUIET_LEADS: tuple[Rule, ...] = (
    _sequence,
    _partners_suit,
    _long_suit,
    _doubleton,
    _nothing_to_lose,
)
