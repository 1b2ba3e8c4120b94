"""With none of the suit led: whether to ruff, and what to discard."""

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy.conventions import Follow, Pick, PickedCard, advice
from oddtrick.games.classic.strategy.signals import JACK, KING, Reading
from oddtrick.rules.cards import Card, Cards, Suit

TRUMPS_TO_SAVE = 3  # with as many, a ruff is left to a partner who is probably void too


def ruff_or_discard(seen: Reading, led: Suit) -> Advice:
    view = seen.view
    winner, best = view.order.winning(view.plays)
    winning = seen.above(seen.trumps, best) if best[0] == seen.trump_suit else seen.trumps
    behind = seen.may_hold(seen.left, led) if view.still_to_play else ()
    left_may_ruff = bool(view.still_to_play) and seen.may_ruff(seen.left, led)

    def discard(rule: Follow) -> Advice:
        choice = _discard(seen)
        return advice(choice, rule, card=best, cards=_guarded(seen, choice.card))

    if winner == seen.partner and not seen.above(behind, best):
        has_choice = left_may_ruff and winning and seen.side_suits
        return discard(Follow.LET_THEM_RUFF if has_choice else Follow.PARTNER_HAS_IT)
    if not winning:
        return discard(Follow.CANNOT_BEAT)
    if winner == seen.partner:
        if seen.rank[best] == KING and seen.side_suits:
            return discard(Follow.TRUST_PARTNERS_KING)
        return advice(PickedCard(winning[-1]), Follow.RUFF_FOR_PARTNER, card=best)
    if len(view.plays) == 1:
        if seen.side_suits and (rule := _why_not_ruff(seen, led, best)):
            return discard(rule)
    elif left_may_ruff and winning[1:] and not seen.masters(seen.trump_suit):
        return advice(PickedCard(winning[0], Pick.HIGHEST), Follow.RUFF_HIGH, card=best)
    return advice(PickedCard(winning[-1]), Follow.RUFF, card=best)


def _why_not_ruff(seen: Reading, led: Suit, best: Card) -> Follow | None:
    """For second hand, whose partner plays last."""
    overruff = seen.may_ruff(seen.left, led)
    if seen.may_ruff(seen.partner, led):
        worth_keeping = seen.rank[seen.trumps[0]] > JACK
        return Follow.LEAVE_RUFF_TO_PARTNER if overruff or worth_keeping else None
    is_nearly_out = len(seen.out[led]) == 1 and seen.may_hold(seen.partner, seen.trump_suit)
    if is_nearly_out and seen.may_hold(seen.left, led) and len(seen.trumps) >= TRUMPS_TO_SAVE:
        return Follow.PARTNER_MAY_BE_VOID
    if not seen.above(seen.may_hold(seen.partner, led), best):
        return None
    if seen.against(seen.trump_suit) and seen.masters(seen.trump_suit) == seen.trumps:
        return Follow.KEEP_MASTER_TRUMP
    if overruff and seen.above(seen.may_hold(seen.left, seen.trump_suit), seen.trumps[-1]):
        return Follow.FEAR_OVERRUFF
    return Follow.THROW_A_LOSER if _hopeless_suits(seen) else None


def _hopeless_suits(seen: Reading) -> list[Cards]:
    suits = seen.side_suits.values()
    return [cards for cards in suits if seen.is_hopeless(cards) and seen.rank[cards[0]] <= JACK]


def _discard(seen: Reading) -> PickedCard:
    """The lowest card of a side suit. Winners are the last to go, and guards the last but one."""
    if not seen.side_suits:
        return PickedCard(seen.trumps[-1], Pick.THROW_TRUMP)

    def strength(cards: Cards) -> tuple[int, int]:
        honours = sum(seen.rank[card] >= JACK for card in cards)
        return len(cards) + 2 * honours, seen.rank[cards[0]]

    if hopeless := _hopeless_suits(seen):
        cards = min(hopeless, key=strength)
        frees_a_ruff = len(cards) == 1 and seen.trumps
        return PickedCard(cards[-1], Pick.THROW_SINGLETON if frees_a_ruff else Pick.THROW_HOPELESS)
    longest = max(seen.side_suits.values(), key=len)
    losers = [cards for suit, cards in seen.side_suits.items() if seen.masters(suit) != cards]
    spare = [cards for cards in losers if not _needs_every_guard(seen, cards)]
    if not losers:
        return PickedCard(longest[-1], Pick.THROW_WINNER)
    if not spare:
        return PickedCard(min(losers, key=strength)[-1], Pick.THROW_GUARD)
    if longest in spare and longest[2:] and not seen.trumps and seen.against(seen.trump_suit):
        return PickedCard(longest[-1], Pick.THROW_FROM_LENGTH)
    return PickedCard(min(spare, key=strength)[-1], Pick.THROW_WEAKEST)


def _guarded(seen: Reading, thrown: Card) -> Cards:
    """The holding of the lowest side card, which the first Tips would throw, if it is a guard."""
    suits = seen.side_suits.values()
    cards = min(suits, key=lambda cards: (seen.rank[cards[-1]], len(cards)), default=())
    return cards if cards and thrown not in cards and _needs_every_guard(seen, cards) else ()


def _needs_every_guard(seen: Reading, cards: Cards) -> bool:
    """Whether a second-best or third-best card would fall, with one card fewer beside it."""
    higher = len(seen.above(seen.against(cards[0][0]), cards[0]))
    return higher in (1, 2) and len(cards) == higher + 1
