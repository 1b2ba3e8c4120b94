"""Minnesota whist's own rules of thumb in words, and its typical mistakes."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.counting import Count
from oddtrick.bots.ducking import lower_out
from oddtrick.coach.duck_reasons import MISSED_DUCK
from oddtrick.coach.mistakes import HELD_BACK_WINNER, MISSED_TRICK, WASTED_CARD, Fault, only_when
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, plural, sentences, singular, the
from oddtrick.games.minnesota.rules import BLACK, Minnesota
from oddtrick.games.minnesota.strategy import (
    MinnesotaRule,
    needs_a_high_deal,
    strength,
    strength_needed,
)
from oddtrick.rules.cards import Card
from oddtrick.rules.deal import BIDDING, PLAY
from oddtrick.rules.view import SeatView

CLEARLY_WEAK, CLEARLY_STRONG = 6, 17  # strengths at which the bid is no matter of taste
_COUNTING = "counting ace 4, king 3, queen 2 and jack 1"
_THROW = "[[throw away|discard]]"


def bid_of(card: Card) -> str:
    return "high" if card[0] in BLACK else "low"


def colour_of(card: Card) -> str:
    return "black" if card[0] in BLACK else "red"


def is_high(view: SeatView) -> bool:
    return view.details.grander is not None


def is_low(view: SeatView) -> bool:
    return view.phase != BIDDING and not is_high(view)


def explain_rule(say: Speaker, advice: Advice) -> str:
    if say.view.phase == BIDDING:
        return sentences(*_bidding(say, advice))
    if led := say.view.order.suit_led(say.view.plays):
        return sentences(f"{say.you} have no {plural(led)}", *_throwing(say, advice))
    return sentences(*_leading(say, advice))


def _bidding(say: Speaker, advice: Advice) -> tuple[str, ...]:
    view, you, your, colour = say.view, say.you, say.your, colour_of(advice.move)
    counts = f"{_COUNTING}, {your} hand comes to {advice.reason.count}"
    which = f"any {colour} card would do, and a small one gives least away"
    match advice.reason.rule:
        case MinnesotaRule.BID_ONLY_COLOUR:
            return (f"{you} have only {colour} cards, so {you} must bid {bid_of(advice.move)}",)
        case MinnesotaRule.BID_HIGH:
            enough = f"with {strength_needed(view)} or more, {say.i}play to win {say.TRICK}s"
            return counts, enough, which
        case MinnesotaRule.BID_HIGH_FOR_GAME:
            return counts, (
                f"that is a little short of {strength_needed(view)}, but {your} side is close "
                "to game, and only a high deal can win it"
            )
        case MinnesotaRule.BID_LOW:
            needed = strength_needed(view, bold=needs_a_high_deal(view))
            return counts, f"with less than {needed}, {say.i}ask to lose {say.TRICK}s", which
    raise AssertionError(advice.reason)


def _leading(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    suit, held = advice.move[0], len(reason.cards)
    one, many = singular(suit), plural(suit)
    back = (
        f"{your} partner [[started a round with|led]] {many} earlier, and may have more, "
        f"so {say.i}[[go back to that|return the]] suit"
    )
    match reason.rule:
        case MinnesotaRule.CASH_SUIT if held == 1:
            return (f"nobody else has a {one} left, so it is sure to win",)
        case MinnesotaRule.CASH_SUIT:
            return (
                f"played from the top, {'both' if held == 2 else f'all {held}'} of {your} "
                f"{many} are sure to win",
                f"{say.i}[[take those rounds|cash them]] while {you} can",
            )
        case MinnesotaRule.RETURN_HIGHEST if held == 1:
            return (back,)
        case MinnesotaRule.RETURN_HIGHEST if held == 2:
            return back, f"from two cards, {say.i}play the higher"
        case MinnesotaRule.RETURN_HIGHEST:
            return back, f"no higher {one} is still out"
        case MinnesotaRule.RETURN_LOWEST:
            return back, f"from three or more with no sure winner, {say.i}play the lowest"
        case MinnesotaRule.AVOID_PARTNERS_VOID:
            return (
                f"{your} partner has no {plural(reason.suit)}, and cannot help {your} side there",
                f"{say.i}try {many} instead",
            )
    raise AssertionError(reason)


def _throwing(say: Speaker, advice: Advice) -> tuple[str, ...]:
    your, reason, one = say.your, advice.reason, singular(advice.move[0])
    match reason.rule:
        case MinnesotaRule.THROW_FROM_WEAK_SUIT:
            alone = len(reason.cards) == 1
            return (
                f"{your} {'only' if alone else 'best'} {one} is unlikely to win, with "
                f"{counted(reason.count, f'higher {one}')} still out",
                f"{say.i}[[throw it away|discard it]]"
                if alone
                else f"{say.i}{_THROW} {your} lowest {one}",
            )
        case MinnesotaRule.THROW_LOWEST_LOSER:
            return (f"{say.i}{_THROW} {your} lowest card that a higher one still out could beat",)
        case MinnesotaRule.THROW_A_WINNER:
            return (
                f"no card still out beats any of {your} cards in its own suit",
                f"one must go, so {say.i}{_THROW} the lowest",
            )
    raise AssertionError(reason)


def _wrong_colour(say: Speaker, card: Card, better: Card) -> str | None:
    view, held = say.view, strength(say.view.hand)
    if view.phase != BIDDING or len(view.hand) < Minnesota.HAND_SIZE:
        return None
    if bid_of(card) == bid_of(better) or CLEARLY_WEAK < held < CLEARLY_STRONG:
        return None
    return sentences(
        f"{_COUNTING}, your hand comes to {held}, and the average is 10",
        f"a {colour_of(better)} card, such as {the(better)}, would have bid {bid_of(better)}",
    )


def _kept_danger(say: Speaker, card: Card, better: Card) -> str | None:
    view, count = say.view, Count(say.view)
    led = view.order.suit_led(view.plays)
    if view.phase != PLAY or led in (None, card[0]):
        return None
    if lower_out(count, card) or not lower_out(count, better) or not count.is_top(better):
        return None
    return sentences(
        f"{the(card)} was safe to keep: no lower {singular(card[0])} was still out",
        f"this was a chance to {_THROW} {the(better)}, which no other player can beat",
    )


FAULTS = (
    Fault("wrong_colour", "Bid against your hand", _wrong_colour),
    only_when(is_high, MISSED_TRICK),
    only_when(is_high, HELD_BACK_WINNER),
    only_when(is_high, WASTED_CARD),
    only_when(is_low, MISSED_DUCK),
    only_when(is_low, Fault("kept_danger", "Kept a high card in a low deal", _kept_danger)),
)
