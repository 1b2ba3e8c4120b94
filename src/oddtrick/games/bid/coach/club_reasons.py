"""`club`'s bids at bid whist, and its exceptions to the first Tips, in words."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.contract_reasons import which_card
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, figure, plural, singular, the
from oddtrick.games.bid.coach.reasons import bid_name
from oddtrick.games.bid.rules import NO_TRUMP, UP
from oddtrick.games.bid.strategy.club import ClubRule
from oddtrick.games.bid.strategy.club_auction import ClubCall, Forecast, ForecastReason
from oddtrick.games.bid.strategy.club_discards import LetGo
from oddtrick.rules.base import BOOK

Parts = tuple[str, ...]

_FIRST_DISCARD = "first [[card thrown away|discard]]"


def explain_club_call(say: Speaker, advice: Advice) -> Parts:
    reason = advice.reason
    assert isinstance(reason, ForecastReason)
    expected = _expected(say, reason.forecast)
    if reason.rule is ClubCall.NAME:
        plan = reason.forecast.plan
        if plan.trumps:
            return expected, "no other suit gives more"
        guards = f"{_guards(say, reason.forecast)} that way"
        return expected, guards if reason.forecast.is_sound else "the other direction gives no more"
    return expected, _verdict(say, reason), _choice_of_kind(say, reason)


def _guards(say: Speaker, forecast: Forecast) -> str:
    return f"{say.you} guard {'3 suits' if forecast.plan.unguarded else 'every suit'}"


def _expected(say: Speaker, forecast: Forecast) -> str:
    plan = forecast.plan
    way = f"in {plural(plan.trumps)}" if plan.trumps else f"played {plan.direction}"
    return (
        f"{way}, {say.i}expect about {counted(forecast.books, say.TRICK)}, "
        f"counting {figure(forecast.help)} for partner and the kitty"
    )


def _verdict(say: Speaker, reason: ForecastReason) -> str:
    level = reason.level
    needs = f"the bid needs {BOOK + level}"
    match reason.rule:
        case ClubCall.ENOUGH if say.view.options["score_bid_only"]:
            return f"{needs}, and a higher one is too risky"
        case ClubCall.SHUT_OUT if reason.forecast.books < BOOK + level + 1:
            return f"{needs}, and may shut the other side out"
        case ClubCall.ENOUGH | ClubCall.SHUT_OUT:
            return f"{needs}, and extra books score anyway"
        case ClubCall.WORTH_THE_RISK:
            return f"{needs}, but passing usually costs more"
        case ClubCall.SAVE_THE_GAME:
            return f"{needs}, but theirs could win them the game"
        case ClubCall.IN_FULL:
            return f"{needs}, and only the level scores"
        case ClubCall.FORCED:
            return f"{needs}, but the dealer cannot pass now"
    needs = f"{bid_name(f'{level}{reason.forecast.plan.kind}')} needs {BOOK + level}"
    if reason.rule is ClubCall.SET_WOULD_LOSE:
        return f"{needs}. It is close, but being set would lose the game"
    return f"{needs}, which is too far to stretch"


def _choice_of_kind(say: Speaker, reason: ForecastReason) -> str:
    if reason.rule in (ClubCall.TOO_FEW, ClubCall.SET_WOULD_LOSE):
        return ""
    if reason.forecast.plan.kind == NO_TRUMP:
        doubles = ", and it counts double" * say.view.options["no_trump_doubles"]
        return f"{_guards(say, reason.forecast)}{doubles}"
    is_outranked = reason.rival and reason.rival.plan.kind == UP
    return "downtown is harder to outbid than uptown" if is_outranked else ""


def explain_letting_go(say: Speaker, advice: Advice) -> Parts:
    you, your, view, suit = say.you, say.your, say.view, advice.move[0]
    cannot_win = ""
    if view.plays:
        winner, best = view.order.winning(view.plays)
        why = f"nothing in {your} hand beats {say.card_of(winner, best)}"
        if winner in view.side_of(view.seat):
            why = f"{your} partner's {face(best)} is winning"
        cannot_win = f"{you} have no {plural(view.order.suit_led(view.plays))}, and {why}"
    match advice.reason.rule:
        case LetGo.CLEAR_A_SUIT | LetGo.POOREST_SUIT:
            room = f"that {you} have room to clear of weak cards"
            which = room if advice.reason.rule is LetGo.CLEAR_A_SUIT else "with a weak card"
            return (
                f"a long or strong suit may yet win books, so {say.i}keep those whole",
                f"trumps aside, {plural(suit)} are {your} poorest suit {which}",
            )
        case LetGo.NEITHER_LONG_NOR_GUARD:
            return cannot_win, (
                f"in no-trump, {say.i}keep {your} winners, any second-best card with one guard, "
                f"and {your} long {plural(advice.reason.cards[0][0])}, but not this"
            )
        case LetGo.FROM_LENGTH:
            return cannot_win, (
                "without trumps, emptying a suit is no use, "
                f"so {say.i}thin out {your} longest that can spare a card"
            )
    return cannot_win, (
        f"{your} {_FIRST_DISCARD} tells partner which suit not to [[start with|lead]], "
        f"and {you} have no top {singular(suit)}"
    )


def explain_exception(say: Speaker, advice: Advice) -> Parts:
    you, your, reason, suit = say.you, say.your, advice.reason, advice.move[0]
    can_wait = f"in no-trump, any winners in {your} other suits can wait"
    match reason.rule:
        case ClubRule.KNOCK_OUT:
            return can_wait, (
                f"only one stronger {singular(suit)} may be out: {say.i}force it out now, "
                f"and {the(reason.cards[1])} becomes a winner"
            )
        case ClubRule.BUILD:
            return (
                can_wait,
                f"{say.i}work on {plural(suit)} first, so that the weak ones may win later",
                which_card(say, advice),
            )
        case ClubRule.GIVE_ONE_UP if reason.card:
            return (
                f"{you} will probably lose a book in {plural(suit)}, so {say.i}give it up now",
                f"{the(reason.card)} can win later, when the others have fewer left",
            )
        case ClubRule.FORCE_THE_BIDDER if reason.seat:
            return (
                f"{say.name(reason.seat)}, the bidder, has no {plural(suit)}, "
                "and must spend a trump to win this",
                "that wears down the bidder's trumps",
                which_card(say, advice),
            )
        case ClubRule.NOT_THE_BIDDERS_SUIT if reason.seat and reason.card:
            return (
                f"{say.name(reason.seat)}, the bidder, has [[started with|led]] "
                f"{plural(reason.card[0])}, and playing them may set up the rest",
                f"{say.i}try {plural(suit)}",
                which_card(say, advice),
            )
        case ClubRule.HEED_SIGNAL if reason.card:
            return (
                f"{your} partner's {_FIRST_DISCARD} was {the(reason.card)}, "
                "which asks for another suit",
                f"{say.i}try {plural(suit)}",
                which_card(say, advice),
            )
    raise AssertionError(reason)


EXPLAINERS = {ClubCall: explain_club_call, LetGo: explain_letting_go, ClubRule: explain_exception}
