"""The reasons of bid whist's `steady` in words.

Cards are stronger or weaker, never higher or lower, which would be false in downtown. A card that
"may be out" might instead be among the bidder's discards.
"""

from oddtrick.bots.advice import Advice
from oddtrick.bots.counting import Count
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import face, plural, sentences, singular, the
from oddtrick.games.bid.rules import DOWN, NO_TRUMP, UP, BidWhist
from oddtrick.games.bid.strategy import DiscardRule
from oddtrick.games.bid.strategy.auction import (
    FOR_A_JOKER,
    FOR_A_TRUMP,
    FOR_PARTNERS_DIRECTION,
    HONOURS_IN_NO_TRUMP,
    HONOURS_WITH_TRUMPS,
    AuctionRule,
    HandPlan,
    PlanReason,
    strength_for,
)
from oddtrick.games.bid.strategy.play import FollowRule, LeadRule, worth_keeping
from oddtrick.rules.cards import Card

KIND_NAMES = {UP: "uptown", DOWN: "downtown", NO_TRUMP: "no-trump"}
RANK_NAMES = {"A": "ace", "K": "king", "Q": "queen", "2": "two", "3": "three", "4": "four"}
JOKER_NEVER_WINS = "a joker never wins in no-trump"


def bid_name(bid: str) -> str:
    return f"{bid[0]} {KIND_NAMES[bid[1:]]}"


def explain(say: Speaker, advice: Advice) -> str:
    reason = advice.reason
    if isinstance(reason, PlanReason):
        return sentences(*_valuing(say, reason))
    match reason.rule:
        case AuctionRule.LEAVE_TO_PARTNER:
            return sentences(
                f"{say.your} partner has the bid",
                f"it seldom pays to outbid {say.your} own side, so {say.i}leave it there",
            )
        case AuctionRule.NOTHING_HIGHER if len(say.view.legal_moves) == 1:
            return "There is no higher bid."
        case AuctionRule.NOTHING_HIGHER:
            return sentences(f"only no-trump is left, and {say.you} cannot guard every suit")
        case DiscardRule.JOKER | FollowRule.SHED_JOKER:
            return sentences(f"{JOKER_NEVER_WINS}, so it costs nothing to let it go")
        case DiscardRule.LEAST_USEFUL:
            return sentences(*_letting_go(say, advice.move))
        case LeadRule():
            after_joker = "a joker sets no suit" if say.view.plays else ""
            return sentences(after_joker, *_leading(say, advice))
    return sentences(*_following(say, advice))


def _valuing(say: Speaker, reason: PlanReason) -> tuple[str, ...]:
    plan, level, your = reason.plan, reason.level, say.your
    way = f"with {plural(plan.trumps)} as trumps" if plan.trumps else f"played {plan.direction}"
    worth = f"{way}, {your} hand's strength is {plan.strength}"
    weighed = f"{worth}, and a bid of {level} needs {strength_for(level)}"
    counting = _counting(say, plan)
    guards = f"{say.you} can guard every suit" if plan.sound and not plan.trumps else ""
    match reason.rule:
        case AuctionRule.BID_IN_FULL if say.view.options["score_bid_only"]:
            return weighed, f"only the level scores, so {say.i}bid it in full", guards
        case AuctionRule.BID | AuctionRule.BID_IN_FULL:
            return weighed, counting, guards
        case AuctionRule.BID_TO_SAVE_GAME:
            return weighed, "it is close, and the other side's bid would win them the game if made"
        case AuctionRule.FORCED:
            return "after three passes the dealer must bid", f"{worth}, so this is the best try"
        case AuctionRule.TOO_WEAK:
            return f"{your} best try would be {bid_name(f'{level}{plan.kind}')}", weighed, counting
        case AuctionRule.NAME_TRUMPS:
            return f"{worth}, and no other suit gives more", counting
    return worth, counting, guards or "the other direction gives no more"


def _counting(say: Speaker, plan: HandPlan) -> str:
    best = BidWhist(say.view.options).ranks(plan.direction)[:-4:-1]
    first, second, third = (RANK_NAMES[rank] for rank in best)
    if plan.trumps:
        top, next_best, _ = HONOURS_WITH_TRUMPS
        jokers = f", {FOR_A_JOKER} more per joker" if say.view.jokers else ""
        terms = f"{FOR_A_TRUMP} per trump{jokers}, {top} per {first}, "
        terms += f"{next_best} per {second} or {third}"
    else:
        values = zip(HONOURS_IN_NO_TRUMP, (first, second, third), strict=True)
        terms = ", ".join(f"{value} per {rank}" for value, rank in values)
    if plan.partner:
        terms += f", and {FOR_PARTNERS_DIRECTION} for partner's {plan.direction} bid"
    return f"{say.i}count {terms}"


