"""With none of the suit led: whether to ruff, and what to discard."""

from oddtrick.bots.advice import Advice
from oddtrick.games.classic.strategy.conventions import Follow, Pick, PickedCard, advice
from oddtrick.games.classic.strategy.signals import JACK, STRONG_TRUMPS, Reading
from oddtrick.rules.cards import Card, Cards, Suit

TRUMPS_TO_SAVE = 3  # with as many, a ruff is left to a partner who is also void


def ruff_or_discard(seen: Reading, led: Suit) -> Advice:
    view = seen.view
    winner, best = view.order.winning(view.plays)
    winning = seen.above(seen.trumps, best) if best[0] == seen.trump_suit else seen.trumps
    is_last = not view.still_to_play
    overruff = not is_last and seen.may_ruff(seen.left, led)

    def discard(rule: Follow) -> Advice:
        seat = seen.strong_opponent()
        return advice(_discard(seen), rule, card=best, seat=seat, cards=seen.high_low(seat))

    if winner == seen.partner:
        behind = () if is_last else seen.may_hold(seen.left, led)
        if not seen.above(behind, best) and not (overruff and winning):
            return discard(Follow.PARTNER_HAS_IT)
    if not winning:
        return discard(Follow.CANNOT_BEAT)
    if overruff:
        sure = seen.above_all(winning, seen.may_hold(seen.left, seen.trump_suit))
        choice = (
            PickedCard(sure[-1], Pick.LOWEST_SAFE_TRUMP)
            if sure
            else PickedCard(winning[0], Pick.HIGHEST)
        )
        return advice(choice, Follow.RUFF_HIGH, card=best, seat=seen.left)
    if len(view.plays) == 1 and seen.side_suits and (rule := _why_not_ruff(seen, led, best)):
        return discard(rule)
    rule = Follow.RUFF_FOR_PARTNER if winner == seen.partner else Follow.RUFF
    return advice(PickedCard(winning[-1]), rule, card=best)


def _why_not_ruff(seen: Reading, led: Suit, best: Card) -> Follow | None:
    """For second hand, whose partner plays last."""
    if seen.may_ruff(seen.partner, led):
        if len(seen.trumps) >= TRUMPS_TO_SAVE or _only_masters(seen):
            return Follow.LEAVE_RUFF_TO_PARTNER
    elif seen.above(seen.may_hold(seen.partner, led), best):
        if len(seen.trumps) >= STRONG_TRUMPS:
            return Follow.KEEP_STRONG_TRUMPS
        if _only_masters(seen):
            return Follow.KEEP_MASTER_TRUMP
    return None


def _only_masters(seen: Reading) -> bool:
    return bool(seen.against(seen.trump_suit)) and seen.masters(seen.trump_suit) == seen.trumps


def _discard(seen: Reading) -> PickedCard:
    """The lowest card of a side suit. Winners are the last to go, and guards the last but one."""
    if not seen.side_suits:
        return PickedCard(seen.trumps[-1], Pick.THROW_TRUMP)
    losers = [cards for suit, cards in seen.side_suits.items() if seen.masters(suit) != cards]
    spare = [cards for cards in losers if not _needs_every_guard(seen, cards)]

    def strength(cards: Cards) -> tuple[int, int]:
        honours = sum(seen.rank[card] >= JACK for card in cards)
        return len(cards) + 2 * honours, seen.rank[cards[0]]

    if not losers:
        return PickedCard(max(seen.side_suits.values(), key=len)[-1], Pick.THROW_WINNER)
    if not spare:
        return PickedCard(min(losers, key=strength)[-1], Pick.THROW_GUARD)
    if seen.strong_opponent():
        return PickedCard(max(spare, key=strength)[-1], Pick.THROW_STRONGEST)
    if seen.trumps and (alone := [c[0] for c in spare if len(c) == 1 and seen.rank[c[0]] < JACK]):
        return PickedCard(min(alone, key=seen.rank.__getitem__), Pick.THROW_SINGLETON)
    return PickedCard(min(spare, key=strength)[-1], Pick.THROW_WEAKEST)


def _needs_every_guard(seen: Reading, cards: Cards) -> bool:
    """Whether a second-best or third-best card would fall, with one card fewer beside it."""
    higher = len(seen.above(seen.against(cards[0][0]), cards[0]))
    return higher in (1, 2) and len(cards) == higher + 1
