"""Partner's signals, as the Coach points them out. None is certain, and each says so."""

from oddtrick.coach.commentary import Remark
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import plural, sentences, the
from oddtrick.games.classic.strategy.signals import Reading
from oddtrick.rules.view import SeatView

_LED, _LEAD = "[[started with|led]]", "[[start with|lead]]"
_NEXT_LEAD = "[[when you next start a round|when you are next on lead]]"


def partners_signal(say: Speaker, before: SeatView) -> Remark | None:
    """In the card that led from `before` to the speaker's view."""
    view = say.view
    seat, card = view.played[-1]
    if view.outcome or say.is_listener(seat) or not say.is_ours(seat):
        return None
    seen, who = Reading(view), say.name(seat)
    high_low = seen.high_low(seat)
    if card in high_low[1:] and seen.against(view.trumps):
        played = f"{who} played {the(high_low[0])} and then {the(card)}"
        if seen.partners_echo():
            echo = "high, then low, may be an echo, which shows four trumps or more"
            return Remark("signal", sentences(played, echo))
        if seen.unanswered_call():
            call = "high, then low, may be a call for trumps"
            answer = f"if so, {_LEAD} a trump {_NEXT_LEAD}" * bool(seen.trumps)
            return Remark("signal", sentences(played, call, answer))
    suit = card[0]
    if before.plays or seen.rounds(suit) > 1 or not seen.hand[suit][1:]:
        return None
    if suit == view.trumps:
        meaning = f"{who} {_LED} trumps, which usually shows strength in them"
    elif suit == seen.partners_suit():
        meaning = f"{who} {_LED} {plural(suit)}, which may be your partner's best suit"
    else:
        return None
    return Remark("custom", sentences(meaning, "think of [[going back to|returning]] them later"))