def _leading(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, card, reason = say.you, say.your, advice.move, advice.reason
    suit = say.view.order.suit(card)
    match reason.rule:
        case LeadRule.ONLY_TRUMPS:
            return (f"{you} have only trumps left, so {say.i}play the strongest",)
        case LeadRule.DRAW_WITH_TOP_TRUMP:
            return (
                "no stronger trump is still out",
                f"the other side may hold trumps, so {say.i}draw them out to protect {your} "
                "other winners",
            )
        case LeadRule.DRAW_WITH_LAST_TRUMP:
            return (
                "no stronger trump is still out, and the other side may hold a weaker one",
                f"{you} have {'only one card' if reason.count else 'no card'} that may lose "
                f"in its own suit, so {say.i}draw trumps before playing {your} winners",
            )
        case LeadRule.DRIVE_OUT_WITH_RUN if reason.card:
            return (
                f"{the(card)} and {face(reason.card)} are as good as each other",
                "at most two stronger trumps are still out, "
                f"so {say.i}force one out, where a weak trump would lose cheaply",
            )
        case LeadRule.DRIVE_OUT_TRUMPS:
            return (
                f"a trump stronger than any in {your} hand is still out",
                f"with three or more, {you} can spare the weakest to draw out other trumps",
            )
        case LeadRule.HELP_DRAW_TRUMPS:
            return (
                f"{your} partner won the bid, and the other side may still hold trumps",
                f"{say.i}help to draw them out with {your} strongest",
            )
        case LeadRule.TOP_CARD:
            return (_top_card(say, card),)
        case LeadRule.RETURN_PARTNERS_SUIT:
            partner = f"{your} partner" + ", the bidder," * (reason.seat == say.view.details.bidder)
            return (
                f"{partner} [[started a book with|led]] {plural(suit)} earlier",
                f"{say.i}[[go back to|return]] that suit with {your} strongest",
            )
    if reason.seat:
        why = (
            f"{say.does(reason.seat, 'have')} no {plural(reason.suit)}, so {say.i}try another suit"
        )
    else:
        aside = "apart from trumps, " if say.view.trumps else ""
        why = f"{aside}{you} have no suit longer than {plural(suit)}"
    if reason.card:
        return why, (
            f"{the(card)} and {face(reason.card)} are as good as each other: "
            "one can force out a stronger card, to help the other win"
        )
    if reason.count == 1:
        return (why,)
    return why, f"a stronger {singular(suit)} may be out, so {say.i}play {your} weakest"


def _following(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, view, card, reason = say.you, say.your, say.view, advice.move, advice.reason
    assert reason.seat
    assert reason.card
    led = view.order.suit_led(view.plays)
    one = "trump" if led == view.trumps else singular(led)
    partners = reason.seat in view.side_of(view.seat)
    best = (
        f"{your} partner's {face(reason.card)}"
        if partners
        else say.card_of(reason.seat, reason.card)
    )
    follows = view.order.suit(card) == led
    cheap = (f"{say.i}play {your} weakest {one}",) if follows else _letting_go(say, card)
    match reason.rule:
        case FollowRule.PARTNER_IS_SAFE if not view.still_to_play:
            return f"{you} play last and {best} is winning", *cheap
        case FollowRule.PARTNER_IS_SAFE:
            return f"{best} is winning, and no stronger {one} is still out", *cheap
        case FollowRule.CANNOT_WIN:
            lack = "" if follows else f"{you} have no {plural(led)}, and "
            return f"{lack}nothing that {you} may play beats {best}", *cheap
        case FollowRule.WIN_CHEAPLY:
            return (f"{you} play last, and it is {your} weakest card that wins the book",)
        case FollowRule.TOP_CARD:
            return f"it beats {best}", _top_card(say, card)
        case FollowRule.SECOND_LOW:
            return (
                f"a {one} stronger than any in {your} hand may be out, "
                f"and {your} partner plays last",
                *cheap,
            )
        case FollowRule.THIRD_HIGH:
            return (
                f"it beats {best}, and no {one} in {your} hand has a better chance",
                "[[the third player should try hard|third hand plays to win]]",
            )
    target = "it" if partners else best
    doubt = f"{best} is winning, but a stronger {one} may be out" if partners else ""
    return (
        f"{you} have no {plural(led)}",
        doubt,
        f"{say.i}[[play a trump|ruff]]: this is {your} weakest that beats {target}",
    )


def _letting_go(say: Speaker, card: Card) -> tuple[str, ...]:
    you, your, count = say.you, say.your, Count(say.view)
    suit = count.order.suit(card)
    if suit not in count.side_suits:
        return (f"{you} have only trumps, and this is the weakest",)
    cards = count.side_suits[suit]
    if len(cards) <= worth_keeping(count, cards):
        return (
            f"{you} have nothing useless to let go, and this is {your} weakest {singular(suit)}",
        )
    if len(cards) == 1 and count.trumps:
        return (f"with {your} last {singular(suit)} gone, {you} can [[trump|ruff]] that suit",)
    aside = "trumps aside, " if count.trumps else ""
    return (f"{aside}this is the weakest card of {your} shortest suit with one to spare",)


def _top_card(say: Speaker, card: Card) -> str:
    order = say.view.order
    if order.is_trump(card):
        return f"no stronger trump is still out, so nobody else can beat {the(card)}"
    threat = "only a trump" if order.trumps else "nobody else"
    return (
        f"no stronger {singular(order.suit(card))} is still out, so {threat} can beat {the(card)}"
    )
