"""Why `club` leaves Minnesota whist's first Tips. A sentence states only what its rule tested."""

from oddtrick.bots.advice import Advice
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, figure, plural, singular, the
from oddtrick.games.minnesota.strategy.club import (
    OTHER_TRICKS,
    Rule,
    expected_tricks,
    tricks_needed,
)
from oddtrick.rules.deal import BIDDING


def explain_club_rule(say: Speaker, advice: Advice) -> tuple[str, ...]:
    led = say.view.order.suit_led(say.view.plays)
    if say.view.phase == BIDDING:
        return _bidding(say, advice)
    if led is None:
        return _leading(say, advice)
    return _following(say, advice) if advice.move[0] == led else _throwing(say, advice)


def _bidding(say: Speaker, advice: Advice) -> tuple[str, ...]:
    view, low = say.view, advice.reason.count
    expect = (
        f"{say.your} side can expect about {figure(expected_tricks(view.hand))} {say.TRICK}s: "
        f"1 an ace, ¾ a king, ½ a queen, ¼ a jack, and {OTHER_TRICKS} for partner and small cards"
    )
    needed = figure(tricks_needed(view))
    low_cards = f"{counted(low, 'card') if low else 'no card'} below a 5"
    match advice.reason.rule:
        case Rule.EXPECT_MOST:
            return expect, f"with {needed} or more, {say.i}play to win them"
        case Rule.EXPECT_FEWER:
            return expect, f"with fewer than {needed}, {say.i}ask to lose them"
        case Rule.FEW_LOW_CARDS:
            return expect, f"but with {low_cards}, losing is hard"
        case Rule.MANY_LOW_CARDS:
            return expect, f"but with {low_cards}, losing is easy"
        case Rule.HIGH_FOR_GAME:
            return expect, "only a high deal can win the game"
    raise AssertionError(advice.reason)


def _still_out(number: int, noun: str) -> str:
    return f"only {counted(number, noun)} {'is' if number == 1 else 'are'} still out"


def _leading(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    one, many = singular(advice.move[0]), plural(advice.move[0])
    held = f"{your} {len(reason.cards)} {many}"
    match reason.rule:
        case Rule.CASH_TOP_CARD:
            return (
                f"it is sure to win, and {_still_out(reason.count, one)}",
                f"{say.i}take it while {you} can: after giving up a {say.TRICK}, "
                f"{you} may not get another chance",
            )
        case Rule.OWN_SUIT_FIRST:
            return (
                f"{held} include two of the best three left",
                f"a suit so long and strong comes even before {your} partner's "
                f"{plural(reason.suit)}",
            )
        case Rule.HIGH_FROM_LONGEST:
            return (
                f"{held} include two of the best three left",
                f"{say.i}play from the top, to clear the way for the rest",
            )
        case Rule.LOW_FROM_LONGEST:
            return (
                f"{say.i}work on {held}, from the bottom",
                f"with no trumps there is no hurry, so {say.i}keep {the(reason.cards[0])} for a "
                f"later {say.TRICK}, and let {your} partner try for this one",
            )
        case Rule.CLEAR_SHORT_SUIT:
            which = f"{your} only {one}" if len(reason.cards) == 1 else f"the higher of {held}"
            return (
                f"it is {which}",
                f"it may win, but once {you} have none, {you} can [[throw away|discard]] "
                f"high cards on {many}",
            )
    raise AssertionError(reason)


def _following(say: Speaker, advice: Advice) -> tuple[str, ...]:
    view, you, your, reason = say.view, say.you, say.your, advice.reason
    one, many = singular(advice.move[0]), plural(advice.move[0])
    winner, card = view.order.winning(view.plays)
    partners, best = f"{your} partner's {face(card)}", say.card_of(winner, card)
    match reason.rule:
        case Rule.OVERTAKE:
            out = _still_out(reason.count, one) if reason.count else f"no {one} is still out"
            return (
                f"{out}, and nothing can beat this card",
                f"{say.i}take over from {partners}, so that {you} can go on with {your} {many}",
            )
        case Rule.UNBLOCK:
            return (
                f"{say.name(view.plays[-1].seat)} has no {many}, so {your} partner may have many",
                f"{say.i}play the higher of {your} two now, or it may stop their run later",
            )
        case Rule.LET_IT_RUN:
            return (
                f"{partners} is high enough: {_still_out(reason.count, f'higher {one}')}",
                f"{say.i}keep {your} {face(reason.cards[0])} for another {say.TRICK}",
            )
        case Rule.SURE_CARD:
            return (
                f"no opponent still to play has a {one}, so {your} lowest that beats {best} "
                "is enough",
            )
        case Rule.SAVE_TOP_CARD:
            return (
                f"{best} may well lose anyway, and {your} partner plays last",
                f"there are no trumps to fear, so {say.i}save {the(reason.cards[0])} to beat "
                "a higher card",
            )
        case Rule.FINESSE:
            return (
                f"it beats {best}, and {_still_out(1, f'higher {one}')}",
                f"{say.i}[[take the risk|finesse]]: if it wins, {you} still have "
                f"{the(reason.cards[0])} as well",
            )
        case Rule.SHED_OVER_PARTNER:
            return (
                f"{partners} is winning, and the last player will stay under if they can",
                f"{your} side may well take the {say.TRICK} anyway, so {say.i}get rid of "
                f"{your} highest {one}",
            )
        case Rule.SHED_FROM_SHORT_SUIT:
            return (
                f"every {one} in {your} hand beats {best}",
                f"with only {len(reason.cards)}, {your} highest is likely to win sooner or later, "
                f"so {say.i}get rid of it now",
            )
    raise AssertionError(reason)


def _throwing(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    assert reason.card
    kept, one = the(reason.card), singular(reason.card[0])
    instead = f"{say.i}[[throw away|discard]] {your} lowest {singular(advice.move[0])} instead"
    match reason.rule:
        case Rule.KEEP_PARTNERS_SUIT:
            return (
                f"{kept} is {your} last {one}, and {you} need it to "
                f"[[go back to the suit that {your} partner started|return {your} partner's suit]]",
                instead,
            )
        case Rule.KEEP_GUARD:
            return (
                f"{kept} guards {your} {face(reason.cards[0])}: {you} need a small card to play "
                f"under each higher {one} still out",
                instead,
            )
        case Rule.KEEP_LONG_WINNER:
            return f"played from the top, every {one} in {your} hand would win", instead
    raise AssertionError(reason)
