"""The typical mistakes of Knockout whist."""

from oddtrick.bots.counting import Count
from oddtrick.coach.mistakes import HELD_BACK_WINNER, MISSED_TRICK, Fault, is_card_play
from oddtrick.coach.speaker import Speaker
from oddtrick.coach.wording import counted, plural, sentences, singular, the
from oddtrick.games.knockout.coach.reasons import winning_card
from oddtrick.games.knockout.rules import KNOCK
from oddtrick.games.knockout.strategy import is_top_trump
from oddtrick.rules.cards import Move, is_card
from oddtrick.rules.deal import NAMING

_PICTURES_AND_ACE = "JQKA"
_FEW_TRUMPS = 2  # so few may be worth more later


def _weak_trumps(say: Speaker, move: Move, better: Move) -> str | None:
    view, suits = say.view, Count(say.view).suits
    if view.phase != NAMING:
        return None
    named, longer = suits[move[-1]], suits[better[-1]]
    if len(named) >= len(longer):
        return None
    # A short suit with a high card can be the surer way to one trick.
    if named and view.order.rank(named[0]) > view.order.rank(longer[0]):
        return None
    held = f"only {counted(len(named), singular(move[-1]))}" if named else f"no {plural(move[-1])}"
    return sentences(
        f"you hold {held}",
        f"naming {plural(better[-1])} would have given you {counted(len(longer), 'trump')}",
    )


def _missed_trick(say: Speaker, move: Move, better: Move) -> str | None:
    view, count = say.view, Count(say.view)
    if move != KNOCK or not is_card(better):
        ruffs = better in count.trumps and move not in count.trumps
        may_keep = ruffs and len(count.trumps) <= _FEW_TRUMPS
        return None if may_keep else MISSED_TRICK.find(say, move, better)
    if not count.is_last or not view.plays or is_top_trump(count, better):
        return None  # a top trump will win just as surely later
    if not view.order.beats(better, view.order.winning(view.plays).move):
        return None
    return sentences(
        f"you were last, and {the(better)} would have beaten {winning_card(say)} "
        "and kept you in the game"
    )


def _wasted_card(say: Speaker, card: Move, better: Move) -> str | None:
    view, order = say.view, say.view.order
    if not is_card_play(say, card, better) or not view.plays:
        return None
    count = Count(view)
    if count.beating((card, better), order.winning(view.plays).move):
        return None
    wasted_trump = order.is_trump(card) and not order.is_trump(better)
    # With no unseen card between them, two cards of a suit are as good as each other.
    wasted_high_card = (
        card[1] in _PICTURES_AND_ACE
        and order.suit(card) == order.suit(better)
        and any(
            order.rank(better) < order.rank(other) < order.rank(card)
            for other in count.out_of(order.suit(card))
        )
    )
    if not (wasted_trump or wasted_high_card):
        return None
    return sentences(
        f"{the(card)} could not beat {winning_card(say)}",
        f"playing {the(better)} would have saved it",
    )


def _wasted_life(say: Speaker, card: Move, better: Move) -> str | None:
    view = say.view
    if better != KNOCK or not is_card(card) or not view.plays:
        return None
    if view.order.beats(card, view.order.winning(view.plays).move):
        return None
    return sentences(
        f"your only card could not beat {winning_card(say)}", "knocking would have saved it"
    )


FAULTS = (
    Fault("weak_trumps", "Named a weak suit as trumps", _weak_trumps),
    MISSED_TRICK._replace(find=_missed_trick),
    HELD_BACK_WINNER,
    Fault("wasted_card", "Wasted a high card or a trump", _wasted_card),
    Fault("wasted_life", "Played a dog's card when it could not win", _wasted_life),
)
