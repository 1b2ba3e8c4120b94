"""Why `steady` and `club` move as they do at Knockout whist.

Some of the pack is never dealt, so a card is only ever "unseen", not in someone's hand.
"""

from oddtrick.bots.advice import Advice
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, plural, singular
from oddtrick.games.knockout.strategy import KnockoutRule
from oddtrick.games.knockout.strategy.club import KnockoutClubRule

_START_WITH = "[[start with|lead]]"


def winning_card(say: Speaker) -> str:
    """The card that is winning the trick on the table, with its owner."""
    return say.card_of(*say.view.order.winning(say.view.plays))


def explain_rule(say: Speaker, advice: Advice) -> tuple[str, ...]:
    return _naming(say, advice) or _as_a_dog(say, advice) or _with_a_full_hand(say, advice)


def explain_club_rule(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    kept = f"{your} {face(reason.card or advice.move)}"
    weak = f"{reason.count} trumps higher than {kept} have not been seen"
    match reason.rule:
        case KnockoutClubRule.KEEP_WEAK_TRUMPS:
            return weak, (
                f"that trump has a better chance if {you} keep it, to [[trump|ruff]] a suit that "
                f"{you} have run out of"
            )
        case KnockoutClubRule.HIGHER_CARD_FIRST:
            return (
                weak,
                f"{say.i}try the higher card first, and keep the trump for the last {say.TRICK}",
            )
        case KnockoutClubRule.WEAK_SUIT_FIRST:
            return (
                f"others may still have trumps, so {say.i}risk {your} weakest suit first",
                f"{your} trump may win a later {say.TRICK}, and {your} better cards are safer "
                "once other trumps have gone",
            )
        case KnockoutClubRule.SHORT_SUIT_FIRST:
            return (
                f"others may still have trumps, so {say.i}risk {your} shortest suit first",
                f"{say.i}keep {kept} and the rest of its suit: they may win together later",
            )
    raise AssertionError(reason)


def _naming(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    suit, rival = advice.move[-1], plural(reason.suit)
    match reason.rule:
        case KnockoutRule.NAME_LONGEST if len(say.view.hand) == 1:
            return (f"{your} only card is a {singular(suit)}, so that makes it a trump",)
        case KnockoutRule.NAME_LONGEST:
            return (
                f"{you} hold {counted(reason.count, singular(suit))}, more than of any other suit",
                f"the more trumps {you} have, the better {your} chance of a {say.TRICK}",
            )
        case KnockoutRule.NAME_STRONGER:
            return (
                f"{you} have no suit that is longer",
                f"{your} {rival} are as long, but {your} {plural(suit)} have the higher top card"
                if _tops_differ(say, suit, reason.suit)
                else f"{your} {rival} are as long and start as high, but then drop lower",
            )
        case KnockoutRule.NAME_EITHER:
            return (f"{you} have no suit that is longer", f"{rival} would do just as well")
    return ()


def _tops_differ(say: Speaker, *suits: str | None) -> bool:
    view = say.view
    return len({view.order.rank(view.order.of_suit(view.hand, suit)[0]) for suit in suits}) > 1


def _certain(say: Speaker) -> tuple[str, ...]:
    needed = not say.view.tricks[say.view.seat] and say.view.details.size > 1
    return (
        f"no unseen trump is higher, so it is certain to win the {say.TRICK}",
        f"one {say.TRICK} is all that {say.you} need to stay in" if needed else "",
    )


def _with_a_full_hand(say: Speaker, advice: Advice) -> tuple[str, ...]:
    view, your, reason = say.view, say.your, advice.reason
    one = singular(view.order.suit(advice.move))
    match reason.rule:
        case KnockoutRule.LEAD_TOP_TRUMP:
            return _certain(say)
        case KnockoutRule.LEAD_FROM_MANY_TRUMPS if reason.count == len(view.hand):
            return (f"{say.you} have only trumps, so {say.i}{_START_WITH} the highest",)
        case KnockoutRule.LEAD_UNOPPOSED_TRUMP:
            return ("nobody else has a trump left, so it is sure to win",)
        case KnockoutRule.LEAD_FROM_MANY_TRUMPS:
            best = f"{your} highest" if reason.count > 1 else f"{your} trump"
            return (
                f"trumps make up at least half of {your} hand, so {say.i}{_START_WITH} {best}",
                f"it may draw out other trumps, which helps the rest of {your} hand",
            )
        case KnockoutRule.LEAD_BEST_SIDE_CARD:
            has_trumps = any(map(view.order.is_trump, view.hand))
            aside = "[[apart from trumps|outside trumps]], " if has_trumps else ""
            early = f"{say.i}try high cards early, while others are likelier to follow suit"
            return (f"{aside}{say.you} have no higher card", early)
        case KnockoutRule.PLAY_TOP_CARD if view.order.is_trump(advice.move):
            return (f"it beats {winning_card(say)}", *_certain(say))
        case KnockoutRule.PLAY_TOP_CARD:
            threat = "only a trump" if view.trumps else "nothing"
            return (
                f"it beats {winning_card(say)}",
                f"no unseen {one} is higher, so {threat} can beat it",
            )
        case KnockoutRule.PLAY_HIGH:
            return (
                f"it beats {winning_card(say)}",
                f"a higher {one} has not been seen, but may not have been dealt, "
                f"so {say.i}try {your} highest",
            )
    raise AssertionError(reason)


def _as_a_dog(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, trick = say.you, say.your, say.TRICK
    match advice.reason.rule:
        case KnockoutRule.DOG_MUST_PLAY:
            return (f"this is the last {trick}, so {you} may not knock",)
        case KnockoutRule.DOG_CANNOT_WIN:
            return (
                f"{your} only card does not beat {winning_card(say)}, "
                f"so {say.i}keep it for a later {trick}",
            )
        case KnockoutRule.DOG_WINS_LAST:
            return (
                f"{you} play last, and it beats {winning_card(say)}",
                "that earns a full hand in the next deal",
            )
        case KnockoutRule.DOG_TOP_TRUMP:
            return _certain(say)
        case KnockoutRule.DOG_SAVES_TRUMP:
            return (
                f"a trump higher than {your} own has not been seen",
                "a dog's trump usually does better later, once others have spent theirs, "
                f"so {say.i}wait",
            )
        case KnockoutRule.DOG_AVOIDS_LEAD:
            return (
                f"{your} only card is not a trump, and everyone else would play after it",
                f"{say.i}wait for someone else to {_START_WITH} its suit",
            )
        case KnockoutRule.DOG_TAKES_CHANCE:
            return (
                f"it beats {winning_card(say)}",
                "it could still lose, but this suit may not come up again, "
                f"so {say.i}take the chance",
            )
        case KnockoutRule.BLIND_TAKES_CHANCE:
            return (
                f"{you} play last and {winning_card(say)} is not a trump, "
                f"so this is a fair moment to try {your} unseen card",
            )
        case KnockoutRule.BLIND_WAITS:
            why = (
                f"only a higher trump would beat {winning_card(say)}"
                if not say.view.still_to_play
                else f"{you} do not play last, so a later card could beat {your} unseen one"
            )
            return (why, f"{say.i}wait for a better moment, or for the last {trick}")
    return ()
