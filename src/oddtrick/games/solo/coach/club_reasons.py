"""`club`'s bids at Solo, and its exceptions to the first Tips, in words."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.contract_reasons import which_card
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, figure, listed, plural, singular, the
from oddtrick.games.solo.coach.reasons import Parts
from oddtrick.games.solo.coach.terms import target
from oddtrick.games.solo.rules import CONTRACTS, COP
from oddtrick.games.solo.strategy.club import ClubRule
from oddtrick.games.solo.strategy.club_auction import (
    MOST_DANGER,
    TRICKS_NEEDED,
    ClubCall,
    Forecast,
    ForecastReason,
)


def explain_club_call(say: Speaker, advice: Advice) -> Parts:
    reason = advice.reason
    if not isinstance(reason, ForecastReason):
        return _misere(say, advice)
    worth, bid = _worth(say, reason.forecast), reason.bid
    match reason.rule:
        case ClubCall.ALONE:
            is_short = reason.forecast.tricks < CONTRACTS[bid].tricks
            needs = f"the bid needs {target(bid, say.view.options)}"
            return worth, needs + (", but pays enough to risk" if is_short else ", with no partner")
        case ClubCall.SOLO_OR_NOTHING:
            return worth, f"solo needs 5, but with {say.your} prop turned down it is worth a try"
        case ClubCall.WITH_A_PARTNER:
            needed = figure(TRICKS_NEEDED[bid])
            return worth, f"partners need 8, but help each other, so {needed} is enough to {bid}"
        case ClubCall.TOO_MANY:
            return worth, "that is too many for a solo of exactly 5"
    act = {COP: "to accept a prop", "abundance": "for an abundance"}.get(bid, f"for a {bid}")
    return worth, f"{say.you} would want {figure(TRICKS_NEEDED[bid])} {act}"


def _worth(say: Speaker, forecast: Forecast) -> str:
    trumps = forecast.trumps
    sources = zip(forecast[1:], ("high cards", "long trumps", "short suits"), strict=True)
    parts = [f"{figure(amount)} for {source}" for amount, source in sources if amount]
    if not parts:
        return f"with {plural(trumps)} as trumps, {say.your} hand has no likely winner"
    return (
        f"with {plural(trumps)} as trumps, {say.i}expect about "
        f"{counted(forecast.tricks, say.TRICK)}" + f": {listed(parts)}" * (len(parts) > 1)
    )


def _misere(say: Speaker, advice: Advice) -> Parts:
    steps = advice.reason.count
    safe = "a safe suit climbs no faster than 3, 5, 7, 9, jack, king"
    over = f"{say.your} hand counts {counted(steps, 'step')} too high"
    if advice.reason.rule is ClubCall.MISERE_TOO_RISKY:
        return f"for a misère, {safe}", f"{over}, and more than {MOST_DANGER} is too risky"
    return (
        f"misère means losing every {say.TRICK}, with no trumps",
        safe,
        f"{over}, and up to {MOST_DANGER} is worth the risk",
    )


def explain_exception(say: Speaker, advice: Advice) -> Parts:
    view, reason, you, your = say.view, advice.reason, say.you, say.your
    suit = advice.move[0]
    match reason.rule:
        case ClubRule.MAKE_A_VOID:
            return (
                f"it is {your} only {singular(suit)}",
                f"once it has gone, {you} can [[trump|ruff]] {plural(suit)}, "
                "and so win with small trumps",
            )
        case ClubRule.DRAW_TOGETHER:
            is_short = 1 < len(view.order.of_suit(view.hand, suit)) < 3
            return (
                f"{your} side probably has most of the trumps",
                f"{say.i}draw the opponents', before they [[trump|ruff]] {your} winners",
                f"from two, {say.i}play the higher" if is_short else which_card(say, advice),
            )
        case ClubRule.WINNER_CAN_WAIT if reason.card:
            return (
                f"{the(reason.card)} can wait, and may catch a high card later",
                f"{say.i}work on {plural(suit)} first, while {you} have a trump",
                which_card(say, advice),
            )
        case ClubRule.BETTER_CARD:
            return f"{plural(suit)} are the right suit to try", which_card(say, advice)
        case ClubRule.COVER_ALONE:
            return (
                f"{you} have no partner to win this {say.TRICK}, so playing low gives it away",
                f"this is {your} lowest {singular(suit)} that beats {the(view.trick[0])}",
            )
        case ClubRule.HIGH_BEFORE_LAST_OPPONENT if reason.seat:
            return (
                f"{say.name(reason.seat)}, an opponent, plays last and could win cheaply",
                f"{say.i}play {your} highest {singular(suit)}, to make that harder",
            )
    raise AssertionError(reason)
