"""When to lead a trump. It is only ever while an opponent may still hold one."""

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy.conventions import Lead, Pick, PickedCard, advice
from oddtrick.games.classic.strategy.signals import ACE, LONG_TRUMPS, QUEEN, STRONG_TRUMPS, Reading
from oddtrick.rules.cards import Suit

WORTH_LEADING = 3  # with fewer left, long trumps are kept for control
DRAWING_MARGIN = 2  # more trumps than the seat holds may be out, as partner has some of them
HONOURS_TO_PROTECT = 2  # side cards, of queen or better


def _worth_drawing(seen: Reading) -> bool:
    """Whether the opponents may hold a trump, allowing for those that partner's echo shows."""
    if not seen.trumps or not seen.trump_suit or not seen.against(seen.trump_suit):
        return False
    if not seen.partners_echo() or not seen.may_hold(seen.partner, seen.trump_suit):
        return True
    return len(seen.out[seen.trump_suit]) > STRONG_TRUMPS - seen.trumps_played_by(seen.partner)


def answer_call(seen: Reading) -> Advice | None:
    if not _worth_drawing(seen) or not (call := seen.unanswered_call()):
        return None
    trumps = seen.trumps
    if len(trumps) < STRONG_TRUMPS:
        choice = PickedCard(trumps[0], Pick.HIGHEST_OF_FEW if trumps[1:] else Pick.LAST_OF_SUIT)
    elif seen.rank[trumps[0]] == ACE:
        choice = PickedCard(trumps[0], Pick.ACE)
    else:
        choice = PickedCard(trumps[-1], Pick.LOWEST_OF_MANY)
    return advice(choice, Lead.ANSWER_CALL, cards=call)


def from_strength(seen: Reading) -> Advice | None:
    if not _worth_drawing(seen):
        return None
    if found := _draw(seen):
        return found
    # Once an opponent has none, a low trump costs two of ours for one of theirs.
    if all(seen.may_hold(seat, seen.trump_suit) for seat in seen.opponents):
        found = _return_trumps(seen) or _from_five(seen) or _to_protect_honours(seen)
    return found or _after_echo(seen)


def _draw(seen: Reading) -> Advice | None:
    theirs = len(seen.against(seen.trump_suit))
    if not seen.masters(seen.trump_suit) or theirs > len(seen.trumps) + DRAWING_MARGIN:
        return None
    # The last trump is kept for control, unless there is a side winner to make safe.
    if len(seen.trumps) == 1 and not any(map(seen.masters, seen.side_suits)):
        return None
    if "".join(card[1] for card in seen.trumps[:2]) == "AK":
        return advice(
            PickedCard(seen.trumps[1], Pick.KING_FROM_ACE), Lead.DRAW_TRUMPS, count=theirs
        )
    return advice(PickedCard(seen.trumps[0]), Lead.DRAW_TRUMPS, count=theirs)


def _return_trumps(seen: Reading) -> Advice | None:
    suit = seen.trump_suit
    if not suit or not seen.has_led(seen.partner, suit) or seen.has_led(seen.me, suit):
        return None
    if not seen.may_hold(seen.partner, suit):
        return None
    return advice(card_to_return(seen, suit), Lead.RETURN_TRUMPS)


def card_to_return(seen: Reading, suit: Suit) -> PickedCard:
    cards = seen.hand[suit]
    if seen.masters(suit):
        return PickedCard(cards[0], Pick.MASTER)
    if len(cards) > 2:
        return PickedCard(cards[-1], Pick.LOWEST_OF_MORE)
    return PickedCard(cards[0], Pick.HIGHER_OF_TWO if cards[1:] else Pick.LAST_OF_SUIT)


def _from_five(seen: Reading) -> Advice | None:
    if len(seen.trumps) < WORTH_LEADING or (dealt := seen.trumps_dealt()) < LONG_TRUMPS:
        return None
    return advice(_from_length(seen), Lead.TRUMPS_FROM_FIVE, count=dealt)


def _to_protect_honours(seen: Reading) -> Advice | None:
    suits = seen.side_suits.values()
    if len(seen.trumps) < max(STRONG_TRUMPS, *map(len, suits)):
        return None
    if sum(seen.rank[card] >= QUEEN for cards in suits for card in cards) < HONOURS_TO_PROTECT:
        return None
    fourth_best = PickedCard(seen.trumps[3], Pick.FOURTH_BEST)
    return advice(fourth_best, Lead.TRUMPS_TO_PROTECT, count=len(seen.trumps))


def _after_echo(seen: Reading) -> Advice | None:
    echo = seen.partners_echo()
    if not echo or len(seen.trumps) < 2 or not seen.may_hold(seen.partner, seen.trump_suit):
        return None
    return advice(_from_length(seen), Lead.TRUMPS_AFTER_ECHO, cards=echo)


def from_four(seen: Reading) -> Advice | None:
    if len(seen.trumps) < STRONG_TRUMPS or not _worth_drawing(seen):
        return None
    return advice(_from_length(seen), Lead.TRUMPS_FROM_FOUR, count=len(seen.trumps))


def _from_length(seen: Reading) -> PickedCard:
    trumps = seen.trumps
    suit = trumps[0][0]
    if seen.in_sequence(suit) and len(seen.above(seen.against(suit), trumps[0])) <= 1:
        return top_of_sequence(seen, suit)
    if seen.masters(suit) and seen.rounds(suit):
        return PickedCard(trumps[0], Pick.MASTER)
    if len(trumps) > 3:
        return PickedCard(trumps[3], Pick.FOURTH_BEST)
    return PickedCard(trumps[-1], Pick.LOWEST)


def top_of_sequence(seen: Reading, suit: Suit) -> PickedCard:
    cards = seen.hand[suit]
    if cards[0][1] + cards[1][1] == "AK":
        return PickedCard(cards[1], Pick.KING_FROM_ACE)
    return PickedCard(cards[0], Pick.TOP_OF_SEQUENCE)
