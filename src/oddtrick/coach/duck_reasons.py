"""The rules for losing tricks, in words. A sentence states only what its rule tested."""

from oddtrick.bots.advice import Advice
from oddtrick.bots.counting import Count
from oddtrick.bots.ducking import Duck
from oddtrick.coach.mistakes import Fault, is_card_play
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, face, plural, sentences, singular, the
from oddtrick.rules.cards import Card


def explain_duck(say: Speaker, advice: Advice) -> str:
    led = say.view.order.suit_led(say.view.plays)
    if led is None:
        return sentences(*_leading(say, advice))
    if say.view.order.suit(advice.move) == led:
        return sentences(*_following(say, advice))
    free = f"{say.you} have no {plural(led)}, so {say.you} cannot win this {say.TRICK}"
    return sentences(free, _throwing(say, advice))


def _lower_cards(number: int, one: str) -> str:
    return f"{counted(number, f'lower {one}')} {'is' if number == 1 else 'are'} still out"


def _leading(say: Speaker, advice: Advice) -> tuple[str, ...]:
    you, your, reason = say.you, say.your, advice.reason
    suit = say.view.order.suit(advice.move)
    one, held = singular(suit), len(reason.cards)
    which = f"{your} only {one}" if held == 1 else f"the lowest of {your} {held} {plural(suit)}"
    aim = f"{you} want to lose the {say.TRICK}, and this is {which}"
    short = f"once {you} have none, {you} can [[throw away|discard]] high cards on {plural(suit)}"
    then = short if held <= 2 < len(say.view.hand) - held else ""
    match reason.rule:
        case Duck.LEAD_LOWEST_LEFT:
            return aim, f"every {one} still out is higher", then
        case Duck.LEAD_LOW:
            return aim, f"a higher {one} is still out", then
        case Duck.LEAD_NO_WAY_OUT:
            return (f"no opponent can beat any card in {your} hand, so {say.i}play the lowest",)
    raise AssertionError(reason)


def _following(say: Speaker, advice: Advice) -> tuple[str, ...]:
    view, reason, you, your = say.view, advice.reason, say.you, say.your
    winner, card = view.order.winning(view.plays)
    one = singular(view.order.suit(advice.move))
    partners = winner in view.side_of(view.seat)
    best = f"{your} partner's {face(card)}" if partners else say.card_of(winner, card)
    safe = "no opponent still to play can beat" if view.still_to_play else ""
    shed = f"{say.i}get rid of {your} highest {one}"
    match reason.rule:
        case Duck.STAY_UNDER:
            return (
                f"it is {your} highest {one} that stays under {best}",
                f"{say.i}get rid of it while it cannot win",
            )
        case Duck.OVER_BUT_LOW:
            return (
                f"every {one} in {your} hand beats {best}",
                f"{say.i}play the lowest: a higher {one} is still out, and may yet cover it",
            )
        case Duck.WINNING_ANYWAY:
            why = f"{safe} even the lowest" if safe else f"{you} play last"
            return f"every {one} in {your} hand beats {best}, and {why}", f"so {shed}"
        case Duck.PARTNER_WINNING_ANYWAY:
            why = f"{safe} it" if safe else f"{you} play last"
            return (
                f"{best} is winning, and {why}",
                f"{your} side takes the {say.TRICK} anyway, so {shed}",
            )
    raise AssertionError(reason)


def _throwing(say: Speaker, advice: Advice) -> str:
    throw = f"{say.i}[[throw away|discard]] {say.your} highest"
    if advice.reason.rule is Duck.THROW_NO_DANGER:
        return f"no card still out can be played under one in {say.your} hand, so {throw}"
    one = singular(say.view.order.suit(advice.move))
    return f"{throw} {one}: it might win later, as {_lower_cards(advice.reason.count, one)}"


def _missed_duck(say: Speaker, card: Card, better: Card) -> str | None:
    view, count = say.view, Count(say.view)
    if not is_card_play(say, card, better) or not view.plays:
        return None
    winner, best = view.order.winning(view.plays)
    if any(map(count.is_partner, (winner, *view.still_to_play))):
        return None
    if count.beating((card, better), best) != (card,) or not (count.is_last or count.is_top(card)):
        return None
    return sentences(
        f"{the(card)} was sure to win a {say.TRICK} that you did not want",
        f"{the(better)} would have stayed under {say.card_of(winner, best)}",
    )


# It takes for granted that the player wants to lose the trick: see `only_when`.
MISSED_DUCK = Fault("missed_duck", "Won when you could have [[stayed under|ducked]]", _missed_duck)
