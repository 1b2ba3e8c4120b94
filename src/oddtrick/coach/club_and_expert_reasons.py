"""Why `expert` or `club` left the usual move, in words, in any game."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.amendments import Amend
from oddtrick.bots.expert.appraisal import POINT, WIN, Finding, SearchRule
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import plural, sentences, singular, the
from oddtrick.rules.seats import Seat

SMALLEST_FIGURE = 0.01


def explain_finding(speaker: Speaker, finding: Finding, usual: str) -> str:
    """`usual` is the usual move as an instruction, such as "play the ♠3"."""
    instead = f"the usual move is to {usual}"
    if finding.rule is SearchRule.BETTER_FOR_CERTAIN:
        return sentences(
            instead,
            f"but with every card known and the best play on both sides, this one is worth "
            f"{_amount(speaker, finding)}",
        )
    ways = f"{finding.count:,} imagined [[ways for the hidden cards to lie|deals]]"
    verb = "won" if finding.gain < 0 else "was worth"
    return sentences(
        instead, f"but on average over {ways}, this one {verb} {_amount(speaker, finding)}"
    )


def _amount(speaker: Speaker, finding: Finding) -> str:
    more = "fewer" if finding.gain < 0 else "more"
    if abs(finding.gain) * (100 if finding.unit == WIN else 1) < SMALLEST_FIGURE:
        return f"a shade {more}"
    if finding.unit == WIN:
        wins = _rounded(100 * finding.gain)
        return f"about {wins} more {'win' if wins == '1' else 'wins'} in 100 games"
    gain = _rounded(abs(finding.gain))
    noun = "point" if finding.unit == POINT else speaker.counted_trick
    return f"{gain} {more} {noun}{'' if gain == '1' else 's'}"


def _rounded(gain: float) -> str:
    """To a tenth, or to the first figure of a gain that is smaller."""
    return f"{gain:.{1 if gain >= 0.1 else 2}f}".rstrip("0").rstrip(".")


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
                f"{ally(say, reason.seat)} has no {plural(suit)}, and may be able to [[trump|ruff]]"
            )
        case Amend.AVOID_PARTNERS_VOID:
            return sentences(
                f"nobody else on {your} side has a {singular(reason.suit)}{or_trump} left",
                f"{say.i}try {plural(suit)} instead",
            )
        case Amend.RETURN_TRUMPS if reason.seat:
            return sentences(
                f"{ally(say, reason.seat)} has [[started with|led]] trumps",
                f"{say.i}help to draw out the opponents' trumps, with {your} strongest",
            )
        case Amend.KEEP_CONTROL if reason.card:
            return sentences(
                f"{the(reason.card)} is {your} last trump, and {you} hold {reason.count} other "
                "cards that an opponent may beat",
                f"{say.i}keep it to get back in, and try {plural(suit)}",
            )
    raise AssertionError(reason)


def ally(say: Speaker, seat: Seat) -> str:
    if len(say.view.side_of(seat)) == 2:
        return f"{say.your} partner"
    return f"{say.name(seat)}, on {say.your} side,"
