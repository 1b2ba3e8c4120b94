"""The exceptions of `bots/contract_play.py` in words, which hold whichever way the ranks run."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.contract_play import LeadReason, Patience, Way
from oddtrick.coach.club_and_expert_reasons import ally
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import face, plural, sentences, singular, the


def explain_patience(say: Speaker, advice: Advice) -> str:
    view, reason, your = say.view, advice.reason, say.your
    assert reason.card
    kept = the(reason.card)
    if reason.rule is Patience.KEEP_THE_TOP_CARD:
        return sentences(
            f"played now, {kept} may catch only weak cards",
            f"{say.i}keep it for a strong one, and try {plural(advice.move[0])}",
            which_card(say, advice),
        )
    if reason.rule is Patience.NO_NEW_SUIT:
        return sentences(
            f"nobody has [[started with|led]] {plural(reason.card[0])} yet, "
            "and a new suit often helps the bidder",
            f"{say.i}go back to {plural(advice.move[0])}",
            which_card(say, advice),
        )
    assert reason.seat
    last = f"{ally(say, reason.seat)} plays last"
    if reason.rule is Patience.WAIT_SECOND:
        return sentences(
            f"{last}, so {your} side may win this {say.TRICK} without {kept}",
            f"{say.i}keep that to beat a stronger card later",
        )
    best = say.card_of(*view.order.winning(view.plays))
    return sentences(f"{last}, and may beat {best}", f"{say.i}save {kept}, a trump, for later")


def which_card(say: Speaker, advice: Advice) -> str:
    """Why this card of the suit, if there was a choice."""
    reason, order = advice.reason, say.view.order
    assert isinstance(reason, LeadReason)
    one = "trump" if order.is_trump(advice.move) else singular(order.suit(advice.move))
    if reason.way is Way.TOP_CARD:
        return f"no stronger {one} is still out"
    if reason.way is Way.HEAD_OF_RUN:
        return (
            f"{the(advice.move)} and {face(reason.cards[1])} are as good as each other, "
            "so one can force out a stronger card"
        )
    if len(reason.cards) == 1:
        return ""
    return f"with no top card or strong run there, {say.i}play {say.your} weakest {one}"
