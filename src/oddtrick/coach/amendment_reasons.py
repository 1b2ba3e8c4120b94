"""What `club` adds to `steady`, in words. None says high or low, as ranks may run either way."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.amendments import Amend
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import plural, sentences, singular, the
from oddtrick.rules.seats import Seat


def explain_amendment(say: Speaker, advice: Advice) -> str:
    you, your, reason = say.you, say.your, advice.reason
    suit = say.view.order.suit(advice.move)
    one = "trump" if suit == say.view.trumps else singular(suit)
    or_trump = " or a trump" * bool(say.view.trumps)
    match reason.rule:
        case Amend.SURE_CARD if reason.seat and reason.card:
            return sentences(
                f"it is {your} weakest card that beats {say.card_of(reason.seat, reason.card)} "
                f"and any {one} that an opponent still to play can have"
            )
        case Amend.CASH_UNOPPOSED:
            return sentences(f"no opponent has a {one}{or_trump} left")
        case Amend.PARTNERS_RUFF if reason.seat:
            return sentences(
                f"{_ally(say, reason.seat)} has no {plural(suit)}, "
                "and may be able to [[trump|ruff]]"
            )
        case Amend.AVOID_PARTNERS_VOID:
            return sentences(
                f"nobody else on {your} side has a {singular(reason.suit)}{or_trump} left",
                f"{say.i}try {plural(suit)} instead",
            )
        case Amend.RETURN_TRUMPS if reason.seat:
            return sentences(
                f"{_ally(say, reason.seat)} has [[started with|led]] trumps",
                f"{say.i}help to draw out the opponents' trumps, with {your} strongest",
            )
        case Amend.KEEP_CONTROL if reason.card:
            return sentences(
                f"{the(reason.card)} is {your} last trump, and {you} hold {reason.count} other "
                "cards that an opponent may beat",
                f"{say.i}keep it to get back in, and try {plural(suit)}",
            )
    raise AssertionError(reason)


def _ally(say: Speaker, seat: Seat) -> str:
    if len(say.view.side_of(seat)) == 2:
        return f"{say.your} partner"
    return f"{say.name(seat)}, on {say.your} side,"
