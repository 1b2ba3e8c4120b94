"""Solo's strategy in words. A sentence states only what its rule tested."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.counting import Count
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, listed, plural, singular, the
from oddtrick.games.solo.coach.terms import BID_NAMES, target
from oddtrick.games.solo.rules import COP
from oddtrick.games.solo.strategy.auction import HALVES_NEEDED, Call
from oddtrick.games.solo.strategy.losing import Force, Shun, sure_trumps
from oddtrick.games.solo.strategy.winning import Win, opponents_to_come

Parts = tuple[str, ...]

_LEAD = "[[start with|lead]]"
_THROW = "[[throw away|discard]]"
_SIDE_CARD = "[[card that is not a trump|side card]]"


def _halves(number: int) -> str:
    return "½" if number == 1 else f"{number // 2}{'½' * (number % 2)}"


def explain_call(say: Speaker, advice: Advice) -> Parts:
    view, reason, you, your, trick = say.view, advice.reason, say.you, say.your, say.TRICK
    likely = f"{_halves(reason.count)} {trick}{'' if reason.count in (1, 2) else 's'}"
    worth = f"with {plural(reason.suit)} as trumps, {your} hand counts as about {likely}"
    match reason.rule:
        case Call.ALL_WINNERS:
            return (f"no card in {your} hand can be beaten in its own suit",)
        case Call.NOTHING_CAN_BE_FORCED:
            return (
                f"misère ouverte means losing every {trick} with the hand face up",
                f"each of {your} suits starts with the 2, and climbs with no dangerous gap",
            )
        case Call.LOW_IN_EVERY_SUIT:
            return (
                f"misère means losing every {trick}, with no trumps",
                f"each of {your} suits has enough low cards, "
                f"going down to the {listed(map(face, reason.cards))}",
            )
        case Call.ENOUGH_ALONE:
            needs = f"{BID_NAMES[advice.move]} needs {target(advice.move, view.options)}"
            return worth, f"{needs}, with no partner"
        case Call.ENOUGH_TO_PROPOSE:
            return worth, "a prop asks for a partner, to win 8 together"
        case Call.ENOUGH_TO_ACCEPT if reason.seat:
            return worth, f"that is enough to join {say.name(reason.seat)}, and try for 8 together"
        case Call.TOO_WEAK:
            bid = min(HALVES_NEEDED.keys() & view.legal_moves, key=HALVES_NEEDED.__getitem__)
            act = "to accept a prop" if bid == COP else f"for a {bid}"
            return worth, f"{you} would want {_halves(HALVES_NEEDED[bid])} {act}"
        case Call.TOO_STRONG_FOR_EXACT:
            return worth, "that is too many for a solo of exactly 5"
        case Call.CANNOT_OUTBID if reason.seat:
            bid = f"{say.whose(reason.seat)} {BID_NAMES[view.details.bid]}"
            if len(view.legal_moves) == 1:
                return (f"no bid is higher than {bid}",)
            return (f"{your} hand is neither strong enough nor low enough to bid over {bid}",)
        case Call.BEST_TRUMPS:
            return (f"{you} have no suit longer than {your} {counted(reason.count, _one(advice))}",)
    raise AssertionError(reason)


def _one(advice: Advice) -> str:
    return singular(advice.reason.suit or advice.move[0])


def _card_to_beat(say: Speaker) -> str:
    return say.card_of(*say.view.order.winning(say.view.plays))


def _lacking(say: Speaker, advice: Advice) -> str:
    led = say.view.trick[0][0]
    return "" if advice.move[0] == led else f"{say.you} have no {plural(led)}"


def explain_win(say: Speaker, advice: Advice) -> Parts:
    if say.view.plays:
        return _lacking(say, advice), *_following(say, advice)
    view, reason, you, your, one = say.view, advice.reason, say.you, say.your, _one(advice)
    match reason.rule:
        case Win.DRAW_WITH_TOP_TRUMP:
            return (
                "no higher trump is still out, and an opponent may hold a lower one",
                f"{say.i}draw their trumps, so that they cannot [[trump|ruff]] later",
            )
        case Win.DRAW_WITH_RUN if reason.card:
            return (
                f"{you} have {reason.count} trumps, and {the(advice.move)} and "
                f"{face(reason.card)} are as good as each other",
                f"{say.i}force out a higher one, where a low trump would lose cheaply",
            )
        case Win.DRAW_FROM_LENGTH:
            return (
                f"{you} have {reason.count} trumps, but a higher one is still out",
                f"{say.i}{_LEAD} the lowest, to bring out the opponents' trumps",
            )
        case Win.CASH_TOP_CARD:
            threat = "only a trump" if say.view.trumps else "nothing"
            return (
                f"no higher {one} is still out, so {threat} can beat it",
                f"{say.i}take such winners early",
            )
        case Win.AVOID_A_RUFF:
            return (
                f"an opponent has no {plural(reason.suit)}, and may [[trump|ruff]] them",
                f"{say.i}try {plural(advice.move[0])} instead",
            )
        case Win.RETURN_SUIT if reason.seat:
            which = {1: f"{your} only one", 2: f"the higher of {your} two"}.get(
                reason.count, f"the lowest of {your} {reason.count}"
            )
            if reason.count > 2 and Count(view).is_top(advice.move):
                which = f"the highest {one} left"
            return (
                f"{say.name(reason.seat)} is on {your} side, "
                f"and [[started with|led]] {one}s earlier",
                f"{say.i}[[go back to|return]] that suit, with {which}",
            )
    raise AssertionError(reason)


def _following(say: Speaker, advice: Advice) -> Parts:
    view, you, your, one = say.view, say.you, say.your, _one(advice)
    best, to_come = _card_to_beat(say), opponents_to_come(view)
    clear = f"no opponent plays after {_object(say)}" if view.still_to_play else f"{you} play last"
    if advice.move[0] == view.trick[0][0]:
        cheaply, held = f"{say.i}play {your} lowest {one}", one
    elif view.order.is_trump(advice.move):
        cheaply, held = f"{you} have only trumps, so {say.i}play the lowest", "card"
    else:
        spare = _SIDE_CARD if view.trumps else "card"
        cheaply, held = f"{say.i}{_THROW} {your} lowest {spare}", "card"
    match advice.reason.rule:
        case Win.SAFE_WITH_ALLY:
            return f"{best} is winning for {your} side, and {clear}", cheaply
        case Win.ALLY_HAS_TOP_CARD if advice.reason.card:
            higher = f"no higher {singular(advice.reason.card[0])} is still out"
            return f"{best} is winning for {your} side, and {higher}", cheaply
        case Win.CANNOT_BEAT:
            return f"no {held} in {your} hand beats {best}", cheaply
        case Win.WIN_CHEAPLY:
            kind = "trump" if view.order.is_trump(advice.move) else one
            return (f"{clear}, and this is {your} lowest {kind} that beats {best}",)
        case Win.TRUMP:
            doubt = Count(view).is_partner(advice.reason.seat or "")
            return (
                f"a higher card than {best} is still out" if doubt else "",
                f"{say.i}[[play|ruff with]] {your} lowest trump that beats "
                + ("it" if doubt else best),
            )
        case Win.TOP_CARD:
            return (f"it beats {best}, and no higher {one} is still out",)
        case Win.LOW_BEFORE_OTHERS:
            return (
                f"a {one} higher than any in {your} hand is still out, "
                "and two players have yet to play",
                f"{cheaply} and save the rest",
            )
        case Win.HIGH_BEFORE_OPPONENT:
            return (
                f"only {say.names(to_come)}, an opponent, has yet to play",
                f"{say.i}play {your} highest {one}, to make it as hard as possible to beat",
            )
    raise AssertionError(advice.reason)


def _object(say: Speaker) -> str:
    return "me" if say.you == "I" else say.you


def explain_force(say: Speaker, advice: Advice) -> Parts:
    view, reason, you, your, one = say.view, advice.reason, say.you, say.your, _one(advice)
    bidder = say.name(view.details.declarers[0])
    aim = f"{you} want {bidder} to win a {say.TRICK}"
    shed = f"{say.i}get rid of {your} highest {one}, and keep the low ones"
    match reason.rule:
        case Force.LEAD_UNDER_EXPOSED if reason.card:
            return (
                aim,
                f"{bidder}'s lowest {one} is {the(reason.card)}, which cannot get under this",
            )
        case Force.LEAD_LOW:
            return aim, (
                f"of the suits that {bidder} may hold, {you} have none shorter than {one}s, "
                f"so {say.i}{_LEAD} {your} lowest {one}"
            )
        case Force.LEAD_WITHOUT_HOPE:
            return (f"{bidder} has none of {your} suits, so {say.i}just play {your} lowest card",)
        case Force.STAY_UNDER:
            return aim, f"this is {your} highest {one} that leaves {_card_to_beat(say)} on top"
        case Force.STAY_UNDER_EXPOSED if reason.card:
            return aim, (
                f"{bidder}'s lowest {one} is {the(reason.card)}, "
                f"and this is {your} highest that stays under it"
            )
        case Force.UNDER_ALLY:
            return (
                f"{_card_to_beat(say)} already sets how high {bidder} can safely go",
                f"{say.i}get rid of {your} highest {one} below it",
            )
        case Force.LOW_BEFORE_BIDDER:
            return (
                f"{aim}, and {bidder} has yet to play",
                f"{say.i}play {your} lowest {one}, to leave the least room underneath",
            )
        case Force.BIDDER_ESCAPED:
            return f"{bidder} has played, and cannot win this {say.TRICK}", shed
        case Force.BIDDER_HAS_NONE:
            return (f"{bidder} has no {one}s, so {say.i}get rid of {your} highest",)
        case Force.MUST_OVERTAKE:
            return f"every {one} in {your} hand beats {_card_to_beat(say)}", shed
        case Force.THROW_HIGH:
            spare = _SIDE_CARD if view.trumps and not view.order.is_trump(advice.move) else "card"
            return (
                _lacking(say, advice),
                f"{say.i}get rid of {your} highest {spare}: low cards are what will make "
                f"{bidder} win a {say.TRICK}",
            )
    raise AssertionError(reason)


def explain_shun(say: Speaker, advice: Advice) -> Parts:
    view, reason, you, your = say.view, advice.reason, say.you, say.your
    if reason.rule is Shun.SHED_BEFORE_LAST_TRICK:
        return (
            f"only the last {say.TRICK} costs anything",
            f"{say.i}play the highest card that {you} may, and keep a low one for the end",
        )
    won, sure = view.tricks[view.seat], len(sure_trumps(Count(view)))
    enough = f"{you} have exactly the {say.tricks(won)} that {you} need"
    if sure:
        enough = (
            f"with {won} won and {counted(sure, 'unbeatable trump')}, "
            f"{you} have exactly the {say.tricks(won + sure)} that {you} need"
        )
    match reason.rule:
        case Shun.LEAD_LOWEST:
            which = "card that a higher one of its suit can beat" if reason.count else "card"
            return enough, f"{say.i}{_LEAD} {your} lowest {which}"
        case Shun.HIGHEST_LOSER:
            kind = "trump" if view.order.is_trump(advice.move) else "playable card"
            return enough, f"this is {your} highest {kind} that loses to {_card_to_beat(say)}"
        case Shun.SPEND_SURE_TRUMP | Shun.LOWEST_WINNER:
            hope = "use an unbeatable trump" if reason.rule is Shun.SPEND_SURE_TRUMP else ""
            return enough, (
                f"every card that {you} may play beats {_card_to_beat(say)}, "
                f"so {say.i}{hope or 'play the lowest'}"
            )
    raise AssertionError(reason)
